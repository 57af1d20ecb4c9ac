/** Avoiding the fight loses: a pet that neither lands a blow nor chases anybody starts to fade. */

import { DAZED, FADED, HURT, TICK_RATE } from "./constants.js";
import { length, roll, STREAMS } from "./maths.js";
import { heldWay, nearestFoe } from "./targeting.js";
import { drain } from "./zone.js";

/** @import {Fighter, State} from "./state.js" */

const COUNTED_EVERY = TICK_RATE / 4;
/** In quarter seconds. The pet is warned for the last two seconds of it. */
export const LONGEST_LULL = 28;
export const WARNED_FROM = LONGEST_LULL - 8;
const MOST_COUNTED = 120;
const FIRST_LOSS = 3;
const LOSS_GROWS_EVERY = 10;

/** @param {State} state @param {Fighter[]} standing */
export function fade(state, standing) {
  if (state.tick % COUNTED_EVERY !== 0) return;
  for (const fighter of standing) {
    if (fighter.action === HURT || fighter.action === DAZED || isChasing(state, fighter)) continue;
    fighter.lull += fighter.lull < MOST_COUNTED ? 1 : -1;
    const over = fighter.lull - LONGEST_LULL;
    if (over < 0 || over % 2) continue;
    // With luck in it, so that a stand-off is not decided by who stopped walking first.
    const usual = FIRST_LOSS + ((over / LOSS_GROWS_EVERY) | 0);
    drain(fighter, 1 + (roll(state.seed, state.tick, STREAMS.fade + fighter.slot) % (2 * usual)), FADED);
  }
}

/** Walking at the nearest foe, and not just leaning on it. @param {State} state @param {Fighter} fighter */
function isChasing(state, fighter) {
  const foe = nearestFoe(state, fighter);
  if (!foe) return true;
  const [dx, dy, way] = [foe.x - fighter.x, foe.y - fighter.y, heldWay(fighter.held)];
  const gap = length(dx, dy);
  return gap > 1100 && dx * way.x + dy * way.y > 50 * gap;
}
