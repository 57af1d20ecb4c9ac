/** Items falling into the ring. Each is announced before it lands, so that there is time to fight over it. */

import { BODY_RADIUS, TICK_RATE } from "./constants.js";
import { give, ITEM_TABLE } from "./items.js";
import { isWithin, polar, roll, STREAMS, TURN } from "./maths.js";
import { zoneRadius } from "./zone.js";

/** @import {Fighter, State} from "./state.js" */
/** @typedef {{kind: number, x: number, y: number, wait: number, count: number}} Drop it lies on the floor while `wait` is 0 */

export const ANNOUNCED_FOR = 2.5 * TICK_RATE;
const FIRST_DROP = 7 * TICK_RATE;
const NEXT_DROP = 10 * TICK_RATE;
const GRAB_RANGE = BODY_RADIUS + 300;
const PLACES_TRIED = 8;
/** Each item's index, as many times as its weight. */
const LOTTERY = ITEM_TABLE.flatMap(({ weight }, kind) => Array(weight).fill(kind));

/** A crowd has two drops, out of step with each other. @param {number} fighters @returns {Drop[]} */
export function firstDrops(fighters) {
  const waits = fighters > 4 ? [FIRST_DROP, FIRST_DROP + NEXT_DROP / 2] : [FIRST_DROP];
  return waits.map((wait) => ({ kind: 0, x: 0, y: 0, wait, count: 0 }));
}

/** @param {State} state @param {Fighter[]} standing */
export function runDrops(state, standing) {
  for (let index = 0; index < state.drops.length; index++) {
    const drop = state.drops[index];
    if (drop.wait > 0) {
      if (--drop.wait === ANNOUNCED_FOR) announce(state, drop, index);
      continue;
    }
    // Fighters who arrive on the same tick each get one. One that the zone has passed is lost.
    const takers = standing.filter((each) => each.health > 0 && isWithin(each, drop.x, drop.y, GRAB_RANGE));
    for (const taker of takers) give(taker, drop.kind);
    if (takers.length > 0 || !isWithin(drop, 0, 0, zoneRadius(state) + GRAB_RANGE)) drop.wait = NEXT_DROP;
  }
}

/** It lands well inside the zone and clear of the arena's fixtures, or else in the centre. @param {State} state @param {Drop} drop @param {number} index */
function announce(state, drop, index) {
  drop.count++;
  const luck = (/** @type {number} */ key) => roll(state.seed, 16 * drop.count + key, STREAMS.drop + index);
  drop.kind = state.trial?.item ?? LOTTERY[luck(0) % LOTTERY.length];
  drop.x = drop.y = 0;
  for (let attempt = 1; attempt <= PLACES_TRIED; attempt++) {
    const place = polar(
      luck(attempt) % TURN,
      (zoneRadius(state) * (15 + ((luck(attempt) >> 12) % 50))) / 100,
    );
    if (state.fixtures.some(({ x, y, radius }) => isWithin(place, x, y, radius + BODY_RADIUS))) continue;
    ({ x: drop.x, y: drop.y } = place);
    return;
  }
}
