/** Notices a device that cannot draw the fight smoothly, so that it can be given fewer pixels. */

/** Longer than this, a frame has missed at least one refresh of a 60 Hz screen. */
const SLOW_FRAME_MS = 25;
/** A longer gap is a hidden tab or a pause, and says nothing of the device. */
const LONGEST_FRAME_MS = 500;
/** By how much the time in slow frames must outweigh the time in quick ones. */
const PATIENCE_MS = 1000;

export class Pace {
  isSlow = false;
  #slowForMs = 0;

  /** @param {number} elapsedMs since the last frame @returns {boolean} whether it has just turned out to be slow */
  note(elapsedMs) {
    if (elapsedMs <= LONGEST_FRAME_MS) {
      this.#slowForMs = Math.max(0, this.#slowForMs + (elapsedMs > SLOW_FRAME_MS ? elapsedMs : -elapsedMs));
    }
    if (this.isSlow) return false;
    this.isSlow = this.#slowForMs > PATIENCE_MS;
    return this.isSlow;
  }
}
