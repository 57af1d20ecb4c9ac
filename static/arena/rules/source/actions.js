/** What one fighter's buttons make it do. Nothing here changes another fighter. */

import { begin } from "./body.js";
import {
  ATTACK,
  CASTING,
  DASH,
  DASH_COST,
  DASH_TICKS,
  DASHING,
  DAZED,
  DIRECTIONS,
  FREE,
  FULL_CHARGE,
  GUARD,
  GUARDING,
  REACH,
  SPECIAL,
  STRIKE_TICKS,
  STRIKING,
  WIND_UP_TICKS,
  WINDING_UP,
} from "./constants.js";
import { itemOf } from "./items.js";
import { isWithin } from "./maths.js";
import { MOVE_TABLE, startMove } from "./moves/index.js";
import { aim, heldWay, target } from "./targeting.js";

/** @import {Fighter, State} from "./state.js" */

/** A press of one of these counts for a moment, so that it need not be timed to the tick. The last wins. */
const TAPS = [0, ATTACK, DASH, SPECIAL];
const TAP_LASTS = 15;
/** The wind-up against a dazed foe, and the one straight out of a dash. */
export const PUNISH_TICKS = 8;
export const RUSH_TICKS = 16;
const MOST_BLUFFS = 3;
const AIM_RANGE = REACH + 1300;

export const ENERGY_REGAIN = 4;
export const GUARD_DRAIN = 9;
const SECOND_WIND = 450;

/** @param {Fighter} fighter @param {number} bits */
export function act(fighter, bits) {
  rememberTaps(fighter, bits);
  if (fighter.cooldown > 0) fighter.cooldown--;
  if (fighter.pushedFor > 0) fighter.pushedFor--;
  if (fighter.safeFor > 0) fighter.safeFor--;
  if (fighter.itemFor > 0 && --fighter.itemFor === 0) fighter.item = 0;
  const wasDashing = fighter.action === DASHING;
  if (fighter.timer > 0 && --fighter.timer === 0) finishAction(fighter);
  const { action } = fighter;
  if (action === FREE || action === GUARDING || action === WINDING_UP) choose(fighter, bits, wasDashing);
  spendEnergy(fighter);
}

/** The part of acting that looks at other fighters, once they have all chosen. @param {State} state @param {Fighter} fighter */
export function settleActions(state, fighter) {
  if (fighter.action === CASTING && fighter.moveAge === 0) startMove(state, fighter);
  if (fighter.action !== WINDING_UP) return;
  const foe = target(state, fighter, AIM_RANGE);
  if (!foe) return;
  aim(fighter, foe);
  if (foe.action === DAZED && isWithin(foe, fighter.x, fighter.y, REACH + 400)) {
    fighter.timer = Math.min(fighter.timer, PUNISH_TICKS);
  }
}

/** @param {Fighter} fighter */
export function canCast(fighter) {
  return fighter.charge === FULL_CHARGE && fighter.action !== CASTING;
}

/** @param {Fighter} fighter @param {number} bits */
function rememberTaps(fighter, bits) {
  const pressed = bits & ~fighter.held;
  fighter.held = bits;
  if (fighter.queuedFor > 0 && --fighter.queuedFor === 0) fighter.queued = 0;
  for (let tap = 1; pressed >= ATTACK && tap < TAPS.length; tap++) {
    if (!(pressed & TAPS[tap]) || (TAPS[tap] === SPECIAL && !canCast(fighter))) continue;
    fighter.queued = tap;
    fighter.queuedFor = TAP_LASTS;
  }
}

/** @param {Fighter} fighter */
function finishAction(fighter) {
  if (fighter.action !== WINDING_UP) {
    fighter.action = FREE;
    return;
  }
  begin(fighter, STRIKING, STRIKE_TICKS);
  if (!fighter.isRushing && fighter.bluffs > 0) fighter.bluffs--;
  fighter.cooldown = STRIKE_TICKS + (itemOf(fighter)?.noCooldown ? 0 : fighter.attackDelay);
}

/** A guard, a dash or the signature move cuts a wind-up short, so that it can be a feint. @param {Fighter} fighter @param {number} bits @param {boolean} wasDashing */
function choose(fighter, bits, wasDashing) {
  const tap = TAPS[fighter.queued];
  const mayAttack = fighter.cooldown === 0 && fighter.action !== WINDING_UP;
  const dashes = tap === DASH && fighter.energy >= DASH_COST;
  if (bits & DIRECTIONS && (dashes || fighter.action !== WINDING_UP)) {
    ({ x: fighter.faceX, y: fighter.faceY } = heldWay(bits));
  }
  if ((tap === SPECIAL || bits & SPECIAL) && canCast(fighter)) {
    begin(fighter, CASTING, MOVE_TABLE[fighter.move].castTicks);
    fighter.charge = fighter.moveAge = 0;
  } else if (dashes) {
    if (fighter.action === WINDING_UP && fighter.bluffs < MOST_BLUFFS) fighter.bluffs++;
    begin(fighter, DASHING, DASH_TICKS);
    fighter.energy -= DASH_COST;
  } else if (bits & GUARD && !fighter.winded) {
    begin(fighter, GUARDING, 0);
    return;
  } else if (mayAttack && (tap === ATTACK || bits & ATTACK)) {
    begin(fighter, WINDING_UP, wasDashing ? RUSH_TICKS : WIND_UP_TICKS);
    fighter.isRushing = wasDashing ? 1 : 0;
  } else {
    if (fighter.action === GUARDING) fighter.action = FREE;
    return;
  }
  fighter.queued = fighter.queuedFor = 0;
}

/** @param {Fighter} fighter */
function spendEnergy(fighter) {
  if (fighter.action === GUARDING) {
    fighter.energy = Math.max(0, fighter.energy - GUARD_DRAIN);
    if (fighter.energy > 0) return;
    fighter.winded = 1;
    fighter.action = FREE;
  } else if (fighter.action !== DASHING) {
    fighter.energy = Math.min(fighter.maxEnergy, fighter.energy + ENERGY_REGAIN);
    if (fighter.energy >= SECOND_WIND) fighter.winded = 0;
  }
}
