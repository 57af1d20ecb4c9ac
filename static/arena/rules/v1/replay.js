/** Rebuilds a round from its setup and its log. */

import { createState } from "./state.js";
import { step } from "./step.js";

/**
 * @param {import("./state.js").Setup} setup
 * @param {ReadonlyArray<ReadonlyArray<number>>} log `[tick, seat, bits]` in tick order: from the step taken
 *   when `state.tick` is `tick`, that seat holds those bits
 * @param {number} untilTick
 */
export function replay(setup, log, untilTick = Infinity) {
  const state = createState(setup);
  const inputs = new Uint8Array(state.fighters.length);
  let next = 0;
  while (!state.over && state.tick < untilTick) {
    for (; next < log.length && log[next][0] <= state.tick; next++) inputs[log[next][1]] = log[next][2];
    step(state, inputs);
  }
  return state;
}
