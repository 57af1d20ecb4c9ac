/** Picks the recap's awards. */

/** @import {Fighter, Outcome, Placing, Scene} from "../rules/types.js" */
/** @typedef {{slot: number, title: string, reason: string}} Award */

const MOST_AWARDS = 3;
const CLOSE_CALL = 0.15;

/** @param {string} noun @returns {(count: number) => string} */
const counted = (noun) => (count) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/**
 * The rarest first. Each goes to the one fighter with the highest score, if that is at least `least`.
 * @type {{title: string, least: number, score(placing: Placing, fighter?: Fighter): number | undefined, reason(score: number): string}[]}
 */
const AWARDS = [
  { title: "Medic", least: 1, score: (_, fighter) => fighter?.feats.revives, reason: counted("revive") },
  {
    title: "Close call",
    least: 1,
    score: (_, fighter) => (fighter && fighter.health <= CLOSE_CALL * fighter.maxHealth ? fighter.health : 0),
    reason: (health) => `won on ${health} HP`,
  },
  { title: "Finisher", least: 2, score: ({ knockouts }) => knockouts, reason: counted("knockout") },
  {
    title: "Wrecker",
    least: 2,
    score: (_, fighter) => fighter?.feats.slams,
    reason: (count) => `${count} into hazards`,
  },
  { title: "Brick wall", least: 3, score: (_, fighter) => fighter?.feats.blocks, reason: counted("block") },
  { title: "Star catcher", least: 2, score: (_, fighter) => fighter?.stars, reason: counted("star") },
  { title: "Collector", least: 2, score: (_, fighter) => fighter?.feats.pickups, reason: counted("item") },
  { title: "Heavy hitter", least: 1, score: ({ damage }) => damage, reason: (damage) => `${damage} damage` },
  {
    title: "Tough nut",
    least: 100,
    score: ({ damage }, fighter) => (damage > 0 ? fighter?.wounds.lost : 0),
    reason: (lost) => `took ${lost} damage`,
  },
];

/**
 * They are shared among as many fighters as have earned one, and the player's own comes first.
 * @param {Outcome} outcome @param {Scene | null} last the round's last scene, if this browser saw it
 * @param {number | null} ownSlot @returns {Award[]}
 */
export function awardsFor(outcome, last, ownSlot) {
  const earned = AWARDS.flatMap(({ title, least, score, reason }) => {
    const scores = outcome.fighters.map((placing, slot) => score(placing, last?.fighters[slot]) ?? 0);
    const best = Math.max(...scores);
    const slot = scores.indexOf(best);
    return best >= least && slot === scores.lastIndexOf(best) ? [{ slot, title, reason: reason(best) }] : [];
  });
  /** @param {Award} award */
  const rank = (award) => {
    const isTheirFirst = earned.find(({ slot }) => slot === award.slot) === award;
    return isTheirFirst ? Number(award.slot !== ownSlot) : 2;
  };
  return [...earned].sort((one, other) => rank(one) - rank(other)).slice(0, MOST_AWARDS);
}
