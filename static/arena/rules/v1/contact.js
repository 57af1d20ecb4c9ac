/** Bodies meeting: fighters nudge each other apart, and a dash goes through a foe and smashes its guard. */

import { breakGuard, isDodging } from "./actions.js";
import { BODY_RADIUS, GUARDING, MAX_FIGHTERS, OUT } from "./constants.js";
import { length } from "./maths.js";
import { keepInRing } from "./movement.js";

/** @import {Fighter, State} from "./state.js" */

const APART = 2 * BODY_RADIUS;
/** A raised guard is a wider target than a body. */
const SMASH_RANGE = APART + 160;

// Nudges are summed before any is applied, so that the order of seats cannot matter. All zero between steps.
const nudgeX = new Int32Array(MAX_FIGHTERS);
const nudgeY = new Int32Array(MAX_FIGHTERS);

/** @param {State} state */
export function resolveContact(state) {
  const fighters = state.fighters;
  const count = fighters.length;
  for (let first = 0; first < count; first++) {
    const one = fighters[first];
    if (one.action === OUT) continue;
    for (let second = first + 1; second < count; second++) {
      const other = fighters[second];
      const dx = other.x - one.x;
      if (dx > SMASH_RANGE || dx < -SMASH_RANGE || other.action === OUT) continue;
      const dy = other.y - one.y;
      if (dx * dx + dy * dy <= SMASH_RANGE * SMASH_RANGE) meet(one, other, dx, dy);
    }
  }
  for (let seat = 0; seat < count; seat++) {
    if (nudgeX[seat] === 0 && nudgeY[seat] === 0) continue;
    fighters[seat].x += nudgeX[seat];
    fighters[seat].y += nudgeY[seat];
    nudgeX[seat] = nudgeY[seat] = 0;
    keepInRing(state, fighters[seat]);
  }
}

/** @param {Fighter} one @param {Fighter} other @param {number} dx @param {number} dy from one to the other */
function meet(one, other, dx, dy) {
  if (isDodging(one) || isDodging(other)) {
    if (one.action === GUARDING) breakGuard(one, other.seat);
    if (other.action === GUARDING) breakGuard(other, one.seat);
    return;
  }
  const distance = length(dx, dy);
  if (distance === 0 || distance >= APART) return;
  const x = ((dx * (APART - distance)) / (4 * distance)) | 0;
  const y = ((dy * (APART - distance)) / (4 * distance)) | 0;
  nudgeX[one.seat] -= x;
  nudgeY[one.seat] -= y;
  nudgeX[other.seat] += x;
  nudgeY[other.seat] += y;
}
