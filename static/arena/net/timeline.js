/**
 * Plays snapshots back a little late, so that there are always two to draw between.
 *
 *     snapshots   ●────●────●────●────●          newest that can have arrived
 *                           └─▲──┘    │
 *                         playhead ◄──┘ about 100 ms, and more on a jittery line
 */

/** @import {State} from "../stage/types.js" */

const SHORTEST_DELAY_MS = 100;
const LONGEST_DELAY_MS = 300;
const SNAPSHOT_GAP_MS = 50;
const ARRIVALS_KEPT = 40;
/** The playhead catches up by running fast or slow. Only after a gap this long does it jump. */
const JUMP_TICKS = 60;

export class Timeline {
  #msPerTick;
  #states;
  #playhead;
  #playedAt = 0;
  /** For each recent snapshot, the local time of tick 0 if it had come with no delay. @type {number[]} */
  #arrivals = [];

  /** @param {State} shown what is on screen until snapshots come @param {number} msPerTick */
  constructor(shown, msPerTick) {
    this.#msPerTick = msPerTick;
    this.#states = [shown];
    this.#playhead = shown.tick;
  }

  /** @param {State} state @param {number} now */
  add(state, now) {
    // A new host can start a little before what the old one last showed.
    this.#states = [...this.#states.filter(({ tick }) => tick < state.tick).slice(-ARRIVALS_KEPT), state];
    this.#arrivals = [...this.#arrivals.slice(1 - ARRIVALS_KEPT), now - state.tick * this.#msPerTick];
  }

  /** @param {number} now */
  at(now) {
    this.#advance(now);
    const states = this.#states;
    this.#playhead = clamp(this.#playhead, states[0].tick, states[states.length - 1].tick);
    while (states.length > 1 && states[1].tick < this.#playhead) states.shift();
    const [from, to = from] = states;
    return { from, to, alpha: to === from ? 1 : (this.#playhead - from.tick) / (to.tick - from.tick) };
  }

  /** @param {number} now */
  #advance(now) {
    const passed = (now - this.#playedAt) / this.#msPerTick;
    this.#playedAt = now;
    if (this.#arrivals.length === 0) return;
    const sorted = [...this.#arrivals].sort((one, other) => one - other);
    const jitter = sorted[Math.floor(sorted.length * 0.9)] - sorted[0];
    const delay = clamp(SNAPSHOT_GAP_MS + jitter, SHORTEST_DELAY_MS, LONGEST_DELAY_MS);
    const wanted = (now - sorted[0] - delay) / this.#msPerTick;
    const behind = wanted - (this.#playhead + passed);
    if (Math.abs(behind) > JUMP_TICKS) this.#playhead = wanted;
    else this.#playhead += passed * clamp(1 + behind / 20, 0.5, 1.5);
  }
}

/** @param {number} value @param {number} lowest @param {number} highest */
function clamp(value, lowest, highest) {
  return Math.min(highest, Math.max(lowest, value));
}
