/** The heart: one at a time, somewhere safe, for whoever needs it and gets there first. */

import { BODY_RADIUS, TICK_RATE } from "./constants.js";
import { cosine, PICKUP_STREAM, roll, sine, TURN } from "./maths.js";
import { zoneRadius } from "./zone.js";

/** @import {State} from "./state.js" */

export const FIRST_PICKUP = 9 * TICK_RATE;
const NEXT_PICKUP = 13 * TICK_RATE;
const HEALING = 30;
const GRAB_RANGE = BODY_RADIUS + 300;

/** @param {State} state */
export function runPickup(state) {
  const pickup = state.pickup;
  if (pickup.wait > 0) {
    if (--pickup.wait === 0) drop(state);
    return;
  }
  // Fighters who arrive on the same tick are all healed.
  for (let seat = 0; seat < state.fighters.length; seat++) {
    const fighter = state.fighters[seat];
    if (fighter.health === 0 || fighter.health === fighter.maxHealth) continue;
    const dx = fighter.x - pickup.x;
    const dy = fighter.y - pickup.y;
    if (dx * dx + dy * dy > GRAB_RANGE * GRAB_RANGE) continue;
    fighter.health = Math.min(fighter.maxHealth, fighter.health + HEALING);
    pickup.wait = NEXT_PICKUP;
  }
}

/** @param {State} state */
function drop(state) {
  const luck = roll(state.seed, state.tick, PICKUP_STREAM);
  const distance = ((zoneRadius(state) * (30 + ((luck >> 12) % 45))) / 100) | 0;
  state.pickup.x = cosine(luck % TURN, distance);
  state.pickup.y = sine(luck % TURN, distance);
}
