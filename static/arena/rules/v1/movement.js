/** Walking, dashing, sliding from a blow, and the ropes. */

import { BODY_RADIUS, DASHING, DOWN, FACE, LANDING_TICKS, LEFT, RIGHT, UP } from "./constants.js";
import { length } from "./maths.js";

/** @import {Fighter, State} from "./state.js" */

/** Percent of full pace, by action. */
const PACE = [100, 70, 45, 0, 35, 0, 0, 0];
const DASH_SPEED = 170;
const LANDING_SPEED = 30;
/** Percent of knockback that is left after a tick. */
const SLIDE = 86;
const DIAGONAL = 10;

/** @param {number} bits */
const across = (bits) => (bits & RIGHT ? 1 : 0) - (bits & LEFT ? 1 : 0);
/** @param {number} bits */
const along = (bits) => (bits & DOWN ? 1 : 0) - (bits & UP ? 1 : 0);

/** Turns the way that `bits` point, if they point anywhere. @param {Fighter} fighter @param {number} bits */
export function face(fighter, bits) {
  const x = across(bits);
  const y = along(bits);
  if (x === 0 && y === 0) return;
  const size = x && y ? DIAGONAL : FACE;
  fighter.faceX = x * size;
  fighter.faceY = y * size;
}

/** @param {State} state @param {Fighter} fighter @param {number} bits */
export function move(state, fighter, bits) {
  if (fighter.action === DASHING) {
    const speed = fighter.timer > LANDING_TICKS ? DASH_SPEED : LANDING_SPEED;
    fighter.x += ((fighter.faceX * speed) / FACE) | 0;
    fighter.y += ((fighter.faceY * speed) / FACE) | 0;
  } else if (bits & (UP | DOWN | LEFT | RIGHT)) {
    const x = across(bits);
    const y = along(bits);
    const stride = ((fighter.pace * PACE[fighter.action] * (x && y ? DIAGONAL : FACE)) / (100 * FACE)) | 0;
    fighter.x += x * stride;
    fighter.y += y * stride;
  }
  if (fighter.knockX || fighter.knockY) {
    fighter.x += fighter.knockX;
    fighter.y += fighter.knockY;
    fighter.knockX = ((fighter.knockX * SLIDE) / 100) | 0;
    fighter.knockY = ((fighter.knockY * SLIDE) / 100) | 0;
  }
  keepInRing(state, fighter);
}

/** @param {State} state @param {Fighter} fighter */
export function keepInRing(state, fighter) {
  const limit = state.radius - BODY_RADIUS;
  const { x, y } = fighter;
  if (x * x + y * y <= limit * limit) return;
  const distance = length(x, y) + 1;
  fighter.x = ((x * limit) / distance) | 0;
  fighter.y = ((y * limit) / distance) | 0;
  // The ropes throw back half of the speed that a fighter is knocked into them with.
  const outward = ((fighter.knockX * x + fighter.knockY * y) / distance) | 0;
  if (outward <= 0) return;
  fighter.knockX -= ((3 * outward * x) / (2 * distance)) | 0;
  fighter.knockY -= ((3 * outward * y) / (2 * distance)) | 0;
}
