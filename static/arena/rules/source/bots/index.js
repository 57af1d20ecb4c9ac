/** Bots press the same buttons as people, from what they can see, which ../sight.js makes late. */

import { canCast } from "../actions.js";
import { isFoe } from "../body.js";
import {
  ATTACK,
  DASH,
  DASH_COST,
  DAZED,
  GUARDING,
  REACH,
  SPECIAL,
  TICK_RATE,
  WINDING_UP,
} from "../constants.js";
import { itemOf } from "../items.js";
import { distance, length, resize, roll, STREAMS } from "../maths.js";
import { isReflecting, MOVE_TABLE } from "../moves/index.js";
import { seenBy, TURN_TICKS } from "../sight.js";
import { BEHAVIOUR_TABLE } from "../trials/behaviours.js";
import { formOf } from "../trials/roles.js";
import { characterOf } from "./characters.js";
import { defend } from "./defence.js";
import { errand } from "./errands.js";
import { expected } from "./guessing.js";
import { heading, steer } from "./steering.js";

/** @import {Fighter, State} from "../state.js" */
/** @import {Character} from "./characters.js" */

const SPARRING_RANGE = REACH + 500;
const ROPES_MARGIN = 1700;

/** @param {State} now on a turn @param {Fighter} bot @returns {number} the input that it holds until the next */
export function botInput(now, bot) {
  const character = characterOf(now, bot);
  // The offset keeps slow bots from all deciding on one turn. It comes from the seed, to favour no slot.
  const isDue = (((now.tick / TURN_TICKS) | 0) + (now.seed >>> (3 * bot.slot))) % character.every === 0;
  const state = isDue && seenBy(now, bot);
  if (!state) return bot.held;
  const form = state.trial && formOf(state, bot);
  const prey = form && state.fighters[form.prey];
  const sighted = prey && isFoe(bot, prey) ? prey : chooseFoe(state, bot, character);
  if (!sighted) return 0;
  const foe = expected(sighted);
  const luck = roll(state.seed, state.tick, STREAMS.decision + bot.slot);
  // A roll that lasts about a second, so that a bot sees a plan through.
  const mood = roll(state.seed, state.tick >> 6, STREAMS.mood + bot.slot);
  if (form && form.behaviour >= 0) {
    const go = (/** @type {number} */ x, /** @type {number} */ y) => steer(state, bot, x, y, character, mood);
    return BEHAVIOUR_TABLE[form.behaviour].input(state, bot, {
      foe,
      gap: distance(bot, foe),
      luck: luck % 100,
      go,
    });
  }
  const defence = defend(state, bot, character);
  if (defence) return defence;

  const gap = distance(bot, foe);
  const toFoe = heading(foe.x - bot.x, foe.y - bot.y);
  const isOpen = !isReflecting(foe) || mood % 100 >= character.heeds;
  const casts = canCast(bot) && luck % 100 < character.casts && isOpen;
  if (casts && MOVE_TABLE[bot.move].isWanted(bot, foe, gap)) return SPECIAL | toFoe;
  const canDash = bot.energy >= DASH_COST && !(bot.held & DASH);
  const isWalled = foe.action === GUARDING && !itemOf(bot)?.swing?.breaksGuard;
  if (isWalled && gap < SPARRING_RANGE && canDash && luck % 100 < character.smashes) return DASH | toFoe;

  // Against somebody who keeps blocking, it starts an attack only to draw the guard, and then dashes through it.
  const feints =
    bot.action === WINDING_UP && bot.timer <= character.every * TURN_TICKS && foe.blocks > bot.blocks + 1;
  if (feints && gap < SPARRING_RANGE && canDash && luck % 100 < character.feints) return DASH | toFoe;

  const eager = foe.action === DAZED ? 3 * character.attacks : character.attacks;
  const attack = gap < REACH + 150 && isOpen && !isWalled && (luck >> 8) % 100 < eager ? ATTACK : 0;
  const goal = errand(state, bot, foe, character, mood);
  if (goal) return steer(state, bot, goal.x - bot.x, goal.y - bot.y, character, mood) | attack;
  if (attack) return ATTACK | toFoe;
  if ((luck >> 16) % 100 < character.dawdles) return 0;
  const [x, y] = footwork(bot, foe, gap, isOpen, mood >> 8);
  // Knockback drives every fight to the ropes, where crowds pile up, so a bot leans back towards the middle.
  const isOnTheRopes = length(bot.x, bot.y) > state.radius - ROPES_MARGIN && gap < SPARRING_RANGE;
  const lean = resize(-bot.x, -bot.y, isOnTheRopes ? 0.9 * length(x, y) : 0);
  return steer(state, bot, x + lean.x, y + lean.y, character, mood);
}

/** The nearest, unless its temper prefers the weak, or somebody has been keeping out of the fight. @param {State} state @param {Fighter} bot @param {Character} character */
function chooseFoe({ fighters }, bot, { hunts, resents }) {
  let best = null;
  let least = Infinity;
  for (let offset = 1; offset < fighters.length; offset++) {
    const foe = fighters[(bot.slot + offset) % fighters.length];
    if (!isFoe(bot, foe)) continue;
    const gap = distance(bot, foe);
    const cost = gap < REACH ? gap - 10_000 : gap + hunts * foe.health - (resents * foe.lull) / TICK_RATE;
    if (cost >= least) continue;
    least = cost;
    best = foe;
  }
  return best;
}

/** @param {Fighter} bot @param {Fighter} foe @param {number} gap @param {boolean} isOpen @param {number} mood */
function footwork(bot, foe, gap, isOpen, mood) {
  const [dx, dy] = [foe.x - bot.x, foe.y - bot.y];
  if (gap > SPARRING_RANGE + 600 || foe.action === DAZED) return [dx, dy];
  if (!isOpen || (bot.cooldown > 16 && gap < SPARRING_RANGE)) return [-dx, -dy];
  if (mood % 4 !== 0 && gap > REACH - 400) return [dx, dy];
  return mood & 64 ? [-dy, dx] : [dy, -dx];
}
