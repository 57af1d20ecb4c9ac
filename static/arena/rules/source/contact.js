/** Bodies meeting: fighters nudge each other apart, and a dash goes through a foe and smashes its guard. */

import { isDodging, isFoe } from "./body.js";
import { BODY_RADIUS, GUARDING, MAX_FIGHTERS } from "./constants.js";
import { length } from "./maths.js";
import { confine } from "./movement.js";
import { throwBlow } from "./thrown.js";

/** @import {Fighter, State} from "./state.js" */

const APART = 2 * BODY_RADIUS;
/** A raised guard is a wider target than a body. */
const SMASH_RANGE = APART + 160;
const SMASH = { damage: 4, push: 0, breaksGuard: true };

// Nudges are summed before any is applied, so that the order of slots cannot matter. All zero between steps.
const nudgeX = new Int32Array(MAX_FIGHTERS);
const nudgeY = new Int32Array(MAX_FIGHTERS);

/** @param {State} state @param {Fighter[]} standing */
export function resolveContact(state, standing) {
  const count = standing.length;
  for (let first = 0; first < count; first++) {
    const one = standing[first];
    for (let second = first + 1; second < count; second++) {
      const other = standing[second];
      const dx = other.x - one.x;
      const range = SMASH_RANGE + one.girth + other.girth;
      if (dx > range || dx < -range) continue;
      const dy = other.y - one.y;
      if (dx * dx + dy * dy <= range * range) meet(one, other, dx, dy);
    }
  }
  for (let index = 0; index < count; index++) {
    const fighter = standing[index];
    const { slot } = fighter;
    if (nudgeX[slot] === 0 && nudgeY[slot] === 0) continue;
    fighter.x += nudgeX[slot];
    fighter.y += nudgeY[slot];
    nudgeX[slot] = nudgeY[slot] = 0;
    confine(state, fighter);
  }
}

/** @param {Fighter} one @param {Fighter} other @param {number} dx @param {number} dy from one to the other */
function meet(one, other, dx, dy) {
  if (isDodging(one) || isDodging(other)) {
    const [dasher, still] = isDodging(one) ? [one, other] : [other, one];
    if (still.action === GUARDING && isFoe(dasher, still)) throwBlow(dasher, still, dasher, SMASH);
    return;
  }
  const gap = length(dx, dy);
  const apart = APART + one.girth + other.girth;
  if (gap >= apart) return;
  const share = (apart - gap) / (4 * Math.max(gap, 1));
  nudgeX[one.slot] -= (dx * share) | 0;
  nudgeY[one.slot] -= (dy * share) | 0;
  nudgeX[other.slot] += (dx * share) | 0;
  nudgeY[other.slot] += (dy * share) | 0;
}
