/** Plays trials for `benchmarks.gauntlet`, under Node or QuickJS. */

import { dice } from "../dice.js";
import { Newcomer, Person } from "../people.js";
import { veteran } from "./veteran.js";

/** @import {Rules, Setup, TrialResult} from "../../static/arena/rules/types.js" */
/** @import {Style} from "./veteran.js" */
/**
 * @typedef {object} Job
 * @property {Setup} setup
 * @property {boolean} isFixed a daily's seed and move are given. A stage is played with every move and many seeds
 * @property {number} beginnerRounds with each move
 * @property {number} veteranRounds with each move
 * @property {number} mostTries with each move
 */

const BEGINNER_LOOKS_EVERY = 30;
/** Five starters have five different moves, so a star that any four of the eight can earn is within their reach. */
const MOVES_A_STAR = 4;
/** @type {Style[]} */
const STYLES = [
  {},
  { waits: true },
  { herds: true },
  { fetches: true },
  { dodges: true, flees: true },
  { fetches: true, abstains: true },
  { flees: true },
];

/** @param {Rules} rules @param {Setup} setup @param {string | undefined} move @param {number} seed @returns {Setup} */
function varied(rules, setup, move, seed) {
  const [own, ...others] = setup.fighters;
  const mixed = Math.floor(dice(seed * 8 + (rules.MOVES ?? []).indexOf(move ?? ""))() * 2 ** 32);
  return { ...setup, seed: mixed, fighters: [{ ...own, move }, ...others] };
}

/** @param {Rules} rules @param {Setup} setup @param {(state: import("../../static/arena/rules/types.js").State) => number} decide */
function playOut(rules, setup, decide) {
  const state = rules.createState(setup);
  const inputs = new Uint8Array(setup.fighters.length);
  for (; !state.over; rules.step(state, inputs)) inputs[0] = decide(state);
  return /** @type {TrialResult} */ (rules.outcome(state).trial);
}

/** @param {Rules} rules @param {Setup} setup @param {number} [late] ticks into the fight before its first key */
function asBeginner(rules, setup, late = 0) {
  const beginner = new Newcomer(rules, 0);
  let bits = 0;
  return playOut(rules, setup, (state) => {
    if (state.tick % BEGINNER_LOOKS_EVERY === 0) bits = beginner.look(rules.scene(state));
    return state.tick < rules.COUNTDOWN_TICKS + late ? 0 : bits;
  });
}

/** A player alone applies its own keys, so it has no lag on top of its reaction. @param {Rules} rules @param {Setup} setup @param {Style} style @param {number} seed */
function asVeteran(rules, setup, style, seed) {
  const person = new Person(rules, veteran(style, 0), 0, dice(seed));
  const allowed = style.abstains ? ~(rules.BUTTONS.special ?? 0) : ~0;
  return playOut(rules, setup, (state) => person.look(rules.scene(state)) & allowed);
}

/** @param {number} rounds @param {(round: number) => TrialResult} play */
function shareWon(rounds, play) {
  const results = Array.from({ length: rounds }, (_, round) => play(round));
  return results.filter(({ stars }) => stars[0]).length / Math.max(1, rounds);
}

/** @param {Rules} rules @param {Job} job */
export function play(rules, { setup, isFixed, beginnerRounds, veteranRounds, mostTries }) {
  const moves = isFixed ? [setup.fighters[0].move] : (rules.MOVES ?? []);
  /** @param {string | undefined} move @param {number} round */
  const setupFor = (move, round) => (isFixed ? setup : varied(rules, setup, move, round));
  const needed = [
    moves.length,
    ...(setup.trial?.goals ?? []).map(() => Math.min(moves.length, MOVES_A_STAR)),
  ];
  /** For each star, the moves that have earned it. */
  const earned = needed.map(() => new Set());
  /** @param {string | undefined} move @param {TrialResult} result */
  const note = (move, result) => {
    for (const [star, isEarned] of result.stars.entries()) if (isEarned) earned[star].add(move);
    return result;
  };
  const beginner = moves.map((move) =>
    shareWon(beginnerRounds, (round) => asBeginner(rules, setupFor(move, round), isFixed ? 3 * round : 0)),
  );
  const veterans = moves.map((move) =>
    shareWon(veteranRounds, (round) => note(move, asVeteran(rules, setupFor(move, round), STYLES[0], round))),
  );
  let tries = 0;
  for (let round = 0; round < mostTries; round++) {
    for (const move of moves) {
      if (earned.every((by, star) => by.size >= needed[star] || by.has(move))) continue;
      note(
        move,
        asVeteran(rules, setupFor(move, veteranRounds + round), STYLES[round % STYLES.length], round),
      );
      tries++;
    }
  }
  return { beginner, veteran: veterans, earnedBy: earned.map((by) => by.size), needed, tries };
}
