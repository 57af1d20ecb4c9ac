/** The counts that only a trial's goals need. */

import { BROKEN, COUNTER, DASHING, DODGED, HAZARD, SIGNATURE } from "../constants.js";

/** @import {Fighter} from "../state.js" */

export const TALLIES = /** @type {const} */ ([
  "counters",
  "breaks",
  "dodges",
  "casts",
  "moveHits",
  "moveWounds",
  "hazardWounds",
]);
export const TALLY_BITS = 6;

/** @param {Fighter} fighter @param {(typeof TALLIES)[number]} name */
function count(fighter, name) {
  fighter[name] = Math.min((1 << TALLY_BITS) - 1, fighter[name] + 1);
}

/** A move is two ticks old at the end of the tick that starts it. @param {Fighter} fighter */
export function tallyCast(fighter) {
  if (fighter.moveAge === 2) count(fighter, "casts");
}

/** @param {Fighter | null} attacker @param {Fighter} victim @param {import("../blows.js").Blow} blow @param {number} kind */
export function tallyBlow(attacker, victim, blow, kind) {
  if (kind === HAZARD) count(victim, "hazardWounds");
  if (kind === DODGED) count(victim, "dodges");
  if (!attacker) return;
  if (kind === COUNTER) count(attacker, "counters");
  if (kind === BROKEN) count(attacker, "breaks");
  if (kind === SIGNATURE || (kind === BROKEN && !blow.isSwing && attacker.action !== DASHING)) {
    count(attacker, "moveHits");
    count(victim, "moveWounds");
  }
}
