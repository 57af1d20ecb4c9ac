/**
 * What makes the lesson impossible to lose, or to end early. No rules have these, so this file changes a state
 * between ticks. That is safe only because a lesson is never stored or replayed.
 */

/** @import {Rules, State} from "../rules/types.js" */
/** @typedef {Record<"health" | "energy" | "maxEnergy" | "charge" | "moveAge", number>} Fighter all that it needs of a state's */

/** More than any one tick can take. */
const LEAST_HEALTH = 70;
const FULL_CHARGE = 100;
/** The clock goes back at this time, well before a round would end in a draw. */
const MOST_SECONDS = 90;

/** Once the countdown and its "Fight!" have gone. @param {Rules} rules */
export const firstTick = ({ COUNTDOWN_TICKS, TICK_RATE }) => COUNTDOWN_TICKS + TICK_RATE;

/** Call after every tick. @param {Rules} rules @param {State} state @param {string} step the name of the current one */
export function keepSafe(rules, state, step) {
  if (state.over) return;
  const [player, coach] = /** @type {State & {fighters: Fighter[]}} */ (state).fighters;
  if (state.tick >= MOST_SECONDS * rules.TICK_RATE) state.tick = firstTick(rules);
  player.health = Math.max(player.health, LEAST_HEALTH);
  coach.energy = coach.maxEnergy;
  coach.charge = 0;
  if (step === "finish") return;
  coach.health = Math.max(coach.health, LEAST_HEALTH);
  // The signature move is kept for its own step, where a miss costs nothing.
  if (step !== "special") player.charge = Math.min(player.charge, 0.9 * FULL_CHARGE);
  else if (player.moveAge === 0) player.charge = FULL_CHARGE;
}
