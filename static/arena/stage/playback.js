/** Runs the rules in this page alone, at their fixed rate whatever the screen's. */

/** @import {Rules, State} from "./types.js" */

/** After a longer pause, such as a hidden tab, the round carries on from where it was. */
const LONGEST_FRAME_MS = 250;

export class Playback {
  /** How far the clock has run into the next tick, from 0 to 1. */
  alpha = 0;

  /** @param {Rules} rules @param {State} state @param {(tick: number) => ArrayLike<number>} inputsAt */
  constructor(rules, state, inputsAt) {
    this.rules = rules;
    this.inputsAt = inputsAt;
    this.state = state;
    this.previous = structuredClone(state);
  }

  /** @param {number} elapsedMs @param {number} speed 1 for real time */
  advance(elapsedMs, speed = 1) {
    this.alpha += (Math.min(elapsedMs, LONGEST_FRAME_MS) * speed * this.rules.TICK_RATE) / 1000;
    for (; this.alpha >= 1 && !this.state.over; this.alpha--) {
      if (this.alpha < 2) this.previous = structuredClone(this.state);
      this.rules.step(this.state, this.inputsAt(this.state.tick));
    }
    if (this.state.over) this.alpha = 1;
  }

  /** Runs on to `tick`, or to the end, at once. @param {number} tick */
  skipTo(tick) {
    while (!this.state.over && this.state.tick < tick)
      this.rules.step(this.state, this.inputsAt(this.state.tick));
    this.previous = structuredClone(this.state);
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
