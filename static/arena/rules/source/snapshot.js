/** A state packed into bits: everything that the setup does not already fix, except `past`. */

import { OUT } from "./constants.js";
import { ITEMS } from "./items.js";
import { createState } from "./state.js";
import { takeForm } from "./trials/roles.js";
import { TALLIES, TALLY_BITS } from "./trials/tallies.js";

/** @import {Drop} from "./drops.js" */
/** @import {Fighter, Setup, State} from "./state.js" */
/** @template T @typedef {[name: keyof T, bits: number][]} Layout a negative count of bits means a signed number */

const DROP = /** @type {Layout<Drop>} */ (Object.entries({ kind: 3, x: -14, y: -14, wait: 10, count: 6 }));

/** @type {Partial<Record<keyof Fighter, number>>} */
const FIGHTER_BITS = {
  x: -14,
  y: -14,
  slideX: -13,
  slideY: -13,
  faceX: -8,
  faceY: -8,
  health: 9,
  energy: 10,
  winded: 1,
  isRushing: 1,
  bluffs: 2,
  action: 4,
  timer: 7,
  cooldown: 7,
  held: 8,
  queued: 2,
  queuedFor: 4,
  charge: 7,
  moveAge: 10,
  moveX: -14,
  moveY: -14,
  aimX: -8,
  aimY: -8,
  struck: 8,
  item: 3,
  itemFor: 9,
  stars: 3,
  leftStar: 1,
  lull: 11,
  retreat: 5,
  outside: 5,
  soaked: 5,
  pushedBy: -4,
  pushedFor: 6,
  safeFor: 6,
  reviving: 7,
  revived: 1,
  hasLeft: 1,
  blows: 3,
  blow: 4,
  blowBy: -4,
  lost: 12,
  damage: 13,
  knockouts: 4,
  blocks: 9,
  slams: 9,
  pickups: 5,
  revives: 3,
  outTick: 13,
};
const FIGHTER = /** @type {Layout<Fighter>} */ (Object.entries(FIGHTER_BITS));
const FIGHTER_IN_A_TRIAL = /** @type {Layout<Fighter>} */ (
  Object.entries({
    ...FIGHTER_BITS,
    ...Object.fromEntries(TALLIES.map((name) => [name, TALLY_BITS])),
    health: 11,
    lost: 13,
    damage: 15,
    phase: 2,
  })
);
const TICK_BITS = 13;

/** @param {Layout<any>} layout */
const bitsIn = (layout) => layout.reduce((sum, [, bits]) => sum + Math.abs(bits), 0);
const [BITS_A_DROP, BITS_A_FIGHTER, BITS_IN_A_TRIAL] = [DROP, FIGHTER, FIGHTER_IN_A_TRIAL].map(bitsIn);

/** @param {State} state */
function byteLength({ drops, fighters, trial }) {
  const each = trial ? BITS_IN_A_TRIAL : BITS_A_FIGHTER;
  return (TICK_BITS + 1 + BITS_A_DROP * drops.length + each * fighters.length + 7) >> 3;
}

/** @param {State} state */
export function encodeSnapshot(state) {
  const bytes = new Uint8Array(byteLength(state));
  let [at, waiting, count] = [0, 0, 0];
  /** @param {number} value @param {number} bits */
  const write = (value, bits) => {
    waiting |= (value & ((1 << bits) - 1)) << count;
    for (count += bits; count >= 8; count -= 8, waiting >>= 8) bytes[at++] = waiting;
  };
  const layout = state.trial ? FIGHTER_IN_A_TRIAL : FIGHTER;
  write(state.tick, TICK_BITS);
  write(state.over ? 1 : 0, 1);
  for (const drop of state.drops) for (const [name, bits] of DROP) write(drop[name], Math.abs(bits));
  for (const fighter of state.fighters) {
    for (let field = 0; field < layout.length; field++)
      write(fighter[layout[field][0]], Math.abs(layout[field][1]));
  }
  if (count > 0) bytes[at] = waiting;
  return bytes;
}

/** Throws a RangeError for bytes that cannot be a state of this round. @param {Uint8Array} bytes @param {Setup} setup @returns {State} */
export function decodeSnapshot(bytes, setup) {
  const state = createState(setup);
  if (bytes.length !== byteLength(state)) {
    throw new RangeError(`A snapshot of this round has ${byteLength(state)} bytes, not ${bytes.length}.`);
  }
  let [at, waiting, count] = [0, 0, 0];
  /** @param {number} signedBits */
  const read = (signedBits) => {
    const bits = Math.abs(signedBits);
    for (; count < bits; count += 8) waiting |= bytes[at++] << count;
    const top = waiting << (32 - bits);
    waiting >>= bits;
    count -= bits;
    return signedBits < 0 ? top >> (32 - bits) : top >>> (32 - bits);
  };
  state.tick = read(TICK_BITS);
  state.over = read(1) === 1;
  for (const drop of state.drops) for (const [name, bits] of DROP) drop[name] = read(bits);
  const layout = state.trial ? FIGHTER_IN_A_TRIAL : FIGHTER;
  for (const fighter of state.fighters) for (const [name, bits] of layout) fighter[name] = read(bits);
  if (!isPossible(state)) throw new RangeError("This snapshot names something that the round does not have.");
  if (state.trial) for (const fighter of state.fighters) takeForm(state, fighter);
  return state;
}

/** A host can send anything, and every index in it is about to be used. @param {State} state */
function isPossible({ drops, fighters, trial }) {
  const isSlot = (/** @type {number} */ slot) => slot >= -1 && slot < fighters.length;
  return (
    drops.every(({ kind }) => kind < ITEMS.length) &&
    fighters.every(({ slot, phase }) => phase < (trial?.forms[slot].length ?? 1)) &&
    fighters.every(
      ({ action, item, blowBy, pushedBy }) =>
        action <= OUT && item <= ITEMS.length && isSlot(blowBy) && isSlot(pushedBy),
    )
  );
}
