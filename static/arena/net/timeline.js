/**
 * For watchers. Plays snapshots back a little late, so that there are always two to draw between.
 *
 *     snapshots   ●────●────●────●────●          newest that can have arrived
 *                           └─▲──┘    │
 *                         playhead ◄──┘ about 100 ms, and more on a jittery line
 */

import { blend } from "../rules/blend.js";

/** @import {Scene} from "../rules/types.js" */

const SHORTEST_DELAY_MS = 100;
const LONGEST_DELAY_MS = 300;
const SNAPSHOT_GAP_MS = 50;
const ARRIVALS_KEPT = 40;
/** The playhead catches up by running fast or slow. Only after a gap this long does it jump. */
const JUMP_TICKS = 60;

export class Timeline {
  #msPerTick;
  /** @type {Scene[]} */
  #scenes = [];
  #playhead = 0;
  #playedAt = 0;
  /** For each recent snapshot, the local time of tick 0 if it had come with no delay. @type {number[]} */
  #arrivals = [];

  /** @param {number} msPerTick */
  constructor(msPerTick) {
    this.#msPerTick = msPerTick;
  }

  /** @param {Scene} scene @param {number} now */
  add(scene, now) {
    this.#scenes = [...this.#scenes.filter(({ tick }) => tick < scene.tick).slice(-ARRIVALS_KEPT), scene];
    this.#arrivals = [...this.#arrivals.slice(1 - ARRIVALS_KEPT), now - scene.tick * this.#msPerTick];
  }

  /** @param {number} now @returns {Scene | null} */
  scene(now) {
    if (this.#scenes.length === 0) return null;
    this.#advance(now);
    const scenes = this.#scenes;
    this.#playhead = clamp(this.#playhead, scenes[0].tick, scenes[scenes.length - 1].tick);
    while (scenes.length > 1 && scenes[1].tick < this.#playhead) scenes.shift();
    const [from, to = from] = scenes;
    return blend(from, to, to === from ? 1 : (this.#playhead - from.tick) / (to.tick - from.tick));
  }

  /** @param {number} now */
  #advance(now) {
    const passed = (now - this.#playedAt) / this.#msPerTick;
    this.#playedAt = now;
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
