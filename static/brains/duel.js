/** Plays a round in which some slots are brains, and keeps what their reports need. Its caller runs the sandboxes. */

import { isTurn, luckOf, viewFor } from "./turns.js";

/** @import {Rules, Setup, State} from "../arena/rules/types.js" */
/**
 * @typedef {{line: number, message: string, isFatal: boolean}} Fault a fatal one forfeits
 * @typedef {number | Fault} Answer a number is the input byte
 * @typedef {{tick: number, lost: number, to: string, doing: string}} Wound
 * @typedef {{wounds: Wound[], faults: (Fault & {tick: number})[], health: number}} Story one slot's
 */

const FORFEIT = 255;

export class Duel {
  /** @type {number[][]} */
  log = [];
  #rules;
  #state;
  #slots;
  #held;
  #given;
  /** @type {Story[]} */
  #stories;
  /** The health that each pet had lost by the last turn. */
  #lost;

  /** @param {Rules} rules @param {Setup} setup @param {number[]} slots the brains' @param {number[][]} given the others' log */
  constructor(rules, setup, slots, given = []) {
    this.#rules = rules;
    this.#state = rules.createState(setup);
    this.#slots = slots;
    this.#given = given.toReversed();
    this.#held = new Uint8Array(setup.fighters.length);
    this.#stories = setup.fighters.map(() => ({ wounds: [], faults: [], health: 0 }));
    this.#lost = setup.fighters.map(() => 0);
    this.lucks = slots.map((slot) => luckOf(setup.seed, slot));
  }

  /**
   * Takes the answers to the last views, and plays on to the next turn.
   * @param {(Answer | null)[]} answers in the order of the brains' slots
   * @returns {string[]} each brain's view, which is "" if it is not asked. None once the round is over
   */
  advance(answers) {
    const [rules, state, held] = [this.#rules, this.#state, this.#held];
    for (const [index, answer] of answers.entries())
      if (answer !== null) this.#take(this.#slots[index], answer);
    do {
      while ((this.#given.at(-1)?.[0] ?? Infinity) <= state.tick) {
        const [, slot, bits] = /** @type {number[]} */ (this.#given.pop());
        held[slot] = bits;
      }
      rules.step(state, held);
    } while (!state.over && !isTurn(rules, state));
    this.#noteWounds();
    return state.over ? [] : this.#slots.map((slot) => viewFor(rules, state, slot));
  }

  result() {
    const { fighters } = this.#rules.scene(this.#state);
    const stories = this.#stories.map((story, slot) => ({ ...story, health: fighters[slot].health }));
    return { outcome: this.#rules.outcome(this.#state), log: this.log, stories };
  }

  /** @param {number} slot @param {Answer} answer */
  #take(slot, answer) {
    const { tick } = this.#state;
    if (typeof answer !== "number") this.#stories[slot].faults.push({ ...answer, tick });
    const bits = typeof answer === "number" ? answer : answer.isFatal ? FORFEIT : 0;
    if (bits !== this.#held[slot]) this.log.push([tick, slot, bits]);
    this.#held[slot] = bits;
  }

  #noteWounds() {
    const state = /** @type {State & {fighters: {lost: number}[]}} */ (this.#state);
    const isHurt = state.fighters.some(({ lost }, slot) => lost > this.#lost[slot]);
    if (!isHurt) return;
    for (const [slot, { wounds }] of this.#rules.scene(state).fighters.entries()) {
      const lost = wounds.lost - this.#lost[slot];
      const doing = keysOf(this.#rules, this.#held[slot]);
      if (lost > 0) this.#stories[slot].wounds.push({ tick: state.tick, lost, to: wounds.last, doing });
      this.#lost[slot] = wounds.lost;
    }
  }
}

/** @param {Rules} rules @param {number} bits */
function keysOf({ BUTTONS }, bits) {
  const names = /** @type {const} */ (["attack", "dash", "guard", "special"]);
  return names.filter((name) => bits & (BUTTONS[name] ?? 0)).join("+") || "nothing";
}
