/** How a bot answers a wind-up or a warning. It rolls once for each, so that it misses some altogether. */

import { isFoe } from "../body.js";
import { BODY_RADIUS, DASH, DASH_COST, GUARD, LUNGE_TICKS, REACH, WINDING_UP } from "../constants.js";
import { itemOf } from "../items.js";
import { distance, isWithin, roll, STREAMS } from "../maths.js";
import { isReflecting, moveShapes } from "../moves/index.js";
import { nearestOn } from "../shapes.js";
import { LATE_TICKS } from "../sight.js";
import { heading } from "./steering.js";

/** @import {Fighter, State} from "../state.js" */
/** @import {Character} from "./characters.js" */

const THREAT_RANGE = REACH + 800;

/** @param {State} state @param {Fighter} bot @param {Character} character @returns {number} an input, or 0 */
export function defend(state, bot, character) {
  if (isReflecting(bot) || itemOf(bot)?.absorbs) return 0;
  const { fighters } = state;
  for (let offset = 1; offset < fighters.length; offset++) {
    const foe = fighters[(bot.slot + offset) % fighters.length];
    if (!isFoe(bot, foe)) continue;
    const answer = answerMove(state, bot, foe, character) || answerAttack(state, bot, foe, character);
    if (answer) return answer;
  }
  return 0;
}

/** @param {State} state @param {Fighter} bot @param {number} threat the tick at which it began, or will end */
function chanceAgainst(state, bot, threat) {
  return roll(~state.seed, threat, STREAMS.decision + bot.slot) % 100;
}

/** @param {State} state @param {Fighter} bot @param {Fighter} foe @param {Character} character */
function answerAttack(state, bot, foe, { defends }) {
  const landsIn = foe.timer + LUNGE_TICKS - LATE_TICKS;
  if (foe.action !== WINDING_UP || landsIn < 1 || !isWithin(foe, bot.x, bot.y, THREAT_RANGE)) return 0;
  const isAimedHere = (bot.x - foe.x) * foe.faceX + (bot.y - foe.y) * foe.faceY > 0;
  // The more that a foe has bluffed, the less its wind-up is believed.
  const believes = foe.isRushing ? defends : defends / (1 + foe.bluffs);
  if (!isAimedHere || chanceAgainst(state, bot, state.tick + foe.timer) >= believes) return 0;
  // Its own blow is about to land first, so it trades.
  if (bot.action === WINDING_UP && bot.timer + LUNGE_TICKS + 8 < landsIn) return 0;
  if (!bot.winded && !itemOf(foe)?.swing?.breaksGuard) return GUARD;
  return getAway(bot, bot.x - foe.x, bot.y - foe.y, true);
}

/** @param {State} state @param {Fighter} bot @param {Fighter} foe @param {Character} character */
function answerMove(state, bot, foe, { evades }) {
  if (foe.moveAge === 0) return 0;
  const chance = chanceAgainst(state, bot, state.tick - foe.moveAge);
  if (chance >= evades) return 0;
  for (const shape of moveShapes(state, foe)) {
    const core = nearestOn(shape, bot);
    if (!shape.isWarning || !shape.danger || distance(core, bot) > shape.radius + BODY_RADIUS + 150) continue;
    if (shape.danger === "blockable" && !bot.winded) return GUARD;
    const [alongX, alongY] = [shape.toX - shape.x, shape.toY - shape.y];
    // Out of a line, on the side nearer the centre. Out of a circle, straight away from its middle.
    const side = alongY * bot.x - alongX * bot.y > 0 ? 1 : -1;
    const [x, y] = alongX || alongY ? [-alongY * side, alongX * side] : [bot.x - core.x, bot.y - core.y];
    return getAway(bot, x || y ? x : -bot.x, x || y ? y : -bot.y, shape.progress > 0.15);
  }
  return 0;
}

/** @param {Fighter} bot @param {number} x @param {number} y @param {boolean} isUrgent */
function getAway(bot, x, y, isUrgent) {
  return heading(x, y) | (isUrgent && bot.energy >= DASH_COST && !(bot.held & DASH) ? DASH : 0);
}
