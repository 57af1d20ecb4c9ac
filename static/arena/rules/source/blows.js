/**
 * Everything that hurts a fighter is a blow. Blows are thrown during a tick and land together at its end, on what
 * everyone was doing before any of them, so that the order of slots cannot matter.
 *
 * A guard beats an attack, a dash beats a guard, and an attack catches a dash as it lands.
 */

import { begin, gainCharge, isDodging, noteBlow, shove, wound } from "./body.js";
import {
  ABSORBED,
  BLOCKED,
  BROKEN,
  CASTING,
  COUNTER,
  DASHING,
  DAZED,
  DODGED,
  GUARDING,
  HAZARD,
  HIT,
  HURT,
  NOBODY,
  REFLECTED,
  SIGNATURE,
  STRIKING,
  WINDING_UP,
} from "./constants.js";
import { itemOf } from "./items.js";
import { resize, roll, STREAMS } from "./maths.js";
import { isReflecting } from "./moves/index.js";
import { thrown } from "./thrown.js";
import { tallyBlow } from "./trials/tallies.js";

/** @import {Fighter, State} from "./state.js" */
/**
 * @typedef {object} Blow
 * @property {number} damage before stats and luck
 * @property {number} push in units a tick, away from where it came from. Below 0 it pulls
 * @property {number} [daze] ticks
 * @property {boolean} [isSwing] a plain attack, which charges the signature move, and which a guard punishes
 * @property {boolean} [breaksGuard]
 * @property {boolean} [isHazard] the arena's doing. Nothing but a dash avoids it
 * @typedef {{attacker: Fighter | null, victim: Fighter, x: number, y: number, blow: Blow, kind: number}} Thrown
 */

/** Damage varies by up to this many percent, either way. */
const LUCK = 30;
const STAR_POWER = 12;
const COUNTER_DAMAGE = 130;
const BLOCKED_SHARE = 25;
export const BLOCK_COST = 200;
export const RECOIL_TICKS = 48;
export const BROKEN_GUARD_TICKS = 55;
const HURT_TICKS = 12;
const PUSH_COUNTS_FOR = 60;
const CHARGE = { hit: 20, blocked: 14, guarded: 8, hurt: 6 };

/** @param {State} state */
export function resolveBlows(state) {
  if (thrown.length === 0) return;
  const blows = thrown.splice(0);
  for (const each of blows) each.kind = kindOf(each);
  // Only the credit for a shared knockout depends on which lands first, and that is rolled.
  const first = roll(state.seed, blows[0].victim.lost, STREAMS.order);
  for (let turn = 0; turn < blows.length; turn++) land(state, blows[(first + turn) % blows.length]);
}

/** @param {Thrown} thrown */
function kindOf({ victim, blow }) {
  if (blow.isHazard) return HAZARD;
  if (isDodging(victim)) return DODGED;
  if (isReflecting(victim)) return REFLECTED;
  if (victim.action === GUARDING) return blow.breaksGuard ? BROKEN : BLOCKED;
  if (itemOf(victim)?.absorbs) return ABSORBED;
  if (!blow.isSwing) return SIGNATURE;
  return victim.action === DAZED || victim.action === DASHING ? COUNTER : HIT;
}

/** @param {State} state @param {Thrown} thrown */
function land(state, { attacker, victim, x, y, blow, kind }) {
  if (victim.health > 0) noteBlow(victim, kind, attacker?.slot ?? NOBODY);
  if (attacker) attacker.lull = 0;
  if (state.trial) tallyBlow(attacker, victim, blow, kind);
  if (kind === DODGED) return;
  if (kind === ABSORBED) {
    victim.itemFor = Math.max(1, victim.itemFor - (itemOf(victim)?.absorbs ?? 0));
    return;
  }
  if (kind === REFLECTED && attacker) {
    land(state, { attacker: victim, victim: attacker, x: victim.x, y: victim.y, blow, kind: SIGNATURE });
    return;
  }
  const share = kind === BLOCKED ? BLOCKED_SHARE : kind === COUNTER ? COUNTER_DAMAGE : 100;
  const stats = attacker && !blow.isHazard ? attacker.might / victim.armour : 1;
  const stars = 100 + STAR_POWER * (attacker && !blow.isHazard ? attacker.stars : 0);
  const luck =
    100 - LUCK + (roll(state.seed, victim.lost, STREAMS.damage + victim.slot) % (200 * LUCK + 1)) / 100;
  const lost = wound(victim, ((blow.damage * share * stats * stars * luck) / 1_000_000 + 0.5) | 0);
  const push = resize(victim.x - x, victim.y - y, (blow.push * share * stats) / victim.weight);
  shove(victim, push.x, push.y);
  if (attacker) credit(attacker, victim, blow, kind, lost);
  if (kind === BLOCKED) block(attacker, victim, blow);
  else stagger(victim, blow, kind);
}

/** @param {Fighter} attacker @param {Fighter} victim @param {Blow} blow @param {number} kind @param {number} lost */
function credit(attacker, victim, blow, kind, lost) {
  attacker.damage += lost;
  if (kind === HAZARD) {
    attacker.slams++;
    return;
  }
  victim.pushedBy = attacker.slot;
  victim.pushedFor = PUSH_COUNTS_FOR;
  if (blow.isSwing && kind !== SIGNATURE)
    gainCharge(attacker, kind === BLOCKED ? CHARGE.blocked : CHARGE.hit);
  gainCharge(victim, kind === BLOCKED ? CHARGE.guarded : CHARGE.hurt);
}

/** @param {Fighter | null} attacker @param {Fighter} victim @param {Blow} blow */
function block(attacker, victim, blow) {
  victim.blocks++;
  victim.energy = Math.max(0, victim.energy - BLOCK_COST);
  if (attacker && blow.isSwing) daze(attacker, RECOIL_TICKS);
}

/** Nothing stops a signature move, and only a daze stops an attack. @param {Fighter} victim @param {Blow} blow @param {number} kind */
function stagger(victim, blow, kind) {
  if (victim.action === CASTING) return;
  if (kind === BROKEN || blow.daze) daze(victim, blow.daze ?? BROKEN_GUARD_TICKS);
  // A counter ends the daze that it punishes, so that one mistake costs one blow.
  else if (kind === COUNTER) begin(victim, HURT, HURT_TICKS);
  else if (![WINDING_UP, STRIKING, DAZED].includes(victim.action)) begin(victim, HURT, HURT_TICKS);
}

/** @param {Fighter} fighter @param {number} ticks */
function daze(fighter, ticks) {
  begin(fighter, DAZED, fighter.action === DAZED ? Math.max(fighter.timer, ticks) : ticks);
}
