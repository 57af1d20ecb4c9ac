/** Aim is automatic, because eight directions and a thumb are too coarse. The held direction picks between foes. */

import { isFoe } from "./body.js";
import { DOWN, LEFT, RIGHT, UNIT, UP } from "./constants.js";
import { length, resize } from "./maths.js";

/** @import {Point} from "./maths.js" */
/** @import {Fighter, State} from "./state.js" */

const WAYS = Array.from({ length: 16 }, (_, bits) =>
  resize((bits & RIGHT ? 1 : 0) - (bits & LEFT ? 1 : 0), (bits & DOWN ? 1 : 0) - (bits & UP ? 1 : 0), UNIT),
);
/** A foe straight ahead counts as this many percent nearer, and one straight behind as that much further. */
const STEERING = 45;

/** @param {number} bits @returns {Point} of length UNIT, or 0 */
export function heldWay(bits) {
  return WAYS[bits & 15];
}

/** @param {State} state @param {Fighter} fighter @param {number} range @returns {Fighter | null} */
export function target(state, fighter, range, way = heldWay(fighter.held)) {
  const { fighters } = state;
  let best = null;
  let least = Infinity;
  // Counting on from the fighter's own slot keeps ties from always falling on slot 0.
  for (let offset = 1; offset < fighters.length; offset++) {
    const foe = fighters[(fighter.slot + offset) % fighters.length];
    const dx = foe.x - fighter.x;
    if (dx > range || dx < -range || !isFoe(fighter, foe)) continue;
    const dy = foe.y - fighter.y;
    const gap = length(dx, dy);
    const cost = gap - (STEERING * (dx * way.x + dy * way.y)) / (100 * UNIT);
    if (gap > range || cost >= least) continue;
    least = cost;
    best = foe;
  }
  return best;
}

/** @param {State} state @param {Fighter} fighter */
export function nearestFoe(state, fighter) {
  return target(state, fighter, Infinity, WAYS[0]);
}

/** @param {Fighter} fighter @param {Point} point */
export function aim(fighter, point) {
  if (point.x === fighter.x && point.y === fighter.y) return;
  ({ x: fighter.faceX, y: fighter.faceY } = resize(point.x - fighter.x, point.y - fighter.y, UNIT));
}
