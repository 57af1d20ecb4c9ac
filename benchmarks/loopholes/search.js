/** Breeds fixed patterns against one goal. The same seed gives the same patterns, generation by generation. */

import { play } from "../balance.js";
import { dice } from "../dice.js";
import { SCRIPTS } from "../scripts.js";
import { FOUND } from "./found.js";
import { following, WAYS } from "./patterns.js";

/** @import {Rules} from "../../static/arena/rules/types.js" */
/** @import {Entry} from "../balance.js" */
/** @import {Pattern} from "./patterns.js" */
/** @typedef {{pattern: Pattern, wins: number[], rounds: number}} Candidate `wins` is by rival, out of `rounds` each */

const stats = { power: 50, speed: 50, defense: 50, stamina: 50 };
const HARD = { stats, bot: 3 };
const RIVALS = ["mash", "react", "turtle", "hit_and_run", "camp", "wait", "feint", "call_the_bluff"];
/** The sets of rivals. A pattern is as good as its share of wins against the set that does best. @type {Record<string, Entry[][]>} */
export const GOALS = {
  bot: [[HARD]],
  crowd: [Array(7).fill(HARD)],
  everyone: RIVALS.map((script) => [{ stats, bot: 0, script: SCRIPTS[script] }]),
};

const KEYS = ["", "", "attack", "attack", "dash", "guard", "dash+attack", "guard+attack"];
const MOST_STEPS = 6;
const PARENTS = 6;
const CHILDREN = 24;
/** The better half of a generation plays on, with this many more rounds, so that little time goes on poor patterns. */
const HEATS = [10, 20, 40];

export class Search {
  /** From the best. @type {Candidate[]} */
  parents = [];
  rounds = 0;
  patterns = 0;

  /** @param {Rules} rules @param {string} goal @param {number} seed */
  constructor(rules, goal, seed) {
    this.rules = rules;
    this.rivals = GOALS[goal];
    this.random = dice(seed);
  }

  breed() {
    const first = this.patterns === 0 ? Object.values(FOUND) : [];
    const born = Array.from({ length: CHILDREN }, (_, index) =>
      this.parents.length && index % 8 ? this.#mutate(this.#pick(this.parents).pattern) : this.#invent(),
    );
    let field = [...first, ...born].map((pattern) => this.#enter(pattern));
    this.patterns += field.length;
    for (const rounds of HEATS) {
      for (const each of field) this.#try(each, rounds);
      field = best(field, field.length / 2);
    }
    // Parents play on too, so that none keeps its place by luck.
    for (const each of this.parents) this.#try(each, HEATS[0]);
    this.parents = best([...this.parents, ...field], PARENTS);
  }

  /** The best parent by rounds that played no part in choosing it. @param {number} rounds */
  champion(rounds) {
    const retried = this.parents.map(({ pattern }) => this.#try(this.#enter(pattern), rounds / 4));
    const winner = this.#try(this.#enter(best(retried, 1)[0].pattern), rounds);
    return { pattern: winner.pattern, wins: shareOf(winner) };
  }

  /** @param {Pattern} pattern @returns {Candidate} */
  #enter(pattern) {
    return { pattern, wins: this.rivals.map(() => 0), rounds: 0 };
  }

  /** @param {Candidate} candidate @param {number} rounds */
  #try(candidate, rounds) {
    const own = { stats, bot: 0, script: following(candidate.pattern) };
    for (const [index, rivals] of this.rivals.entries()) {
      const seeds = Array.from({ length: rounds }, () => Math.floor(this.random() * 2 ** 32));
      for (const [winner] of play(this.rules, { fighters: [own, ...rivals], seeds, sameMove: false })) {
        candidate.wins[index] += winner === null ? 0.5 : Number(winner === 0);
      }
      this.rounds += rounds;
    }
    candidate.rounds += rounds;
    return candidate;
  }

  /** @template T @param {T[]} choices */
  #pick(choices) {
    return choices[Math.floor(this.random() * choices.length)];
  }

  /** @param {number} low @param {number} high */
  #between(low, high) {
    return Math.round(10 * (low + this.random() * (high - low))) / 10;
  }

  /** @returns {Pattern["steps"][number]} */
  #step() {
    return [Math.round(this.#between(1, 12)), this.#pick(["toward", ...Object.keys(WAYS)]), this.#pick(KEYS)];
  }

  /** @returns {Pattern} */
  #invent() {
    return {
      steps: Array.from({ length: Math.round(this.#between(1, MOST_STEPS)) }, () => this.#step()),
      approach: this.#pick(["toward", ...Object.keys(WAYS)]),
      starts: this.#between(0.8, 3),
      saves: this.#pick([0, this.#between(0, 1)]),
      fetches: this.#between(0, 6),
    };
  }

  /** @param {Pattern} parent @returns {Pattern} */
  #mutate(parent) {
    const [other, fresh] = [this.#invent(), this.#step()];
    const steps = parent.steps.map((step) => /** @type {typeof step} */ ([...step]));
    const at = Math.floor(this.random() * steps.length);
    const child = { ...parent, steps };
    const trait = this.#pick(/** @type {const} */ (["approach", "starts", "saves", "fetches"]));
    const lengthen = () => steps[at].splice(0, 1, Math.max(1, steps[at][0] + this.#pick([-2, -1, 1, 2])));
    this.#pick([
      lengthen,
      lengthen,
      () => steps[at].splice(1, 1, fresh[1]),
      () => steps[at].splice(2, 1, fresh[2]),
      () => steps.length < MOST_STEPS && steps.splice(at, 0, fresh),
      () => steps.length > 1 && steps.splice(at, 1),
      () => Object.assign(child, { [trait]: other[trait] }),
    ])();
    return this.random() < 0.4 ? this.#mutate(child) : child;
  }
}

/** @param {Candidate} candidate */
const shareOf = ({ wins, rounds }) => Math.min(...wins) / rounds;

/** A few rounds say less, so they count for less. @param {Candidate[]} field @param {number} count */
function best(field, count) {
  const worth = (/** @type {Candidate} */ each) => shareOf(each) * (1 - 1 / Math.sqrt(each.rounds));
  return field.toSorted((one, other) => worth(other) - worth(one)).slice(0, count);
}
