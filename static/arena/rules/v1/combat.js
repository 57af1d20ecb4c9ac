/** Attacks landing. A guard beats an attack, a dash beats a guard, and an attack catches a dash as it lands. */

import { begin, breakGuard, isDodging, noteBlow } from "./actions.js";
import {
  BLOCKED,
  COUNTER,
  DASHING,
  DAZED,
  DODGED,
  FACE,
  GUARDING,
  HIT,
  HURT,
  MAX_FIGHTERS,
  OUT,
  REACH,
  STRIKE_TICKS,
  STRIKING,
  WINDING_UP,
} from "./constants.js";
import { clamp, DAMAGE_STREAM, length, roll } from "./maths.js";

/** @import {Fighter, State} from "./state.js" */

// In hundredths of a point. From whole points, rounding would swallow a small edge in power or defense.
const LEAST_DAMAGE = 750;
const DAMAGE_SPREAD = 700;
const KNOCKBACK = 225;
const MAX_KNOCKBACK = 340;
const HURT_TICKS = 15;
const RECOIL_TICKS = 44;
const BLOCK_COST = 130;
/** A wind-up this near its end is not interrupted, so that a little lag trades blows instead of losing them. */
const COMMITTED_TICKS = 6;

// Percent of a plain hit, for HIT, COUNTER and BLOCKED.
const DAMAGE = [100, 150, 20];
const PUSH = [100, 140, 20];

// What everyone was doing before any blow of this tick landed, so that the order of seats cannot matter.
const stance = new Int8Array(MAX_FIGHTERS);

/** @param {State} state */
export function resolveAttacks(state) {
  const fighters = state.fighters;
  const count = fighters.length;
  let strikers = 0;
  for (let seat = 0; seat < count; seat++) {
    if (fighters[seat].timer === STRIKE_TICKS && fighters[seat].action === STRIKING) strikers |= 1 << seat;
  }
  if (strikers === 0) return;
  for (let seat = 0; seat < count; seat++) stance[seat] = blowAgainst(fighters[seat]);
  // Only the credit for a shared knockout depends on who goes first, and that is rolled.
  const luck = roll(state.seed, state.tick, DAMAGE_STREAM);
  const damage = (LEAST_DAMAGE + (luck % DAMAGE_SPREAD)) / 100;
  for (let turn = 0; turn < count; turn++) {
    const attacker = fighters[((luck >> 16) + turn) % count];
    if (!(strikers & (1 << attacker.seat))) continue;
    for (let seat = 0; seat < count; seat++) {
      if (seat !== attacker.seat) strike(attacker, fighters[seat], damage);
    }
  }
}

/** @param {Fighter} fighter @param {number} amount @returns {number} the health that it really lost */
export function wound(fighter, amount) {
  const lost = Math.min(fighter.health, amount);
  fighter.health -= lost;
  fighter.lost += lost;
  return lost;
}

/** @param {Fighter} fighter */
function blowAgainst(fighter) {
  if (isDodging(fighter)) return DODGED;
  if (fighter.action === GUARDING) return BLOCKED;
  return fighter.action === DAZED || fighter.action === DASHING ? COUNTER : HIT;
}

/** @param {Fighter} attacker @param {Fighter} victim @param {number} damage */
function strike(attacker, victim, damage) {
  if (victim.action === OUT) return;
  const dx = victim.x - attacker.x;
  const dy = victim.y - attacker.y;
  const distance = length(dx, dy);
  // The swing covers about 75 degrees to either side.
  if (distance > REACH || 4 * (dx * attacker.faceX + dy * attacker.faceY) < distance * FACE) return;
  const blow = stance[victim.seat];
  if (victim.health > 0) noteBlow(victim, blow, attacker.seat);
  if (blow === DODGED) return;

  const strength = attacker.might / (100 * victim.armour);
  attacker.damage += wound(victim, (damage * DAMAGE[blow] * strength + 0.5) | 0);
  const push = (KNOCKBACK * PUSH[blow] * strength) / Math.max(distance, 1);
  victim.knockX = clamp(victim.knockX + ((dx * push) | 0), -MAX_KNOCKBACK, MAX_KNOCKBACK);
  victim.knockY = clamp(victim.knockY + ((dy * push) | 0), -MAX_KNOCKBACK, MAX_KNOCKBACK);
  if (blow === BLOCKED) block(attacker, victim);
  else if (blow === COUNTER || canFlinch(victim)) begin(victim, HURT, HURT_TICKS);
}

/** A fighter dazed on this very tick stays dazed, whichever blow came first. @param {Fighter} victim */
function canFlinch(victim) {
  return victim.action !== DAZED && (victim.action !== WINDING_UP || victim.timer > COMMITTED_TICKS);
}

/** @param {Fighter} attacker @param {Fighter} victim */
function block(attacker, victim) {
  begin(attacker, DAZED, RECOIL_TICKS);
  victim.energy = Math.max(0, victim.energy - BLOCK_COST);
  if (victim.energy === 0) breakGuard(victim, victim.blowBy);
}
