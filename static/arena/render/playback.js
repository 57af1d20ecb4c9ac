/** Runs the rules in this page alone, at their fixed rate whatever the screen's. */

import { blend } from "../rules/blend.js";

/** @import {Rules, Setup} from "../rules/types.js" */

/** After a longer pause, such as a hidden tab, the round carries on from where it was. */
const LONGEST_FRAME_MS = 250;

export class Playback {
  #rules;
  #inputsAt;
  #state;
  #previous;
  /** How far the clock has run into the next tick, from 0 to 1. */
  #share = 0;

  /** @param {Rules} rules @param {Setup} setup @param {(tick: number) => ArrayLike<number>} inputsAt */
  constructor(rules, setup, inputsAt) {
    this.#rules = rules;
    this.#inputsAt = inputsAt;
    this.#state = rules.createState(setup);
    this.#previous = rules.scene(this.#state);
  }

  get scene() {
    return blend(this.#previous, this.#rules.scene(this.#state), this.#state.over ? 1 : this.#share);
  }

  get outcome() {
    return this.#rules.outcome(this.#state);
  }

  /** @param {number} elapsedMs @param {number} speed 1 for real time */
  advance(elapsedMs, speed = 1) {
    const state = this.#state;
    this.#share += (Math.min(elapsedMs, LONGEST_FRAME_MS) * speed * this.#rules.TICK_RATE) / 1000;
    for (; this.#share >= 1 && !state.over; this.#share--) {
      if (this.#share < 2) this.#previous = this.#rules.scene(state);
      this.#rules.step(state, this.#inputsAt(state.tick));
    }
  }

  /** Runs on to `tick`, or to the end, at once. @param {number} tick */
  skipTo(tick) {
    const state = this.#state;
    while (!state.over && state.tick < tick) this.#rules.step(state, this.#inputsAt(state.tick));
    this.#previous = this.#rules.scene(state);
  }
}

/** Calls `frame` before every paint. @param {(elapsedMs: number) => void} frame */
export function everyFrame(frame) {
  /** @type {number | null} */
  let last = null;
  /** @param {number} now */
  const run = (now) => {
    frame(now - (last ?? now));
    last = now;
    requestAnimationFrame(run);
  };
  requestAnimationFrame(run);
}
