/** Turns a stick's tilt into direction bits. */

import { DOWN, LEFT, RIGHT, UP } from "../rules/v1/constants.js";

const DEAD_ZONE = 0.3;
const CLOCKWISE = [RIGHT, RIGHT | DOWN, DOWN, DOWN | LEFT, LEFT, LEFT | UP, UP, UP | RIGHT];

/** @param {number} x @param {number} y each from -1 to 1, with y running down */
export function direction(x, y) {
  if (Math.hypot(x, y) < DEAD_ZONE) return 0;
  return CLOCKWISE[Math.round(Math.atan2(y, x) / (Math.PI / 4)) & 7];
}
