/** The blows of this tick, which wait here until blows.js lands them all together. */

import { HIT } from "./constants.js";

/** @import {Blow, Thrown} from "./blows.js" */
/** @import {Point} from "./maths.js" */
/** @import {Fighter} from "./state.js" */

/** Empty between steps. @type {Thrown[]} */
export const thrown = [];

/** @param {Fighter | null} attacker @param {Fighter} victim @param {Point} from @param {Blow} blow */
export function throwBlow(attacker, victim, { x, y }, blow) {
  thrown.push({ attacker, victim, x, y, blow, kind: HIT });
}
