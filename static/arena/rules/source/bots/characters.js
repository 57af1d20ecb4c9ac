/** A bot's character is its level, bent by a temper that the seed deals. */

import { roll, STREAMS } from "../maths.js";

/** @import {Fighter, State} from "../state.js" */
/** @typedef {(typeof LEVELS)[number] & {hunts: number}} Character */

/**
 * Easy, normal and hard. A bot decides once in `every` turns and holds its buttons in between. `resents` is how much
 * nearer a foe seems for each second that it has avoided the fight. The rest are percent chances.
 */
const LEVELS = [
  {
    every: 4,
    attacks: 20,
    casts: 20,
    defends: 8,
    evades: 10,
    smashes: 5,
    feints: 0,
    dawdles: 32,
    heeds: 45,
    fetches: 20,
    resents: 0,
  },
  {
    every: 2,
    attacks: 45,
    casts: 35,
    defends: 30,
    evades: 25,
    smashes: 20,
    feints: 15,
    dawdles: 14,
    heeds: 80,
    fetches: 60,
    resents: 160,
  },
  {
    every: 1,
    attacks: 60,
    casts: 50,
    defends: 68,
    evades: 40,
    smashes: 35,
    feints: 60,
    dawdles: 3,
    heeds: 100,
    fetches: 90,
    resents: 480,
  },
];

/** Percent of the level's own chances. `hunts` is how much further a foe seems for each point of health. */
const TEMPERS = [
  { name: "brawler", attacks: 140, defends: 85, fetches: 80, hunts: 0 },
  { name: "sentry", attacks: 75, defends: 120, fetches: 90, hunts: -4 },
  { name: "hunter", attacks: 100, defends: 100, fetches: 80, hunts: 10 },
  { name: "magpie", attacks: 90, defends: 100, fetches: 150, hunts: 0 },
];

const CHARACTERS = LEVELS.map((level) =>
  TEMPERS.map(({ attacks, defends, fetches, hunts }) => ({
    ...level,
    attacks: (level.attacks * attacks) / 100,
    defends: (level.defends * defends) / 100,
    fetches: (level.fetches * fetches) / 100,
    hunts,
  })),
);

/** @param {State} state @param {Fighter} bot */
function temperIndex(state, bot) {
  return roll(state.seed, 0, STREAMS.temper + bot.slot) % TEMPERS.length;
}

/** @param {State} state @param {Fighter} bot @returns {Character} */
export function characterOf(state, bot) {
  return CHARACTERS[bot.bot - 1][temperIndex(state, bot)];
}

/** @param {State} state @param {Fighter} fighter */
export function temperOf(state, fighter) {
  return fighter.bot ? TEMPERS[temperIndex(state, fighter)].name : null;
}
