/** Who a fighter is up against. */

import { FACE, OUT, REACH } from "./constants.js";
import { length } from "./maths.js";

/** @import {Fighter, State} from "./state.js" */

const AIM_RANGE = REACH + 900;

/** @param {State} state @param {Fighter} fighter @returns {Fighter | null} */
export function nearestFoe(state, fighter) {
  const fighters = state.fighters;
  let nearest = null;
  let least = Infinity;
  // Counting on from the fighter's own seat keeps ties from always falling on seat 0.
  for (let offset = 1; offset < fighters.length; offset++) {
    const foe = fighters[(fighter.seat + offset) % fighters.length];
    if (foe.action === OUT) continue;
    const dx = foe.x - fighter.x;
    const dy = foe.y - fighter.y;
    if (dx * dx + dy * dy < least) {
      least = dx * dx + dy * dy;
      nearest = foe;
    }
  }
  return nearest;
}

/**
 * Turns to the nearest foe, if one is close: eight directions and a thumb are too coarse to aim with.
 * @param {State} state @param {Fighter} fighter
 */
export function aim(state, fighter) {
  const foe = nearestFoe(state, fighter);
  if (!foe) return;
  const dx = foe.x - fighter.x;
  const dy = foe.y - fighter.y;
  const distance = length(dx, dy);
  if (distance === 0 || distance > AIM_RANGE) return;
  fighter.faceX = ((dx * FACE) / distance) | 0;
  fighter.faceY = ((dy * FACE) / distance) | 0;
}
