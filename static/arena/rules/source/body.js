/** Small changes to one fighter, which every other part of the rules makes. */

import { DASHING, FULL_CHARGE, LANDING_TICKS, OUT } from "./constants.js";
import { clamp } from "./maths.js";

/** @import {Fighter} from "./state.js" */

/** Sliding speeds are kept in eighths, so that slow ones on ice do not round away. */
export const SLIDE_SCALE = 8;
const FASTEST_SLIDE = 420 * SLIDE_SCALE;

/** @param {Fighter} fighter @param {number} action @param {number} ticks */
export function begin(fighter, action, ticks) {
  fighter.action = action;
  fighter.timer = ticks;
}

/** @param {Fighter} fighter */
export function isDodging(fighter) {
  return fighter.action === DASHING && fighter.timer > LANDING_TICKS;
}

/** @param {Fighter} fighter @param {Fighter} other */
export function isFoe(fighter, other) {
  return other.side !== fighter.side && other.action !== OUT;
}

/** It belongs to a trial's later wave. @param {Fighter} fighter */
export function isWaiting(fighter) {
  return fighter.action === OUT && fighter.health > 0;
}

/** @param {Fighter} fighter @param {number} amount @returns {number} the health that it really lost */
export function wound(fighter, amount) {
  const lost = Math.min(fighter.health, amount);
  fighter.health -= lost;
  fighter.lost += lost;
  return lost;
}

/** @param {Fighter} fighter @param {number} amount */
export function heal(fighter, amount) {
  if (fighter.health > 0) fighter.health = Math.min(fighter.maxHealth, fighter.health + amount);
}

/** @param {Fighter} fighter @param {number} amount */
export function gainCharge(fighter, amount) {
  fighter.charge = Math.min(FULL_CHARGE, fighter.charge + (((amount * fighter.chargeRate + 50) / 100) | 0));
}

/** @param {Fighter} fighter @param {number} x @param {number} y in units a tick */
export function shove(fighter, x, y) {
  fighter.slideX = clamp((fighter.slideX + x * SLIDE_SCALE) | 0, -FASTEST_SLIDE, FASTEST_SLIDE);
  fighter.slideY = clamp((fighter.slideY + y * SLIDE_SCALE) | 0, -FASTEST_SLIDE, FASTEST_SLIDE);
}

/** @param {Fighter} fighter @param {number} blow @param {number} slot of its author, or NOBODY */
export function noteBlow(fighter, blow, slot) {
  fighter.blows = (fighter.blows + 1) & 7;
  fighter.blow = blow;
  fighter.blowBy = slot;
}
