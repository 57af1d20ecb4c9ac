/** Simulated time. While a Clock runs, `performance.now()` is its time. */

export class Clock {
  now = 0;
  /** The soonest is last. @type {{at: number, action: () => void}[]} */
  #due = [];

  /** @param {number} at @param {() => void} action */
  at(at, action) {
    let index = this.#due.length;
    while (index > 0 && this.#due[index - 1].at <= at) index--;
    this.#due.splice(index, 0, { at, action });
  }

  /** @param {number} first @param {number} period @param {() => void} action */
  every(first, period, action) {
    this.at(first, () => {
      this.every(first + period, period, action);
      action();
    });
  }

  /** @param {() => boolean} isDone */
  runUntil(isDone) {
    Object.assign(globalThis, { performance: { now: () => this.now } });
    for (let next = this.#due.pop(); next && !isDone(); next = this.#due.pop()) {
      this.now = next.at;
      next.action();
    }
  }
}
