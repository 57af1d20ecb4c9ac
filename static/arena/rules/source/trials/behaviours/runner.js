import { length, resize } from "../../maths.js";
import { zoneRadius } from "../../zone.js";

/** @import {Fighter, State} from "../../state.js" */

const SHY_OF = 3400;
const EDGE = 1300;

/** Away from a foe, and along the zone's edge once it gets there. @param {State} state @param {Fighter} bot @param {Fighter} foe @returns {[number, number]} */
export function wayOut(state, bot, foe) {
  const away = resize(bot.x - foe.x, bot.y - foe.y, 1000);
  const past = length(bot.x, bot.y) - (zoneRadius(state) - EDGE);
  if (past < 0) return [away.x, away.y];
  const side = away.y * bot.x - away.x * bot.y > 0 ? 1 : -1;
  const [along, home] = [resize(-bot.y * side, bot.x * side, 1000), resize(-bot.x, -bot.y, past)];
  return [along.x + home.x, along.y + home.y];
}

/** Runs away, and never fights. @type {import("./index.js").Behaviour} */
export default {
  name: "runner",
  input: (state, bot, { foe, gap, go }) =>
    gap < SHY_OF ? go(...wayOut(state, bot, foe)) : go(-bot.x, -bot.y),
};
