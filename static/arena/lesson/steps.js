/** The lesson's steps: what each counts, and how the coach plays meanwhile. Their words are in templates/solo/lesson/. */

/** @import {Button, Fighter, Point} from "../rules/types.js" */
/**
 * @typedef {object} Tally what the player has done since the lesson began
 * @property {number} beacons
 * @property {number} hits
 * @property {number} blocks
 * @property {number} breaks
 * @property {number} moveHits
 * @property {number} knockouts
 *
 * @typedef {(coach: Fighter, player: Fighter, reach: number) => Button[]} Conduct the buttons that the coach holds
 * @typedef {{name: string, counts: keyof Tally, needs: number, coach: Conduct}} Step
 */

/** Where the player is asked to walk, in order. @type {Point[]} */
export const BEACONS = [
  { x: -900, y: -2000 },
  { x: -1200, y: 1700 },
];
const MIDDLE = { x: 0, y: 0 };
/** Near enough for a dash to arrive, and too far for an attack. */
const DASHING_GAP = 2300;

/** @param {Point} one @param {Point} other */
export const gapBetween = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

/** @param {Point} from @param {Point} to @returns {Button[]} */
export function towards(from, to) {
  const [x, y, least] = [to.x - from.x, to.y - from.y, 0.38 * gapBetween(from, to)];
  /** @type {[Button, number][]} */
  const ways = [
    ["left", -x],
    ["right", x],
    ["up", -y],
    ["down", y],
  ];
  return ways.filter(([, distance]) => distance > least).map(([button]) => button);
}

/** @type {Conduct} */
const stand = () => [];
/** Away from the ropes, where there is room to see what happens. @type {Conduct} */
const takeTheMiddle = (coach) => (gapBetween(coach, MIDDLE) > 1500 ? towards(coach, MIDDLE) : []);
/** @type {Conduct} */
const swing = (coach, player, reach) =>
  gapBetween(coach, player) < reach ? ["attack"] : towards(coach, player);
/** @type {Conduct} */
const guard = (coach, player) =>
  gapBetween(coach, player) < DASHING_GAP ? ["guard"] : towards(coach, player);

/** @type {Step[]} */
export const STEPS = [
  { name: "move", counts: "beacons", needs: BEACONS.length, coach: stand },
  { name: "attack", counts: "hits", needs: 3, coach: takeTheMiddle },
  { name: "guard", counts: "blocks", needs: 2, coach: swing },
  { name: "dash", counts: "breaks", needs: 2, coach: guard },
  { name: "special", counts: "moveHits", needs: 1, coach: stand },
  { name: "finish", counts: "knockouts", needs: 1, coach: swing },
];
