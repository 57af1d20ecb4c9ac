/** When a brain is asked, and what it is given. The command, the ladder, the editor and a room's host all use this. */

/** @import {Rules, State} from "../arena/rules/types.js" */

/** The view as JSON, or "" if the brain is not asked on this tick. @param {Rules} rules @param {State} state @param {number} slot */
export function viewFor(rules, state, slot) {
  const view = isTurn(rules, state) && rules.view?.(state, slot);
  return view && view.me.pose !== "out" && view.foes.length > 0 ? JSON.stringify(view) : "";
}

/** @param {Rules} rules @param {State} state */
export const isTurn = (rules, state) =>
  !state.over && state.tick >= rules.COUNTDOWN_TICKS && rules.isTurn?.(state);

/** The seed of its Math.random. It is a sum of two hashes, so that it does not give away the round's seed. @param {number} seed @param {number} slot */
export function luckOf(seed, slot) {
  const hash = (/** @type {number} */ salt) => {
    const mixed = Math.imul(seed ^ (seed >>> 15) ^ (slot << 20), salt);
    return Math.imul(mixed ^ (mixed >>> 13), 0x85ebca6b);
  };
  return (hash(0x2c1b3c6d) + hash(0x297a2d39)) >>> 0;
}
