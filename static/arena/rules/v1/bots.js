/** Bots press the same buttons as people, from what they can see of the state. */

import {
  ATTACK,
  DASH,
  DASH_COST,
  DAZED,
  DOWN,
  GUARD,
  GUARDING,
  LEFT,
  REACH,
  RIGHT,
  UP,
  WIND_UP_TICKS,
  WINDING_UP,
} from "./constants.js";
import { length, roll } from "./maths.js";
import { nearestFoe } from "./targeting.js";
import { zoneRadius } from "./zone.js";

/** @import {Fighter, State} from "./state.js" */
/** @typedef {(typeof LEVELS)[number]} Level */

/**
 * Easy, normal and hard. A bot decides once in `every` ticks and holds its buttons in between. It cannot see
 * a wind-up until `reflex` ticks into it. The rest are percent chances, taken at each decision.
 */
const LEVELS = [
  { every: 22, reflex: 6, attacks: 22, defends: 10, smashes: 8, dawdles: 30, heals: 25 },
  { every: 12, reflex: 8, attacks: 40, defends: 36, smashes: 25, dawdles: 14, heals: 70 },
  { every: 7, reflex: 10, attacks: 50, defends: 55, smashes: 30, dawdles: 4, heals: 100 },
];

const ZONE_MARGIN = 500;
const SPARRING_RANGE = REACH + 500;

/** @param {State} state @param {Fighter} bot @returns {number} the input that it holds on this tick */
export function botInput(state, bot) {
  const level = LEVELS[bot.bot - 1];
  // The offset keeps bots from all deciding on one tick; its stride comes from the seed to favour no seat.
  if ((state.tick + (state.seed >>> (3 * bot.seat))) % level.every !== 0) return bot.held;
  const foe = nearestFoe(state, bot);
  if (!foe) return 0;
  const luck = roll(state.seed, state.tick, bot.seat);
  const distance = length(foe.x - bot.x, foe.y - bot.y);
  const reaction = react(bot, foe, distance, level, luck % 100);
  if (reaction) return reaction;
  const eager = foe.action === DAZED ? 2 * level.attacks : level.attacks;
  const attacks = distance < REACH && foe.action !== GUARDING && (luck >> 8) % 100 < eager;
  const goal = errand(state, bot, foe, level);
  if (goal) return goal | (attacks ? ATTACK : 0);
  if (attacks) return ATTACK | heading(foe.x - bot.x, foe.y - bot.y);
  return footwork(state, bot, foe, distance, (luck >> 16) % 100 < level.dawdles);
}

/**
 * Answers a wind-up or a guard, or returns 0.
 * @param {Fighter} bot @param {Fighter} foe @param {number} distance @param {Level} level @param {number} chance
 */
function react(bot, foe, distance, level, chance) {
  if (distance > SPARRING_RANGE) return 0;
  const canDash = bot.energy >= DASH_COST && !(bot.held & DASH);
  if (foe.action === GUARDING) {
    return canDash && chance < level.smashes ? DASH | heading(foe.x - bot.x, foe.y - bot.y) : 0;
  }
  if (foe.action !== WINDING_UP) return 0;
  if (bot.action === GUARDING) return GUARD;
  if (WIND_UP_TICKS - foe.timer < level.reflex || chance >= level.defends) return 0;
  if (canDash && chance % 2 === 0) return DASH | sidestep(bot, foe);
  return bot.energy >= DASH_COST ? GUARD : heading(bot.x - foe.x, bot.y - foe.y);
}

/**
 * The way back into the zone or to the heart, or 0 with nothing better to do than fight.
 * @param {State} state @param {Fighter} bot @param {Fighter} foe @param {Level} level
 */
function errand(state, bot, foe, level) {
  const safe = zoneRadius(state);
  if (safe < state.radius && length(bot.x, bot.y) > Math.max(safe - ZONE_MARGIN, ZONE_MARGIN)) {
    return heading(-bot.x, -bot.y);
  }
  const { x, y, wait } = state.pickup;
  if (wait > 0 || 4 * bot.health > 3 * bot.maxHealth || length(x, y) > safe - ZONE_MARGIN) return 0;
  if (mood(state, bot) % 100 >= level.heals) return 0;
  const isCloser = length(x - bot.x, y - bot.y) < length(x - foe.x, y - foe.y) + REACH / 2;
  return isCloser ? heading(x - bot.x, y - bot.y) : 0;
}

/** @param {State} state @param {Fighter} bot @param {Fighter} foe @param {number} distance @param {boolean} dawdles */
function footwork(state, bot, foe, distance, dawdles) {
  if (dawdles) return 0;
  const dx = foe.x - bot.x;
  const dy = foe.y - bot.y;
  const feeling = mood(state, bot) >> 8;
  if (distance > SPARRING_RANGE + 600 || foe.action === DAZED) return heading(dx, dy);
  if (bot.cooldown > 8 && distance < SPARRING_RANGE) return heading(-dx, -dy);
  if (feeling % 3 !== 0 && distance > REACH - 400) return heading(dx, dy);
  return feeling & 64 ? heading(-dy, dx) : heading(dy, -dx);
}

/** A roll that lasts about a second, so that a bot sees a plan through. @param {State} state @param {Fighter} bot */
function mood(state, bot) {
  return roll(~state.seed, state.tick >> 6, bot.seat);
}

/** At right angles to the foe, on the side nearer the centre. @param {Fighter} bot @param {Fighter} foe */
function sidestep(bot, foe) {
  const dx = foe.x - bot.x;
  const dy = foe.y - bot.y;
  return dy * bot.x - dx * bot.y > 0 ? heading(-dy, dx) : heading(dy, -dx);
}

/** The nearest of the eight directions. @param {number} dx @param {number} dy */
function heading(dx, dy) {
  const wide = Math.abs(dx);
  const tall = Math.abs(dy);
  const horizontal = 5 * wide > 2 * tall ? (dx > 0 ? RIGHT : LEFT) : 0;
  const vertical = 5 * tall > 2 * wide ? (dy > 0 ? DOWN : UP) : 0;
  return horizontal | vertical;
}
