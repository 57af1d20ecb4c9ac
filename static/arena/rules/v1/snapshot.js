/** A state packed into bits: everything that the setup does not already fix. 159 bytes for 8 fighters. */

import { createState } from "./state.js";

/** @import {Fighter, Setup, State} from "./state.js" */
/** @template T @typedef {[name: keyof T, bits: number, signed?: boolean][]} Layout */

const TICK_BITS = 13;

/** @type {Layout<State["pickup"]>} */
const PICKUP = [
  ["x", 14, true],
  ["y", 14, true],
  ["wait", 10],
];

/** @type {Layout<Fighter>} */
const FIGHTER = [
  ["x", 14, true],
  ["y", 14, true],
  ["knockX", 10, true],
  ["knockY", 10, true],
  ["faceX", 5, true],
  ["faceY", 5, true],
  ["health", 8],
  ["energy", 10],
  ["action", 3],
  ["timer", 6],
  ["cooldown", 6],
  ["held", 7],
  ["queued", 2],
  ["queuedFor", 4],
  ["blows", 3],
  ["blow", 3],
  ["blowBy", 4, true],
  ["lost", 10],
  ["damage", 12],
  ["knockouts", 3],
  ["outTick", TICK_BITS],
];

const HEADER_BITS = PICKUP.reduce((sum, [, bits]) => sum + bits, TICK_BITS + 1);
const FIGHTER_BITS = FIGHTER.reduce((sum, [, bits]) => sum + bits, 0);

/** @param {State} state */
const byteLength = (state) => (HEADER_BITS + FIGHTER_BITS * state.fighters.length + 7) >> 3;

/** @param {State} state */
export function encodeSnapshot(state) {
  const bytes = new Uint8Array(byteLength(state));
  let at = 0;
  /** @param {number} value @param {number} bits */
  const write = (value, bits) => {
    for (let bit = 0; bit < bits; bit++, at++) bytes[at >> 3] |= ((value >> bit) & 1) << (at & 7);
  };
  write(state.tick, TICK_BITS);
  write(state.over ? 1 : 0, 1);
  for (const [name, bits] of PICKUP) write(state.pickup[name], bits);
  for (const fighter of state.fighters) {
    for (const [name, bits] of FIGHTER) write(fighter[name], bits);
  }
  return bytes;
}

/** @param {Uint8Array} bytes @param {Setup} setup @returns {State} */
export function decodeSnapshot(bytes, setup) {
  const state = createState(setup);
  if (bytes.length !== byteLength(state)) {
    throw new RangeError(`A snapshot of this round has ${byteLength(state)} bytes, not ${bytes.length}.`);
  }
  let at = 0;
  /** @param {number} bits */
  const read = (bits, signed = false) => {
    let value = 0;
    for (let bit = 0; bit < bits; bit++, at++) value |= ((bytes[at >> 3] >> (at & 7)) & 1) << bit;
    return signed ? (value << (32 - bits)) >> (32 - bits) : value;
  };
  state.tick = read(TICK_BITS);
  state.over = read(1) === 1;
  for (const [name, bits, signed] of PICKUP) state.pickup[name] = read(bits, signed);
  for (const fighter of state.fighters) {
    for (const [name, bits, signed] of FIGHTER) fighter[name] = read(bits, signed);
  }
  return state;
}
