/** How a bot answers a wind-up or a warning. It rolls once for each, so that it misses some altogether. */

import { isFoe } from "../body.js";
import {
  BODY_RADIUS,
  DASH,
  DASH_COST,
  GUARD,
  LUNGE_TICKS,
  REACH,
  STRIKE_TICKS,
  STRIKING,
  WIND_UP_TICKS,
  WINDING_UP,
} from "../constants.js";
import { itemOf } from "../items.js";
import { distance, isWithin, roll, STREAMS } from "../maths.js";
import { isReflecting, moveShapes } from "../moves/index.js";
import { nearestOn } from "../shapes.js";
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

/** @param {State} state @param {Fighter} bot @param {number} startedAt the tick at which the threat began */
function chanceAgainst(state, bot, startedAt) {
  return roll(~state.seed, startedAt, STREAMS.decision + bot.slot) % 100;
}

/** @param {State} state @param {Fighter} bot @param {Fighter} foe @param {Character} character */
function answerAttack(state, bot, foe, { reflex, defends }) {
  const isLunging = foe.action === STRIKING && foe.timer > STRIKE_TICKS - LUNGE_TICKS;
  if ((foe.action !== WINDING_UP && !isLunging) || !isWithin(foe, bot.x, bot.y, THREAT_RANGE)) return 0;
  if (isLunging) return bot.held & GUARD;
  const age = WIND_UP_TICKS - foe.timer;
  const isAimedHere = (bot.x - foe.x) * foe.faceX + (bot.y - foe.y) * foe.faceY > 0;
  if (age < reflex || !isAimedHere || chanceAgainst(state, bot, state.tick - age) >= defends) return 0;
  // Its own blow is about to land first, so it trades.
  if (bot.action === WINDING_UP && bot.timer + 8 < foe.timer) return 0;
  if (!bot.winded && !itemOf(foe)?.swing?.breaksGuard) return GUARD;
  return getAway(bot, bot.x - foe.x, bot.y - foe.y, true);
}

/** @param {State} state @param {Fighter} bot @param {Fighter} foe @param {Character} character */
function answerMove(state, bot, foe, { reflex, evades }) {
  if (foe.moveAge < reflex) return 0;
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
    return getAway(bot, x || y ? x : -bot.x, x || y ? y : -bot.y, shape.progress > 0.6);
  }
  return 0;
}

/** @param {Fighter} bot @param {number} x @param {number} y @param {boolean} isUrgent */
function getAway(bot, x, y, isUrgent) {
  return heading(x, y) | (isUrgent && bot.energy >= DASH_COST && !(bot.held & DASH) ? DASH : 0);
}
