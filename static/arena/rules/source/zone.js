/** The safe zone, which closes on the centre so that every round ends. */

import { wound } from "./body.js";
import { BURNED, COUNTDOWN_TICKS, NOBODY, TICK_RATE } from "./constants.js";
import { clamp, length } from "./maths.js";

/** @import {Fighter, State} from "./state.js" */

export const ZONE_STARTS = COUNTDOWN_TICKS + 22 * TICK_RATE;
const ZONE_CLOSED = COUNTDOWN_TICKS + 75 * TICK_RATE;
const BURN_EVERY = TICK_RATE / 2;
const FIRST_BURN = 4;
const BURN_GROWS_EVERY = 4 * TICK_RATE;

/** @param {State} state */
export function zoneRadius({ radius, tick, zoneLead = 0 }) {
  const closes = ZONE_CLOSED - ZONE_STARTS;
  return ((radius * clamp(ZONE_CLOSED - tick - zoneLead, 0, closes)) / closes) | 0;
}

/** @param {State} state @param {Fighter[]} standing */
export function burnOutsiders(state, standing) {
  const closingFor = state.tick + state.zoneLead - ZONE_STARTS;
  if (closingFor <= 0) return;
  const radius = zoneRadius(state);
  const burn = FIRST_BURN + ((closingFor / BURN_GROWS_EVERY) | 0);
  for (const fighter of standing) {
    if (length(fighter.x, fighter.y) < radius) continue;
    fighter.outside = (fighter.outside + 1) % BURN_EVERY;
    if (fighter.outside === 0) drain(fighter, burn, BURNED);
  }
}

/** Harm that is nobody's blow, and is named only if it is the last. @param {Fighter} fighter @param {number} amount @param {number} cause */
export function drain(fighter, amount, cause) {
  if (wound(fighter, amount) === 0 || fighter.health > 0) return;
  fighter.blow = cause;
  fighter.blowBy = NOBODY;
}
