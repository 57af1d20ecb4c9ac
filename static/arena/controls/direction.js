/** Turns a stick's tilt into direction buttons. */

const DEAD_ZONE = 0.3;
const CLOCKWISE = ["right", "right down", "down", "down left", "left", "left up", "up", "up right"];

/** @param {number} x @param {number} y each from -1 to 1, with y running down */
export function direction(x, y) {
  if (Math.hypot(x, y) < DEAD_ZONE) return [];
  return CLOCKWISE[Math.round(Math.atan2(y, x) / (Math.PI / 4)) & 7].split(" ");
}
