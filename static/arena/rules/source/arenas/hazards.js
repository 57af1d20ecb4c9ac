/** What the arenas share. */

import { polar, TURN } from "../maths.js";
import { throwBlow } from "../thrown.js";

/** @import {Blow} from "../blows.js" */
/** @import {Point} from "../maths.js" */
/** @import {Circle, Fighter, State} from "../state.js" */

const SAFE_AFTER_A_HAZARD = 45;

/** Circles spaced evenly round the centre. @param {number} count @param {number} firstAngle @param {number} out @param {number} radius @returns {Circle[]} */
export function around(count, firstAngle, out, radius) {
  return Array.from({ length: count }, (_, index) => {
    const { x, y } = polar(firstAngle + (index * TURN) / count, out);
    return { x, y, radius: radius | 0 };
  });
}

/** Whoever knocked the pet into it gets the credit. @param {State} state @param {Fighter} victim @param {Point} from @param {Blow} blow */
export function harm(state, victim, from, blow) {
  if (victim.safeFor > 0) return;
  victim.safeFor = SAFE_AFTER_A_HAZARD;
  throwBlow(victim.pushedFor > 0 ? state.fighters[victim.pushedBy] : null, victim, from, blow);
}
