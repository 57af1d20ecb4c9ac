/** What the server's referee asks of a round, under any version of the rules. arena/engine.py runs it. */

/** @import {Rules, Setup, State} from "./types.js" */

/** Version 1 counts only the first three. */
const TOTALS = ["health", "maxHealth", "lost", "blocks", "slams", "revives", "stars"];

/**
 * Play a round to its end, and take a snapshot at each of `ticks` on the way.
 * @param {Rules} rules @param {{setup: Setup, log: number[][], ticks: number[]}} round
 */
export function play(rules, { setup, log, ticks }) {
  const state = /** @type {State & {fighters: Record<string, number>[]}} */ (rules.createState(setup));
  const held = new Uint8Array(setup.fighters.length);
  const { step } = rules;
  let next = 0;

  /** @param {number} tick */
  function playUntil(tick) {
    while (state.tick < tick && !state.over) {
      for (; next < log.length && log[next][0] <= state.tick; next++) held[log[next][1]] = log[next][2];
      step(state, held);
    }
  }

  const snapshots = ticks.map((tick) => {
    playUntil(tick);
    return String.fromCharCode(...rules.encodeSnapshot(state));
  });
  playUntil(Infinity);
  const outcome = rules.outcome(state);
  outcome.winners ??= outcome.winner === null ? [] : [outcome.winner]; // version 1 has no teams
  const totals = state.fighters.map((each) =>
    Object.fromEntries(TOTALS.map((name) => [name, each[name] ?? 0])),
  );
  return { outcome, totals, snapshots, state: JSON.stringify(state) };
}
