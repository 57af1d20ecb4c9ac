/** The table of behaviours: bots that do one thing, for a player to learn to answer. */

import { canCast } from "../actions.js";
import { ATTACK, DAZED, GUARD, REACH, SPECIAL } from "../constants.js";
import { distance, length, resize } from "../maths.js";
import { zoneRadius } from "../zone.js";

/** @import {Fighter, State} from "../state.js" */

/**
 * @typedef {object} View what a bot has in mind when it decides, which it does as often as its level allows
 * @property {Fighter} foe
 * @property {number} gap
 * @property {number} luck from 0 to 99
 * @property {(x: number, y: number) => number} go the direction bits for that way, round any hazard
 *
 * @typedef {{name: string, input: (state: State, bot: Fighter, view: View) => number}} Behaviour
 */

const KEEPS_OFF = 3000;

const SHY_OF = 3400;
const EDGE = 1300;

/** Away from a foe, and along the zone's edge once it gets there. @param {State} state @param {Fighter} bot @param {Fighter} foe @returns {[number, number]} */
function wayOut(state, bot, foe) {
  const away = resize(bot.x - foe.x, bot.y - foe.y, 1000);
  const past = length(bot.x, bot.y) - (zoneRadius(state) - EDGE);
  if (past < 0) return [away.x, away.y];
  const side = away.y * bot.x - away.x * bot.y > 0 ? 1 : -1;
  const [along, home] = [resize(-bot.y * side, bot.x * side, 1000), resize(-bot.x, -bot.y, past)];
  return [along.x + home.x, along.y + home.y];
}

const HEEL = 1500;

/** @type {Behaviour[]} */
export const BEHAVIOUR_TABLE = [
  // Stands still.
  { name: "dummy", input: () => 0 },
  // Walks up and attacks, and does nothing else. A guard always answers it.
  {
    name: "brute",
    input: (_, bot, { foe, gap, go }) => (gap < REACH ? ATTACK : go(foe.x - bot.x, foe.y - bot.y)),
  },
  // Guards whenever a foe is near, and attacks only one that is dazed. A dash breaks it open.
  {
    name: "turtle",
    input(_, bot, { foe, gap, go }) {
      const toFoe = go(foe.x - bot.x, foe.y - bot.y);
      if (gap > REACH + 600) return toFoe;
      return foe.action === DAZED ? ATTACK | toFoe : GUARD;
    },
  },
  // Keeps its distance and uses its signature move. It attacks only when it is cornered.
  {
    name: "sniper",
    input(state, bot, { foe, gap, luck, go }) {
      if (canCast(bot) && gap < KEEPS_OFF + 1200) return SPECIAL;
      if (gap < REACH && luck < 40) return ATTACK;
      if (gap < KEEPS_OFF) return go(...wayOut(state, bot, foe));
      return gap > KEEPS_OFF + 900 ? go(foe.x - bot.x, foe.y - bot.y) : 0;
    },
  },
  // Runs away, and never fights.
  {
    name: "runner",
    input: (state, bot, { foe, gap, go }) =>
      gap < SHY_OF ? go(...wayOut(state, bot, foe)) : go(-bot.x, -bot.y),
  },
  // Keeps near slot 0, and never fights.
  {
    name: "follower",
    input: ({ fighters: [leader] }, bot, { go }) =>
      distance(bot, leader) > HEEL ? go(leader.x - bot.x, leader.y - bot.y) : 0,
  },
];
export const BEHAVIOURS = BEHAVIOUR_TABLE.map(({ name }) => name);
