/** The plain attack, which lands at the end of its lunge. */

import { isFoe } from "./body.js";
import { BODY_RADIUS, LUNGE_TICKS, REACH, STRIKE_TICKS, STRIKING, UNIT } from "./constants.js";
import { itemOf } from "./items.js";
import { length } from "./maths.js";
import { throwBlow } from "./thrown.js";

/** @import {Fighter, State} from "./state.js" */

/** @type {import("./blows.js").Blow} */
export const SWING = { damage: 11, push: 215, isSwing: true };

/** @param {State} state @param {Fighter} attacker */
export function landAttack(state, attacker) {
  if (attacker.action !== STRIKING || attacker.timer !== STRIKE_TICKS - LUNGE_TICKS) return;
  for (const victim of state.fighters) {
    const dx = victim.x - attacker.x;
    const dy = victim.y - attacker.y;
    const gap = length(dx, dy);
    if (gap > REACH || !isFoe(attacker, victim)) continue;
    // The swing covers about 75 degrees to either side, and anyone that the lunge ran into.
    const isAhead = 4 * (dx * attacker.faceX + dy * attacker.faceY) >= gap * UNIT;
    if (isAhead || gap < BODY_RADIUS) throwBlow(attacker, victim, attacker, itemOf(attacker)?.swing ?? SWING);
  }
}
