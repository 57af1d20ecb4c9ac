/**
 * Works out at which of the host's ticks a key pressed now would be applied.
 *
 *     here   ──snapshot arrives──── now, a key is pressed
 *             ╱                        ╲
 *     host   ●───────────────────────────● applied
 *            └── time since it arrived + the loop ──┘
 *
 * Both parts are averages, so that one late frame does not jerk the whole picture.
 */

const ARRIVAL_WEIGHT = 0.1;
const LOOP_WEIGHT = 0.15;
/** One sample counts as at most this far from its average. */
const LARGEST_PULL_TICKS = 4;
/** Past this the host has paused or leapt, and the average starts again. */
const LEAP_TICKS = 30;
/** Bad luck only ever lengthens a loop, so one that is this much shorter proves the average wrong. */
const DISPROOF_TICKS = 8;

export class HostClock {
  #msPerTick;
  /** The tick of a snapshot that would arrive at time 0. @type {number | null} */
  #offset = null;
  #loop = 0;
  #loopsMeasured = 0;

  /** @param {number} tickRate */
  constructor(tickRate) {
    this.#msPerTick = 1000 / tickRate;
  }

  /** @param {number} now @returns {number} not a whole number, and 0 until a snapshot has come */
  tickAt(now) {
    return this.#offset === null ? 0 : now / this.#msPerTick + this.#offset + this.#loop;
  }

  /** @param {number} tick of the snapshot @param {number} now @param {number} likelyLoopMs */
  noteArrival(tick, now, likelyLoopMs) {
    const sample = tick - now / this.#msPerTick;
    const isLeap = this.#offset === null || Math.abs(sample - this.#offset) > LEAP_TICKS;
    this.#offset = isLeap ? sample : towards(this.#offset ?? 0, sample, ARRIVAL_WEIGHT);
    if (this.#loopsMeasured === 0) this.#loop = likelyLoopMs / this.#msPerTick;
  }

  /** @param {number} pressedAt @param {number} tick at which the host applied it */
  noteApplied(pressedAt, tick) {
    // On average an input arrives in the middle of its tick.
    const sample = this.#loop + tick + 0.5 - this.tickAt(pressedAt);
    const weight = Math.max(LOOP_WEIGHT, 1 / ++this.#loopsMeasured);
    const isDisproved = sample < this.#loop - DISPROOF_TICKS;
    this.#loop = Math.max(0, isDisproved ? sample : towards(this.#loop, sample, weight));
  }
}

/** @param {number} average @param {number} sample @param {number} weight */
function towards(average, sample, weight) {
  return average + weight * Math.min(LARGEST_PULL_TICKS, Math.max(-LARGEST_PULL_TICKS, sample - average));
}
