/** One browser's part in an epoch. It watches or fights, and a fighter may be told to host as well. */

import { FighterClient } from "./fighter-client.js";
import { INPUT, isOfEpoch, readInput, readSnapshot, SNAPSHOT } from "./frames.js";
import { Timeline } from "./timeline.js";

/** @import {Rules, Scene, Setup} from "../rules/types.js" */
/** @import {Hosting, Order} from "./host.js" */
/** @typedef {{ping: number | null, send(frame: ArrayBuffer): boolean}} Link what it needs of one */

export class Participant {
  /** When the last snapshot came. */
  heardAt;
  #rules;
  #setup;
  #slot;
  #epoch;
  #link;
  /** @type {FighterClient | Timeline} */
  #view;
  /** @type {Hosting | null} */
  #host = null;
  #isAlone = false;

  /**
   * @param {Rules} rules @param {{setup: Setup, epoch: number}} round @param {number | null} slot null to watch
   * @param {Link} link @param {number} now
   */
  constructor(rules, { setup, epoch }, slot, link, now) {
    this.#rules = rules;
    this.#setup = setup;
    this.#slot = slot;
    this.#epoch = epoch;
    this.#link = link;
    this.heardAt = now;
    this.#view =
      slot === null
        ? new Timeline(1000 / rules.TICK_RATE)
        : new FighterClient(rules, setup, slot, epoch, (frame) => this.#sendInput(frame));
  }

  get role() {
    if (this.#slot === null) return "watcher";
    return this.#host ? "host" : "follower";
  }

  /** @param {Order} order @param {(send: (frame: ArrayBuffer, now: number) => void) => Hosting} start */
  host(order, start) {
    this.#isAlone = order.alone;
    // The host sees the round through its own snapshots, as everyone else does.
    this.#host = start((frame, sentAt) => {
      this.#link.send(frame);
      this.receive(new DataView(frame), sentAt);
    });
  }

  /** A host that has lost its line, or its turn, must not play on alone. */
  stop() {
    this.#host?.stop();
  }

  /** @param {number} bits @param {number} now */
  press(bits, now) {
    if (this.#view instanceof FighterClient) this.#view.press(bits, now);
  }

  /** @param {DataView} frame @param {number} now */
  receive(frame, now) {
    if (!isOfEpoch(frame, this.#epoch)) return;
    if (frame.getUint8(0) === INPUT) this.#host?.take(readInput(frame));
    if (frame.getUint8(0) !== SNAPSHOT) return;
    const snapshot = readSnapshot(frame);
    try {
      if (this.#view instanceof FighterClient) this.#view.receive(snapshot, now, this.#likelyLoopMs);
      else this.#view.add(this.#rules.scene(this.#rules.decodeSnapshot(snapshot.packed, this.#setup)), now);
      this.heardAt = now;
    } catch (error) {
      // The server passes a host's state on unread, so it can be anything.
      if (!(error instanceof RangeError)) throw error;
    }
  }

  /** Call it many times a second, in a hidden tab too. @param {number} now */
  beat(now) {
    if (this.#view instanceof FighterClient) this.#view.beat(now);
  }

  /** @param {number} now @returns {Scene | null} null until the first snapshot */
  scene(now) {
    return this.#view.scene(now);
  }

  /** A loop is two round trips to the server: one's own, and the host's or the hold that stands for it. */
  get #likelyLoopMs() {
    return this.#isAlone ? 0 : 2 * (this.#link.ping ?? 0);
  }

  /** @param {ArrayBuffer} frame */
  #sendInput(frame) {
    if (this.#isAlone) this.#host?.take(readInput(new DataView(frame), this.#slot ?? 0));
    else this.#link.send(frame);
  }
}
