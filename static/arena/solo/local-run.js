/** A run that is not recorded. It plays in this browser alone, as practice does. */

import { Playback } from "../render/playback.js";

/** @import {Rules} from "../rules/types.js" */
/** @import {Fight, Listener} from "./types.js" */

export class LocalRun {
  /** @type {import("../rules/types.js").Outcome | null} */
  outcome = null;
  #rules;
  #listener;
  #inputs;
  #playback;

  /** @param {Rules} rules @param {Fight} fight @param {Listener} listener */
  constructor(rules, { setup, cast, daily }, listener) {
    const seed = daily ? setup.seed : crypto.getRandomValues(new Uint32Array(1))[0];
    this.#rules = rules;
    this.#listener = listener;
    this.#inputs = new Uint8Array(cast.length);
    this.#playback = new Playback(rules, { ...setup, seed }, () => this.#inputs);
    listener.started(cast);
  }

  /** @param {number} bits */
  press(bits) {
    this.#inputs[0] = bits;
  }

  /** It pauses in a hidden tab. */
  beat() {}

  /** @param {number} _now @param {number} elapsedMs */
  scene(_now, elapsedMs) {
    this.#playback.advance(elapsedMs);
    const { scene } = this.#playback;
    if (scene.over && !this.outcome) {
      this.outcome = this.#playback.outcome;
      const { stars = [], score = 0 } = this.outcome.trial ?? {};
      const seconds = (scene.tick - this.#rules.COUNTDOWN_TICKS) / this.#rules.TICK_RATE;
      this.#listener.judged({ stars, score, seconds });
    }
    return scene;
  }

  stop() {}
}
