/** What a trial asks of slot 0 besides winning, and the stars and the score that follow. */

import { COUNTDOWN_TICKS, MAX_TICKS, TICK_RATE } from "../constants.js";
import { indexIn } from "../names.js";
import { TALLIES } from "./tallies.js";

/** @import {Fighter, State} from "../state.js" */
/** @import {Trial} from "./index.js" */
/** @typedef {{measure: string, least?: number, most?: number}} Goal */

const SCORE = { win: 1000, goal: 250, health: 10, ticksAPoint: 4 };
const COUNTS = /** @type {const} */ ([...TALLIES, "blocks", "slams", "pickups", "knockouts", "stars"]);

/** @param {Fighter} fighter */
const percentLeft = ({ health, maxHealth }) => ((100 * health) / maxHealth) | 0;

/** @type {Record<string, (own: Fighter, state: State) => number>} */
const MEASURES = {
  ...Object.fromEntries(COUNTS.map((name) => [name, (/** @type {Fighter} */ own) => own[name]])),
  // Rounded up, so that a win at 30.1 s is not one within 30.
  seconds: (_, { tick }) => ((Math.max(0, tick - COUNTDOWN_TICKS) + TICK_RATE - 1) / TICK_RATE) | 0,
  health: percentLeft,
  allyHealth: (own, { fighters }) =>
    Math.min(100, ...fighters.filter((each) => each !== own && each.side === own.side).map(percentLeft)),
};
export const GOAL_MEASURES = Object.keys(MEASURES);

/** @param {Goal} goal */
export function checkedGoal(goal) {
  indexIn(GOAL_MEASURES, goal.measure, "measure");
  return goal;
}

/** @param {State} state @param {Trial} trial */
export function progress(state, { goals }) {
  return goals.map(({ measure, least = 0, most = Infinity }) => {
    const value = MEASURES[measure](state.fighters[0], state);
    return { value, isMet: value >= least && value <= most };
  });
}

/** The first star is for winning, and each goal adds one to a win. @param {State} state @param {Trial} trial @param {boolean} hasWon */
export function result(state, trial, hasWon) {
  const met = progress(state, trial).map(({ isMet }) => hasWon && isMet);
  const health = percentLeft(state.fighters[0]);
  const score =
    SCORE.win +
    SCORE.goal * met.filter(Boolean).length +
    SCORE.health * health +
    (((MAX_TICKS - state.tick) / SCORE.ticksAPoint) | 0);
  return { stars: [hasWon, ...met], score: hasWon ? score : 0, health };
}
