/** Picks the recap's awards. */

import { gettext, ngettext, pgettext } from "../../js/i18n.js";

/** @import {Fighter, Outcome, Placing, Scene} from "../rules/types.js" */
/** @typedef {{slot: number, title: string, reason: string}} Award */

const MOST_AWARDS = 3;
const CLOSE_CALL = 0.15;

/**
 * The rarest first. Each goes to the one fighter with the highest score, if that is at least `least`.
 * @type {{title: string, least: number, score(placing: Placing, fighter?: Fighter): number | undefined, reason(score: number): string}[]}
 */
const AWARDS = [
  {
    title: pgettext("award", "Medic"),
    least: 1,
    score: (_, fighter) => fighter?.feats.revives,
    reason: (count) => ngettext("%(count)s revive", "%(count)s revives", count),
  },
  {
    title: pgettext("award", "Close call"),
    least: 1,
    score: (_, fighter) => (fighter && fighter.health <= CLOSE_CALL * fighter.maxHealth ? fighter.health : 0),
    reason: (health) => gettext("won on %(health)s HP", { health }),
  },
  {
    title: pgettext("award", "Finisher"),
    least: 2,
    score: ({ knockouts }) => knockouts,
    reason: (count) => ngettext("%(count)s knockout", "%(count)s knockouts", count),
  },
  {
    title: pgettext("award", "Wrecker"),
    least: 2,
    score: (_, fighter) => fighter?.feats.slams,
    reason: (count) => ngettext("%(count)s into a hazard", "%(count)s into hazards", count),
  },
  {
    title: pgettext("award", "Brick wall"),
    least: 3,
    score: (_, fighter) => fighter?.feats.blocks,
    reason: (count) => ngettext("%(count)s block", "%(count)s blocks", count),
  },
  {
    title: pgettext("award", "Star catcher"),
    least: 2,
    score: (_, fighter) => fighter?.stars,
    reason: (count) => ngettext("%(count)s star", "%(count)s stars", count),
  },
  {
    title: pgettext("award", "Collector"),
    least: 2,
    score: (_, fighter) => fighter?.feats.pickups,
    reason: (count) => ngettext("%(count)s item", "%(count)s items", count),
  },
  {
    title: pgettext("award", "Heavy hitter"),
    least: 1,
    score: ({ damage }) => damage,
    reason: (damage) => gettext("%(damage)s damage", { damage }),
  },
  {
    title: pgettext("award", "Tough nut"),
    least: 100,
    score: ({ damage }, fighter) => (damage > 0 ? fighter?.wounds.lost : 0),
    reason: (lost) => gettext("took %(damage)s damage", { damage: lost }),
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
