/** Walking, dashing, lunging and sliding, and the ropes and walls that stop them. */

import { MAP_TABLE } from "./arenas/index.js";
import { SLIDE_SCALE, shove } from "./body.js";
import {
  BODY_RADIUS,
  DASHING,
  LANDING_TICKS,
  LUNGE_TICKS,
  STRIKE_TICKS,
  STRIKING,
  UNIT,
} from "./constants.js";
import { itemOf } from "./items.js";
import { isWithin, length } from "./maths.js";
import { MOVE_TABLE } from "./moves/index.js";
import { heldWay } from "./targeting.js";

/** @import {Fighter, State} from "./state.js" */

/** Percent of full pace, by action. */
export const PACE = [100, 70, 30, 0, 35, 0, 0, 0, 0];
export const DASH_SPEED = 170;
const LANDING_SPEED = 30;
const LUNGE_SPEED = 120;
/** Percent of a slide that is left after a tick, on a floor with grip. */
const SLIDE = 86;
/** Percent of the speed into the ropes or a wall that comes back out. */
const BOUNCE = 50;

/** @param {State} state @param {Fighter} fighter */
export function move(state, fighter) {
  const { action, timer } = fighter;
  const map = MAP_TABLE[state.map];
  if (action === DASHING) advance(fighter, timer > LANDING_TICKS ? DASH_SPEED : LANDING_SPEED);
  else if (action === STRIKING && timer > STRIKE_TICKS - LUNGE_TICKS) advance(fighter, LUNGE_SPEED);
  else if (fighter.held & 15) walk(fighter, map.ice);
  if (fighter.moveAge) MOVE_TABLE[fighter.move].carry?.(state, fighter);
  if (fighter.slideX || fighter.slideY) {
    const slide = map.ice?.slide ?? SLIDE;
    fighter.x += (fighter.slideX / SLIDE_SCALE) | 0;
    fighter.y += (fighter.slideY / SLIDE_SCALE) | 0;
    fighter.slideX = ((fighter.slideX * slide) / 100) | 0;
    fighter.slideY = ((fighter.slideY * slide) / 100) | 0;
  }
  confine(state, fighter);
}

/** Keeps a fighter inside the ropes and outside the walls. @param {State} state @param {Fighter} fighter */
export function confine(state, fighter) {
  const limit = state.radius - BODY_RADIUS;
  const { wall } = MAP_TABLE[state.map];
  if (!isWithin(fighter, 0, 0, limit)) {
    const out = length(fighter.x, fighter.y) + 1;
    bounce(fighter, -fighter.x / out, -fighter.y / out);
    fighter.x = ((fighter.x * limit) / out) | 0;
    fighter.y = ((fighter.y * limit) / out) | 0;
  }
  for (let index = 0; wall && index < state.fixtures.length; index++) {
    const { x, y, radius } = state.fixtures[index];
    if (!isWithin(fighter, x, y, radius + BODY_RADIUS)) continue;
    // From dead centre, the way out is towards the middle of the ring.
    const dx = fighter.x === x && fighter.y === y ? -x : fighter.x - x;
    const dy = fighter.x === x && fighter.y === y ? -y : fighter.y - y;
    const gap = Math.sqrt(dx * dx + dy * dy);
    fighter.x = x + (((dx * (radius + BODY_RADIUS + 2)) / gap) | 0);
    fighter.y = y + (((dy * (radius + BODY_RADIUS + 2)) / gap) | 0);
    wall(state, fighter, state.fixtures[index], bounce(fighter, dx / gap, dy / gap));
  }
}

/** @param {Fighter} fighter @param {number} speed */
function advance(fighter, speed) {
  fighter.x += ((fighter.faceX * speed) / UNIT) | 0;
  fighter.y += ((fighter.faceY * speed) / UNIT) | 0;
}

/** @param {Fighter} fighter @param {{slide: number, grip: number}} [ice] */
function walk(fighter, ice) {
  const way = heldWay(fighter.held);
  const pace = (fighter.pace * PACE[fighter.action] * (itemOf(fighter)?.pace ?? 100)) / (100 * 100 * UNIT);
  const grip = (ice?.grip ?? 100) / 100;
  fighter.x += (way.x * pace * grip) | 0;
  fighter.y += (way.y * pace * grip) | 0;
  // On ice the rest of a step builds up as a slide, to a little over the usual pace.
  if (ice) shove(fighter, (way.x * pace * (100 - ice.slide)) / 100, (way.y * pace * (100 - ice.slide)) / 100);
}

/** @param {Fighter} fighter @param {number} x @param {number} y the way out, of length 1 @returns {number} the speed of the impact */
function bounce(fighter, x, y) {
  const speed = Math.max(0, -(fighter.slideX * x + fighter.slideY * y) / SLIDE_SCALE);
  shove(fighter, (x * speed * (100 + BOUNCE)) / 100, (y * speed * (100 + BOUNCE)) / 100);
  return speed | 0;
}
