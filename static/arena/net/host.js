/** The host's part in an epoch: it steps the rules, and reports each input that it applied. */

import { INPUT, isOfEpoch, readInput, writeSnapshot } from "./frames.js";

/** @import {Rules, Setup} from "../stage/types.js" */
/** @import {Applied, Input} from "./frames.js" */
/** @import {Scene} from "./guest.js" */

const TICKS_A_SNAPSHOT = 3;
/** A snapshot can list 255 inputs, and one tick can add one for each seat. */
const MOST_INPUTS_A_SNAPSHOT = 240;
/** By then the server has given the round to somebody else. */
const HOPELESSLY_BEHIND_TICKS = 150;

export class Host {
  #rules;
  #send;
  #epoch;
  #seat;
  #state;
  #previous;
  #held;
  /** @type {Input[][]} */
  #queues;
  /** @type {Applied[]} */
  #applied = [];
  #tickZeroAt;
  #reportedTick;
  #hasEnded = false;

  /**
   * Rebuilds the round from its seed and the server's log, never from another host's snapshot.
   * @param {Rules} rules @param {Setup} setup @param {number} seat
   * @param {{epoch: number, tick: number, log: number[][]}} order
   * @param {(frame: ArrayBuffer) => void} send @param {number} now
   */
  constructor(rules, setup, seat, { epoch, tick, log }, send, now) {
    this.#rules = rules;
    this.#send = send;
    this.#epoch = epoch;
    this.#seat = seat;
    this.#state = rules.replay(setup, log, tick);
    this.#previous = structuredClone(this.#state);
    this.#held = new Uint8Array(setup.fighters.length);
    for (const [, holder, bits] of log) this.#held[holder] = bits;
    this.#queues = setup.fighters.map(() => []);
    this.#tickZeroAt = now - (tick * 1000) / rules.TICK_RATE;
    this.#reportedTick = tick;
  }

  /** @param {number} bits */
  press(bits) {
    this.#queues[this.#seat].push({ seat: this.#seat, number: 0, bits });
  }

  /** @param {DataView} frame */
  receive(frame) {
    if (frame.getUint8(0) !== INPUT || !isOfEpoch(frame, this.#epoch)) return;
    const input = readInput(frame);
    this.#queues[input.seat].push(input);
  }

  /** Steps as far as the clock has run. @param {number} now */
  beat(now) {
    const state = this.#state;
    const due = Math.floor(this.#clock(now));
    if (this.#hasEnded || (!state.over && due - state.tick > HOPELESSLY_BEHIND_TICKS)) return;
    while (state.tick < due && !state.over) {
      if (state.tick === due - 1) this.#previous = structuredClone(state);
      this.#step();
      if (this.#applied.length > MOST_INPUTS_A_SNAPSHOT) this.#report();
    }
    const snapshotOf = (/** @type {number} */ tick) => Math.floor(tick / TICKS_A_SNAPSHOT);
    if (state.over || snapshotOf(state.tick) > snapshotOf(this.#reportedTick)) this.#report();
  }

  /** @param {number} now @returns {Scene} */
  scene(now) {
    this.beat(now);
    const alpha = this.#state.over ? 1 : Math.min(1, Math.max(0, this.#clock(now) - this.#state.tick));
    return { from: this.#previous, to: this.#state, alpha, own: null };
  }

  /** @param {number} now */
  #clock(now) {
    return ((now - this.#tickZeroAt) * this.#rules.TICK_RATE) / 1000;
  }

  /** One input a seat a tick, so that a press and its release never cancel out. */
  #step() {
    for (const queue of this.#queues) {
      const input = queue.shift();
      if (!input) continue;
      this.#held[input.seat] = input.bits;
      this.#applied.push({ ...input, tick: this.#state.tick });
    }
    this.#rules.step(this.#state, this.#held);
  }

  #report() {
    const state = this.#state;
    // A round can have ended before this epoch began, if its last host kept quiet about it.
    this.#reportedTick = Math.max(state.tick, this.#reportedTick);
    this.#hasEnded = state.over;
    const packed = this.#rules.encodeSnapshot(state);
    this.#send(writeSnapshot(this.#epoch, this.#reportedTick, state.over, this.#applied, packed));
    this.#applied = [];
  }
}
