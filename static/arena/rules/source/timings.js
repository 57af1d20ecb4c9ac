/** The figures that the guide quotes, in ticks. They are no part of the rules' module. */

import { COUNTDOWN_TICKS, DASH_TICKS, LANDING_TICKS, TICK_RATE, WIND_UP_TICKS } from "./constants.js";
import { ANNOUNCED_FOR } from "./drops.js";
import { LONGEST_LULL, OPENING_TICKS } from "./fading.js";
import { ITEM_TABLE } from "./items.js";
import { REVIVE_TICKS } from "./knockouts.js";
import { ZONE_STARTS, zoneRadius } from "./zone.js";

/** @import {State} from "./state.js" */

let closed = 0;
while (zoneRadius(/** @type {State} */ ({ radius: 1e6, tick: closed })) > 0) closed += TICK_RATE / 2;

export const TIMINGS = {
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
