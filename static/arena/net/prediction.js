/**
 * Where your own pet will be once the host has applied what you have pressed so far.
 *
 *     here   ──press──────────────────────────── now
 *                  ╲ lead                            ╲ lead
 *     host   ───────applied────snapshot ┄┄┄┄┄┄┄┄┄┄┄┄┄ predicted
 *
 * Each snapshot says at which tick the host applied our inputs, which gives `lead`: the host's tick for a tick
 * here. The pet is run on from that snapshot to now + lead. Whatever that corrects is faded out, not jumped.
 */

/** @import {Rules, State} from "../stage/types.js" */
/** @import {Applied} from "./frames.js" */

/** Past this the host has gone quiet, and the pet waits instead of running on through a world that is not there. */
const FURTHEST_TICKS = 40;
const LOST_AFTER_TICKS = 120;
const FADE_MS = 120;

export class Prediction {
  #rules;
  #seat;
  /** The newest snapshot. @type {State | null} */
  #state = null;
  /** What the host last applied for us. */
  #held = 0;
  /** Sent but not yet seen applied, with ticks by the clock here. @type {{number: number, bits: number, tick: number}[]} */
  #pending = [];
  #lead = Infinity;
  #error = { x: 0, y: 0, at: 0 };

  /** @param {Rules} rules @param {number} seat */
  constructor(rules, seat) {
    this.#rules = rules;
    this.#seat = seat;
  }

  /** @param {number} number @param {number} bits @param {number} now */
  press(number, bits, now) {
    const tick = Math.max(Math.floor(this.#clock(now)), (this.#pending.at(-1)?.tick ?? -1) + 1);
    this.#pending.push({ number, bits, tick });
  }

  /** Forgets inputs that were never seen applied, and says whether there were any. @param {number} now */
  dropLost(now) {
    const kept = this.#pending.filter(({ tick }) => this.#clock(now) - tick < LOST_AFTER_TICKS);
    const hasLost = kept.length < this.#pending.length;
    this.#pending = kept;
    return hasLost;
  }

  /** @param {State} state @param {Applied[]} applied @param {number} pingMs @param {number} now */
  correct(state, applied, pingMs, now) {
    const shown = this.at(now);
    for (const { seat, number, bits, tick } of applied) {
      if (seat !== this.#seat) continue;
      this.#held = bits;
      const index = this.#pending.findIndex((input) => input.number === number && input.bits === bits);
      if (index < 0) continue;
      this.#lead = tick - this.#pending[index].tick;
      this.#pending.splice(0, index + 1);
    }
    const here = Math.floor(this.#clock(now));
    const ahead = here + this.#lead - state.tick;
    if (ahead < 0 || ahead > FURTHEST_TICKS) this.#lead = state.tick + Math.ceil(this.#clock(pingMs)) - here;
    this.#state = state;
    const { x, y } = this.#run(state, now);
    this.#error = shown ? { x: shown.x - x, y: shown.y - y, at: now } : this.#error;
  }

  /** @param {number} now */
  at(now) {
    if (!this.#state) return null;
    const { fighter, x, y } = this.#run(this.#state, now);
    const left = Math.exp(Math.min(0, this.#error.at - now) / FADE_MS);
    return { fighter, x: x + this.#error.x * left, y: y + this.#error.y * left };
  }

  /** @param {State} snapshot @param {number} now */
  #run(snapshot, now) {
    const state = structuredClone(snapshot);
    const fighter = state.fighters[this.#seat];
    const target = Math.min(this.#clock(now) + this.#lead, state.tick + FURTHEST_TICKS);
    let { x, y } = fighter;
    let bits = this.#held;
    let next = 0;
    while (state.tick <= target) {
      const input = this.#pending[next];
      if (input && input.tick + this.#lead <= state.tick) bits = this.#pending[next++].bits;
      ({ x, y } = fighter);
      this.#rules.predict(state, this.#seat, bits);
    }
    const part = target - Math.floor(target);
    return { fighter, x: x + (fighter.x - x) * part, y: y + (fighter.y - y) * part };
  }

  /** @param {number} ms */
  #clock(ms) {
    return (ms * this.#rules.TICK_RATE) / 1000;
  }
}
