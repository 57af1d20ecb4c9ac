/** The figures that the guides quote. bundle.js saves them as facts.json. They are no part of the rules' module. */

import { ENERGY_REGAIN, GUARD_DRAIN, PUNISH_TICKS, RUSH_TICKS } from "./actions.js";
import { SWING } from "./attack.js";
import { BLOCK_COST, BROKEN_GUARD_TICKS, RECOIL_TICKS } from "./blows.js";
import {
  BODY_RADIUS,
  COUNTDOWN_TICKS,
  DASH_COST,
  DASH_TICKS,
  LANDING_TICKS,
  LUNGE_TICKS,
  REACH,
  TICK_RATE,
  WIND_UP_TICKS,
} from "./constants.js";
import { ANNOUNCED_FOR } from "./drops.js";
import { LONGEST_LULL, OPENING_TICKS } from "./fading.js";
import { ITEM_TABLE } from "./items.js";
import { REVIVE_TICKS } from "./knockouts.js";
import { DASH_SPEED } from "./movement.js";
import { MOVE_TABLE } from "./moves/index.js";
import { LATE_TICKS, TURN_TICKS } from "./sight.js";
import { traits } from "./traits.js";
import { ZONE_STARTS, zoneRadius } from "./zone.js";

/** @import {State} from "./state.js" */

let closed = 0;
while (zoneRadius(/** @type {State} */ ({ radius: 1e6, tick: closed })) > 0) closed += TICK_RATE / 2;

/** In ticks. */
const timings = {
  wind_up: WIND_UP_TICKS,
  dodge: DASH_TICKS - LANDING_TICKS,
  zone_starts: ZONE_STARTS - COUNTDOWN_TICKS,
  zone_closed: closed - COUNTDOWN_TICKS,
  fades_after: LONGEST_LULL,
  opening: OPENING_TICKS,
  item_warning: ANNOUNCED_FOR,
  revive: REVIVE_TICKS,
  ...Object.fromEntries(ITEM_TABLE.map(({ name, lasts }) => [name, lasts ?? 0])),
};

const even = traits({ power: 50, speed: 50, defense: 50, stamina: 50 });

export const FACTS = {
  timings,
  /** For a pet with even stats, in ticks and rule units. */
  duel: {
    late: LATE_TICKS,
    turn: TURN_TICKS,
    reach: REACH,
    body: BODY_RADIUS,
    health: even.maxHealth,
    energy: even.maxEnergy,
    pace: even.pace,
    rest: even.attackDelay,
    damage: Math.round((SWING.damage * even.might) / even.armour),
    lands: WIND_UP_TICKS + LUNGE_TICKS,
    rush_lands: RUSH_TICKS + LUNGE_TICKS,
    counter_lands: PUNISH_TICKS + LUNGE_TICKS,
    blocked_daze: RECOIL_TICKS,
    broken_daze: BROKEN_GUARD_TICKS,
    dash: DASH_TICKS,
    dash_length: DASH_SPEED * timings.dodge,
    dash_cost: DASH_COST,
    block_cost: BLOCK_COST,
    guard_drain: GUARD_DRAIN,
    regain: ENERGY_REGAIN,
  },
  moves: Object.fromEntries(
    MOVE_TABLE.map(({ name, range, castTicks }) => [name, { range, cast: castTicks }]),
  ),
};
