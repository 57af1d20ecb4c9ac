/**
 * What a bot or a brain knows: its own pet as it is, and everything else as it was 14 ticks ago, which is how late a
 * quick person sees. Both decide on turns, ten times a second, so only the moments that a turn will need are kept.
 */

/** @import {Fighter, State} from "./state.js" */
/** @typedef {Pick<State, "tick" | "drops" | "fighters">} Glimpse */

export const LATE_TICKS = 14;
export const TURN_TICKS = 6;
const GLIMPSES_KEPT = 4;

/** The seed says on which ticks the turns fall. @param {Pick<State, "seed" | "tick">} state between two steps */
export function isTurn({ seed, tick }) {
  return (tick + seed) % TURN_TICKS === 0;
}

/** Call it at the end of each step. @param {State} state */
export function remember(state) {
  const { seed, tick, past } = state;
  if (state.over) past.length = 0;
  if (state.over || !isTurn({ seed, tick: tick + LATE_TICKS })) return;
  if (past.length === GLIMPSES_KEPT) past.shift();
  past.push({
    tick,
    drops: state.drops.map((drop) => ({ ...drop })),
    fighters: state.fighters.map((fighter) => ({ ...fighter })),
  });
}

/**
 * @param {State} state between two steps @param {Fighter} own
 * @returns {State | null} null until the round has been watched for long enough, as after a snapshot is decoded
 */
export function seenBy(state, own) {
  let glimpse = null;
  for (const each of state.past) if (each.tick <= state.tick - LATE_TICKS) glimpse = each;
  if (!glimpse) return null;
  const fighters = glimpse.fighters.slice();
  fighters[own.slot] = own;
  return { ...state, ...glimpse, fighters };
}
