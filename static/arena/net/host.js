/** The one authoritative simulation. It applies the inputs that it is given, and reports each in a snapshot. */

import { writeSnapshot } from "./frames.js";

/** @import {Rules, Setup} from "../rules/types.js" */
/** @import {Applied, Input} from "./frames.js" */
/** @import {SeatedBrain} from "../../brains/seated.js" */
/** @typedef {{epoch: number, tick: number, log: number[][], alone: boolean}} Order `alone` with bots */
/** @typedef {{take(input: Input): void, stop(): void}} Hosting a Host that keeps its own time, as in the worker */

/** Each period of this many ticks has one snapshot: at its end, or as soon as somebody presses a button. */
const PERIOD_TICKS = 3;
/** A snapshot can list 255 inputs, and one tick can add one for each slot. */
const MOST_INPUTS_A_SNAPSHOT = 240;
/** By then the server has given the round to somebody else. */
const HOPELESSLY_BEHIND_TICKS = 150;
/** The round waits no longer than this for a brain. */
const MOST_WAITED_TICKS = 12;

export class Host {
  #rules;
  #send;
  #epoch;
  #state;
  #held;
  #directions;
  /** @type {Input[][]} */
  #queues;
  /** @type {Applied[]} */
  #applied = [];
  #tickZeroAt;
  #reportedTick;
  #hasNews = false;
  #hasEnded = false;
  #brains;
  /** The tick that the clock had reached when the brains last saw the round. */
  #askedAt = 0;

  /**
   * Rebuilds the round from its setup and the server's log, never from another host's snapshot.
   * @param {Rules} rules @param {Setup} setup @param {Order} order @param {number} now
   * @param {(frame: ArrayBuffer, now: number) => void} send
   * @param {SeatedBrain[]} brains
   */
  constructor(rules, setup, { epoch, tick, log }, now, send, brains = []) {
    const { up, down, left, right } = rules.BUTTONS;
    this.#rules = rules;
    this.#send = send;
    this.#brains = brains;
    this.#epoch = epoch;
    this.#state = rules.replay(setup, log, tick);
    this.#held = new Uint8Array(setup.fighters.length);
    for (const [, slot, bits] of log) this.#held[slot] = bits;
    this.#directions = up | down | left | right;
    this.#queues = setup.fighters.map(() => []);
    this.#tickZeroAt = now - (tick * 1000) / rules.TICK_RATE;
    this.#reportedTick = tick;
  }

  /** @param {Input} input @param {number} now */
  take(input, now) {
    // Ticks that were already due come first. Otherwise a slow frame here would backdate the input.
    this.beat(now);
    this.#queues[input.slot].push(input);
  }

  /** Steps as far as the clock has run. @param {number} now */
  beat(now) {
    const state = this.#state;
    const due = Math.floor(((now - this.#tickZeroAt) * this.#rules.TICK_RATE) / 1000);
    if (this.#hasEnded || (!state.over && due - state.tick > HOPELESSLY_BEHIND_TICKS)) return;
    while (state.tick < due && !state.over && this.#brainsHaveAnswered(due)) {
      this.#step();
      this.#askedAt = due;
      if (this.#applied.length > MOST_INPUTS_A_SNAPSHOT) this.#report(now);
    }
    const nextPeriodStarts = Math.ceil(this.#reportedTick / PERIOD_TICKS) * PERIOD_TICKS + 1;
    const reportAt = this.#hasNews ? nextPeriodStarts : nextPeriodStarts + PERIOD_TICKS - 1;
    if (!this.#hasEnded && (state.over || state.tick >= reportAt)) this.#report(now);
  }

  /** @param {number} due the tick that the clock has reached */
  #brainsHaveAnswered(due) {
    const thinking = this.#brains.filter(({ isThinking }) => isThinking);
    const waitedTicks = due - Math.max(this.#askedAt, this.#state.tick);
    if (waitedTicks <= MOST_WAITED_TICKS && due - this.#state.tick <= 4 * MOST_WAITED_TICKS)
      return !thinking.length;
    for (const brain of thinking) brain.end();
    return true;
  }

  /** One input a slot a tick, so that a press and its release never cancel out. */
  #step() {
    for (const { slot, bits } of this.#brains) {
      if (bits !== this.#held[slot]) this.#queues[slot].push({ slot, number: 0, bits });
    }
    for (const queue of this.#queues) {
      const input = queue.shift();
      if (!input) continue;
      this.#hasNews ||= (input.bits & ~this.#held[input.slot] & ~this.#directions) !== 0;
      this.#held[input.slot] = input.bits;
      this.#applied.push({ ...input, tick: this.#state.tick });
    }
    this.#rules.step(this.#state, this.#held);
    for (const brain of this.#brains) brain.show(this.#rules, this.#state);
  }

  /** @param {number} now */
  #report(now) {
    const state = this.#state;
    // A round can have ended before this epoch began, if its last host kept quiet about it.
    this.#reportedTick = Math.max(state.tick, this.#reportedTick);
    this.#hasEnded = state.over;
    this.#hasNews = false;
    const packed = this.#rules.encodeSnapshot(state);
    this.#send(
      writeSnapshot(this.#epoch, this.#reportedTick, state.over, this.#applied.splice(0), packed),
      now,
    );
  }
}
