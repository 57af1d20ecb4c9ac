/** @import {Scene} from "./types.js" */

/**
 * The scene `to`, with its fighters only part of the way there from `from`.
 * @param {Scene} from @param {Scene} to @param {number} share from 0 to 1 @returns {Scene}
 */
export function blend(from, to, share) {
  const fighters = to.fighters.map((fighter, slot) => {
    const { x, y } = from.fighters[slot];
    return { ...fighter, x: x + (fighter.x - x) * share, y: y + (fighter.y - y) * share };
  });
  return { ...to, fighters };
}
