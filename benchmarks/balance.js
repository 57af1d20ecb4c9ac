/** Plays batches of rounds for `benchmarks.balance`, under Node or QuickJS. */

import { dice } from "./dice.js";
import { Newcomer, Person } from "./people.js";
import { SCRIPTS } from "./scripts.js";

/** @import {Rules, Setup} from "../static/arena/rules/types.js" */
/** @typedef {Setup["fighters"][number] & {script?: string | import("./people.js").Script}} Entry a person with no script stands idle */

/** On top of their reaction, people see a loop of 140 ms late. */
const LOOP_TICKS = 8;

/**
 * The rounds go through the arenas in turn. A fighter with no move gets one by the seed.
 * @param {Rules} rules
 * @param {{fighters: Entry[], seeds: number[], sameMove: boolean}} batch
 * @returns {[winner: number | null, ticks: number][]}
 */
export function play(rules, { fighters, seeds, sameMove }) {
  const { MOVES = [], MAPS = [] } = rules;
  return seeds.map((seed, round) => {
    const random = dice(seed);
    const anyMove = () => MOVES[Math.floor(random() * MOVES.length)];
    const shared = sameMove ? anyMove() : undefined;
    const entries = fighters.map((entry) => ({ ...entry, move: entry.move ?? shared ?? anyMove() }));
    const state = rules.createState({ seed, map: MAPS[round % MAPS.length], fighters: entries });
    const people = fighters.flatMap(({ script }, slot) => {
      if (!script) return [];
      if (script === "newcomer") return [{ slot, person: new Newcomer(rules, slot) }];
      const plays = typeof script === "string" ? SCRIPTS[script] : script;
      return [
        {
          slot,
          person: /** @type {Pick<Person, "look">} */ (new Person(rules, plays, slot, random, LOOP_TICKS)),
        },
      ];
    });
    const inputs = new Uint8Array(fighters.length);
    for (let isWatched = people.length > 0; !state.over; rules.step(state, inputs)) {
      if (!isWatched) continue;
      const scene = rules.scene(state);
      for (const { slot, person } of people) inputs[slot] = person.look(scene);
      isWatched = people.some(({ slot }) => scene.fighters[slot].health > 0);
    }
    return [rules.outcome(state).winner, state.tick];
  });
}
