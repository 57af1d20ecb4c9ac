/** A boss changes form as its health falls, with a roar that throws its foes back. */

import { begin, isFoe, shove } from "../body.js";
import { FREE, FULL_CHARGE } from "../constants.js";
import { isWithin, resize } from "../maths.js";
import { takeForm } from "./roles.js";

/** @import {Fighter, State} from "../state.js" */

const ROAR_RANGE = 2600;
const ROAR_PUSH = 320;

/** @param {State} state @param {Fighter} boss */
export function runPhases(state, boss) {
  const next = state.trial?.forms[boss.slot][boss.phase + 1];
  if (!next || 100 * boss.health >= next.below * boss.maxHealth) return;
  boss.phase++;
  takeForm(state, boss);
  // What is left of the old move would be read as the new one.
  boss.moveAge = 0;
  boss.charge = FULL_CHARGE;
  begin(boss, FREE, 0);
  for (const foe of state.fighters) {
    if (!isFoe(boss, foe) || !isWithin(foe, boss.x, boss.y, ROAR_RANGE)) continue;
    const push = resize(foe.x - boss.x, foe.y - boss.y, ROAR_PUSH);
    shove(foe, push.x, push.y);
  }
}
