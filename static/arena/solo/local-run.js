/** A run that plays in this browser alone, as practice does. It pauses whenever the page does. */

import { Playback } from "../render/playback.js";

/** @import {Rules} from "../rules/types.js" */
/** @import {Fight, Listener} from "./types.js" */

export class LocalRun {
  /** @type {import("../rules/types.js").Outcome | null} */
  outcome = null;
  /** Each is a tick, and the bits held from then on. @type {number[][]} */
  presses = [];
  #rules;
  #listener;
  #inputs;
  #playback;

  /** @param {Rules} rules @param {Pick<Fight, "setup" | "cast">} fight @param {Listener} listener */
  constructor(rules, { setup, cast }, listener) {
    this.#rules = rules;
    this.#listener = listener;
    this.#inputs = new Uint8Array(cast.length);
    this.#playback = new Playback(rules, setup, (tick) => {
      const [bits] = this.#inputs;
      if (bits !== (this.presses.at(-1)?.[1] ?? 0)) this.presses.push([tick, bits]);
      return this.#inputs;
    });
    listener.started(cast);
  }

  /** @param {number} bits */
  press(bits) {
    // All four directions cancel out, and with every button they would be a forfeit.
    this.#inputs[0] = bits === 255 ? 240 : bits;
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
