/** The safe zone, which closes on the centre so that every round ends. */

import { wound } from "./combat.js";
import { BURNED, NOBODY, OUT, TICK_RATE, ZONE_CLOSED, ZONE_STARTS } from "./constants.js";
import { clamp } from "./maths.js";

/** @import {State} from "./state.js" */

const BURN_EVERY = TICK_RATE / 2;
const FIRST_BURN = 4;
const BURN_GROWS_EVERY = 5 * TICK_RATE;

/** @param {State} state */
export function zoneRadius(state) {
  const span = ZONE_CLOSED - ZONE_STARTS;
  return ((state.radius * clamp(ZONE_CLOSED - state.tick, 0, span)) / span) | 0;
}

/** @param {State} state */
export function burnOutsiders(state) {
  if (state.tick <= ZONE_STARTS || state.tick % BURN_EVERY !== 0) return;
  const safe = zoneRadius(state);
  const burn = FIRST_BURN + (((state.tick - ZONE_STARTS) / BURN_GROWS_EVERY) | 0);
  for (let seat = 0; seat < state.fighters.length; seat++) {
    const fighter = state.fighters[seat];
    if (fighter.action === OUT || fighter.x * fighter.x + fighter.y * fighter.y < safe * safe) continue;
    if (wound(fighter, burn) > 0 && fighter.health === 0) {
      fighter.blow = BURNED;
      fighter.blowBy = NOBODY;
    }
  }
}
