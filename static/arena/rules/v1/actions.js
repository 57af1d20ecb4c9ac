/** What one fighter's buttons make it do. Nothing here changes another fighter. */

import {
  ATTACK,
  BROKEN,
  DASH,
  DASH_COST,
  DASH_TICKS,
  DASHING,
  DAZED,
  FREE,
  GUARD,
  GUARDING,
  LANDING_TICKS,
  NOBODY,
  STRIKE_TICKS,
  STRIKING,
  WIND_UP_TICKS,
  WINDING_UP,
} from "./constants.js";
import { face } from "./movement.js";
import { aim } from "./targeting.js";

/** @import {Fighter, State} from "./state.js" */

const ATTACK_TAP = 1;
const DASH_TAP = 2;
const TAP_BUFFER_TICKS = 15;
const ENERGY_REGAIN = 4;
const GUARD_DRAIN = 5;
const ENERGY_TO_RAISE_GUARD = 120;
const BROKEN_GUARD_TICKS = 60;

/** @param {State} state @param {Fighter} fighter @param {number} bits */
export function act(state, fighter, bits) {
  rememberTaps(fighter, bits);
  if (fighter.cooldown > 0) fighter.cooldown--;
  if (fighter.timer > 0 && --fighter.timer === 0) finishAction(state, fighter);
  const action = fighter.action;
  if (action === FREE || action === GUARDING) choose(fighter, bits);
  if (fighter.action === WINDING_UP) aim(state, fighter);
  spendEnergy(fighter);
}

/** @param {Fighter} fighter */
export function isDodging(fighter) {
  return fighter.action === DASHING && fighter.timer > LANDING_TICKS;
}

/** @param {Fighter} fighter @param {number} action @param {number} ticks */
export function begin(fighter, action, ticks) {
  fighter.action = action;
  fighter.timer = ticks;
}

/** @param {Fighter} fighter @param {number} blow @param {number} seat of its author, or NOBODY */
export function noteBlow(fighter, blow, seat) {
  fighter.blows = (fighter.blows + 1) & 7;
  fighter.blow = blow;
  fighter.blowBy = seat;
}

/** @param {Fighter} fighter @param {number} seat of whoever broke it, or NOBODY */
export function breakGuard(fighter, seat) {
  begin(fighter, DAZED, BROKEN_GUARD_TICKS);
  noteBlow(fighter, BROKEN, seat);
}

/** @param {Fighter} fighter @param {number} bits */
function rememberTaps(fighter, bits) {
  const pressed = bits & ~fighter.held & (ATTACK | DASH);
  fighter.held = bits;
  if (pressed) {
    fighter.queued = pressed & DASH ? DASH_TAP : ATTACK_TAP;
    fighter.queuedFor = TAP_BUFFER_TICKS;
  } else if (fighter.queuedFor > 0 && --fighter.queuedFor === 0) {
    fighter.queued = 0;
  }
}

/** @param {State} state @param {Fighter} fighter */
function finishAction(state, fighter) {
  if (fighter.action === WINDING_UP) {
    aim(state, fighter);
    begin(fighter, STRIKING, STRIKE_TICKS);
    fighter.cooldown = fighter.attackDelay;
  } else {
    fighter.action = FREE;
  }
}

/** @param {Fighter} fighter @param {number} bits */
function choose(fighter, bits) {
  face(fighter, bits);
  // A held ATTACK repeats, but gives way to a held GUARD; a fresh tap strikes out from behind the guard.
  const attacks = fighter.queued === ATTACK_TAP || (bits & (ATTACK | GUARD)) === ATTACK;
  if (fighter.queued === DASH_TAP && fighter.energy >= DASH_COST) {
    fighter.energy -= DASH_COST;
    begin(fighter, DASHING, DASH_TICKS);
    fighter.queued = fighter.queuedFor = 0;
  } else if (attacks && fighter.cooldown === 0) {
    begin(fighter, WINDING_UP, WIND_UP_TICKS);
    fighter.queued = fighter.queuedFor = 0;
  } else if (!(bits & GUARD)) {
    fighter.action = FREE;
  } else if (fighter.energy >= ENERGY_TO_RAISE_GUARD) {
    fighter.action = GUARDING;
  }
}

/** @param {Fighter} fighter */
function spendEnergy(fighter) {
  if (fighter.action === GUARDING) {
    fighter.energy = Math.max(0, fighter.energy - GUARD_DRAIN);
    if (fighter.energy === 0) breakGuard(fighter, NOBODY);
  } else if (fighter.action !== DASHING && fighter.energy < fighter.maxEnergy) {
    fighter.energy = Math.min(fighter.maxEnergy, fighter.energy + ENERGY_REGAIN);
  }
}
