/** A guest's or spectator's part in an epoch: it sends inputs, and turns snapshots into something to draw. */

import { isOfEpoch, readSnapshot, SNAPSHOT, writeInput } from "./frames.js";
import { Prediction } from "./prediction.js";
import { Timeline } from "./timeline.js";

/** @import {Fighter, Rules, Setup, State} from "../stage/types.js" */
/** @import {Link} from "./link.js" */
/** @typedef {{from: State, to: State, alpha: number, own: {fighter: Fighter, x: number, y: number} | null}} Scene */

/** A thumb on the edge between two directions changes its input on every frame. This stays well under a flood. */
const MS_AN_INPUT = 30;
const BURST_MS = 10 * MS_AN_INPUT;

export class Guest {
  /** When the last snapshot came. */
  heardAt;
  #rules;
  #setup;
  #epoch;
  #link;
  #timeline;
  #prediction;
  #wanted = 0;
  /** @type {number | null} */
  #sent = null;
  #hasHeard = false;
  #number = 0;
  #freeAt = 0;

  /**
   * @param {Rules} rules @param {Setup} setup @param {number | null} seat null for a spectator
   * @param {{epoch: number, shown: State}} start @param {Link} link @param {number} now
   */
  constructor(rules, setup, seat, { epoch, shown }, link, now) {
    this.#rules = rules;
    this.#setup = setup;
    this.#epoch = epoch;
    this.#link = link;
    this.#timeline = new Timeline(shown, 1000 / rules.TICK_RATE);
    this.#prediction = seat === null ? null : new Prediction(rules, seat);
    this.heardAt = now;
  }

  /** @param {number} bits @param {number} now */
  press(bits, now) {
    this.#wanted = bits;
    this.beat(now);
  }

  /** @param {DataView} frame @param {number} now */
  receive(frame, now) {
    if (frame.getUint8(0) !== SNAPSHOT || !isOfEpoch(frame, this.#epoch)) return;
    const { applied, state: packed } = readSnapshot(frame);
    let state;
    try {
      state = this.#rules.decodeSnapshot(packed, this.#setup);
    } catch (error) {
      // The server passes a host's state on unread, so it can be anything.
      if (error instanceof RangeError) return;
      throw error;
    }
    // What was sent before the new host was in place may have been dropped.
    if (!this.#hasHeard) this.#sent = null;
    this.#hasHeard = true;
    this.heardAt = now;
    this.#timeline.add(state, now);
    this.#prediction?.correct(state, applied, this.#link.ping ?? 0, now);
  }

  /** Sends the input if it has changed, or if the last one got lost. @param {number} now */
  beat(now) {
    if (!this.#prediction) return;
    if (this.#prediction.dropLost(now)) this.#sent = null;
    if (this.#wanted === this.#sent || now < this.#freeAt) return;
    // Number 0 is the server's, for the releases and forfeits that it makes on our behalf.
    this.#number = (this.#number % 255) + 1;
    this.#sent = this.#wanted;
    this.#freeAt = Math.max(this.#freeAt, now - BURST_MS) + MS_AN_INPUT;
    this.#link.send(writeInput(this.#epoch, this.#number, this.#wanted));
    this.#prediction.press(this.#number, this.#wanted, now);
  }

  /** @param {number} now @returns {Scene} */
  scene(now) {
    return { ...this.#timeline.at(now), own: this.#prediction?.at(now) ?? null };
  }
}
