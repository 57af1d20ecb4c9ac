/** A bot sees late, so like a person it goes by where a foe must be by now. */

import { SLIDE_SCALE } from "../body.js";
import { DASHING, DAZED, FREE, LANDING_TICKS, UNIT } from "../constants.js";
import { DASH_SPEED, PACE } from "../movement.js";
import { LATE_TICKS } from "../sight.js";
import { heldWay } from "../targeting.js";

/** @import {Fighter} from "../state.js" */

/** A slide goes about this many times its speed further. */
const SLIDES = 6;

/** @param {Fighter} foe as it was seen @returns {Fighter} */
export function expected(foe) {
  const { action, timer } = foe;
  const way = action === DASHING ? { x: foe.faceX, y: foe.faceY } : heldWay(foe.held);
  const far =
    action === DASHING
      ? DASH_SPEED * Math.max(0, timer - LANDING_TICKS)
      : (LATE_TICKS * foe.pace * PACE[action]) / 100;
  return {
    ...foe,
    x: foe.x + (((way.x * far) / UNIT + (SLIDES * foe.slideX) / SLIDE_SCALE) | 0),
    y: foe.y + (((way.y * far) / UNIT + (SLIDES * foe.slideY) / SLIDE_SCALE) | 0),
    action: action === DAZED && timer <= LATE_TICKS ? FREE : action,
  };
}
