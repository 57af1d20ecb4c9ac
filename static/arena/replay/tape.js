/** A stored round that can be wound to any tick. */

import { Playback } from "../render/playback.js";

/** @import {Rules, Setup} from "../rules/types.js" */

/**
 * Winding always starts from the first tick: a whole round takes a browser a few milliseconds.
 * @param {Rules} rules @param {Setup} setup @param {number[][]} log @param {number} tick
 */
export function windTo(rules, setup, log, tick) {
  const inputs = new Uint8Array(setup.fighters.length);
  let next = 0;
  const playback = new Playback(rules, setup, (now) => {
    for (; next < log.length && log[next][0] <= now; next++) inputs[log[next][1]] = log[next][2];
    return inputs;
  });
  playback.skipTo(tick);
  return playback;
}

/**
 * What a Playback reads its inputs from, so that `log` comes to hold the round as `windTo` takes it.
 * @param {Uint8Array} inputs by slot @param {number[][]} log
 */
export function recording(inputs, log) {
  const held = new Uint8Array(inputs.length);
  return (/** @type {number} */ tick) => {
    for (const [slot, bits] of inputs.entries()) if (bits !== held[slot]) log.push([tick, slot, bits]);
    held.set(inputs);
    return inputs;
  };
}
