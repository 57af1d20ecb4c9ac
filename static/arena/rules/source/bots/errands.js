/** Where a bot would rather be than at its foe's throat. */

import { REACH } from "../constants.js";
import { ANNOUNCED_FOR } from "../drops.js";
import { ITEM_TABLE } from "../items.js";
import { canBeRevived, REVIVE_RANGE } from "../knockouts.js";
import { distance, length } from "../maths.js";
import { MOVE_TABLE } from "../moves/index.js";
import { zoneRadius } from "../zone.js";

/** @import {Point} from "../maths.js" */
/** @import {Fighter, State} from "../state.js" */
/** @import {Character} from "./characters.js" */

const ZONE_MARGIN = 500;
const CENTRE = { x: 0, y: 0 };

/** @param {State} state @param {Fighter} bot @param {Fighter} foe @param {Character} character @param {number} mood @returns {Point | null} */
export function errand(state, bot, foe, { fetches }, mood) {
  const safe = zoneRadius(state);
  if (safe < state.radius && length(bot.x, bot.y) > Math.max(safe - ZONE_MARGIN, ZONE_MARGIN)) return CENTRE;
  if (bot.moveAge > 0 && MOVE_TABLE[bot.move].home) return { x: bot.moveX, y: bot.moveY };
  // A revival that has begun is seen through.
  const reviving = state.fighters.find((mate) => mate.reviving > 0 && mate.side === bot.side);
  if (reviving && distance(reviving, bot) < REVIVE_RANGE && distance(bot, foe) > REACH) return reviving;
  if ((mood >> 16) % 100 >= fetches) return null;
  const prizes = [
    ...state.fighters.filter((fallen) => isWorthReaching(state, bot, foe, fallen)),
    ...state.drops.filter(
      ({ kind, wait }) => wait < ANNOUNCED_FOR / 2 && (ITEM_TABLE[kind].isWanted?.(bot) ?? true),
    ),
  ];
  const isInReach = (/** @type {Point} */ prize) =>
    length(prize.x, prize.y) < safe &&
    distance(prize, bot) < Math.min(distance(prize, foe) + REACH / 2, 3 * REACH);
  return prizes.find(isInReach) ?? null;
}

/** For a foe's star, or to revive a teammate while no foe is close. @param {State} state @param {Fighter} bot @param {Fighter} foe @param {Fighter} fallen */
function isWorthReaching(state, bot, foe, fallen) {
  if (fallen.side !== bot.side) return fallen.leftStar > 0;
  return canBeRevived(state, fallen) && distance(bot, foe) > REACH + 400;
}
