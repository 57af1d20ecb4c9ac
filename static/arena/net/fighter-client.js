/** What every fighter's browser does, the host's too: it sends inputs, and draws the present from snapshots. */

import { writeInput } from "./frames.js";
import { Prediction } from "./prediction.js";

/** @import {Rules, Scene, Setup} from "../rules/types.js" */
/** @import {Snapshot} from "./frames.js" */

/** A thumb on the edge between two directions changes its input on every frame. This stays well under a flood. */
const MS_AN_INPUT = 30;
const BURST_MS = 10 * MS_AN_INPUT;

export class FighterClient {
  #epoch;
  #send;
  #prediction;
  #wanted = 0;
  /** @type {number | null} */
  #sent = null;
  #hasHeard = false;
  #number = 0;
  #freeAt = 0;

  /**
   * @param {Rules} rules @param {Setup} setup @param {number} slot @param {number} epoch
   * @param {(frame: ArrayBuffer) => void} send
   */
  constructor(rules, setup, slot, epoch, send) {
    this.#epoch = epoch;
    this.#send = send;
    this.#prediction = new Prediction(rules, setup, slot);
  }

  /** @param {number} bits @param {number} now */
  press(bits, now) {
    this.#wanted = bits;
    this.beat(now);
  }

  /** @param {Snapshot} snapshot @param {number} now @param {number} likelyLoopMs until one has been measured */
  receive(snapshot, now, likelyLoopMs) {
    this.#prediction.correct(snapshot, now, likelyLoopMs);
    // What was sent before the new host was in place may have been dropped.
    if (!this.#hasHeard) this.#sent = null;
    this.#hasHeard = true;
  }

  /** Sends the input if it has changed, or if the last one got lost. @param {number} now */
  beat(now) {
    if (this.#prediction.dropLost(now)) this.#sent = null;
    if (this.#wanted === this.#sent || now < this.#freeAt) return;
    // Number 0 is the server's, for the releases and forfeits that it makes on our behalf.
    this.#number = (this.#number % 255) + 1;
    this.#sent = this.#wanted;
    this.#freeAt = Math.max(this.#freeAt, now - BURST_MS) + MS_AN_INPUT;
    this.#send(writeInput(this.#epoch, this.#number, this.#wanted));
    this.#prediction.press(this.#number, this.#wanted, now);
  }

  /** @param {number} now @returns {Scene | null} */
  scene(now) {
    return this.#prediction.at(now);
  }
}
