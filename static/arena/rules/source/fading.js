/** Avoiding the fight loses: a pet that neither lands a blow nor chases anybody starts to fade. */

import { COUNTDOWN_TICKS, DAZED, FADED, HURT, TICK_RATE } from "./constants.js";
import { length, roll, STREAMS } from "./maths.js";
import { heldWay, nearestFoe } from "./targeting.js";
import { drain } from "./zone.js";

/** @import {Point} from "./maths.js" */
/** @import {Fighter, State} from "./state.js" */

/** A newcomer may look round for this long before any of it counts. */
export const OPENING_TICKS = 6 * TICK_RATE;
/** The pet is warned for the last two seconds of it. */
export const LONGEST_LULL = 7 * TICK_RATE;
export const WARNED_FROM = LONGEST_LULL - 2 * TICK_RATE;
const MOST_COUNTED = 30 * TICK_RATE;
const LOSES_EVERY = TICK_RATE / 2;
const FIRST_LOSS = 3;
const LOSS_GROWS_EVERY = 2.5 * TICK_RATE;
/** This much of a retreat must be walked back before a chase counts, so that pacing up and down is no chase. */
const MOST_RETREAT = TICK_RATE / 2;
/** Any nearer, and it is only leaning on its foe. */
const LEANING = 1100;

/** @param {State} state @param {Fighter[]} standing @param {Point[]} places where each of them began the tick */
export function fade(state, standing, places) {
  if (state.tick <= COUNTDOWN_TICKS + OPENING_TICKS) return;
  for (let index = 0; index < standing.length; index++) {
    const fighter = standing[index];
    if (fighter.action === HURT || fighter.action === DAZED) continue;
    const way = fighter.held & 15 ? headway(state, fighter, places[index]) : 0;
    if (way > 0 && fighter.retreat === 0) continue;
    fighter.retreat = Math.min(MOST_RETREAT, fighter.retreat - way);
    if (++fighter.lull > MOST_COUNTED) fighter.lull -= LOSES_EVERY;
    const over = fighter.lull - LONGEST_LULL;
    if (over < 0 || over % LOSES_EVERY !== 0) continue;
    // With luck in it, so that a stand-off is not decided by who stopped walking first.
    const usual = FIRST_LOSS + ((over / LOSS_GROWS_EVERY) | 0);
    drain(fighter, 1 + (roll(state.seed, over, STREAMS.fade + fighter.slot) % (2 * usual)), FADED);
  }
}

/** 1 if it walks at the nearest foe and gets anywhere, and -1 if it walks away. @param {State} state @param {Fighter} fighter @param {Point} from */
function headway(state, fighter, from) {
  const foe = nearestFoe(state, fighter);
  if (!foe) return 1;
  const dx = foe.x - fighter.x;
  const dy = foe.y - fighter.y;
  const gap = length(dx, dy);
  const way = heldWay(fighter.held);
  const aimed = dx * way.x + dy * way.y;
  if (aimed < -50 * gap) return -1;
  const moved = dx * (fighter.x - from.x) + dy * (fighter.y - from.y);
  return gap > LEANING && aimed > 50 * gap && moved > 5 * gap ? 1 : 0;
}
