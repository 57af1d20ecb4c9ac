/** Passes frames on as the server does. Slot 0 hosts. Pings and holds are decided by the server's own code, in Python. */

import { readSync, writeSync } from "node:fs";
import { INPUT, PING, PROBE, readSnapshot, SNAPSHOT } from "../../static/arena/net/frames.js";

/** @import {Applied} from "../../static/arena/net/frames.js" */
/** @import {Clock} from "./clock.js" */
/** @import {Line} from "./line.js" */

const PROBE_BYTES = 37;
const reply = new Uint8Array(256);
const text = new TextDecoder();

/** Calls a method of `Server` in server.py. @param {string} method @param {unknown[]} values */
export function ask(method, ...values) {
  writeSync(1, `${JSON.stringify([method, ...values])}\n`);
  return JSON.parse(text.decode(reply.subarray(0, readSync(0, reply))));
}

export class Relay {
  /** @type {Applied[]} */
  applied = [];
  isOver = false;
  #clock;
  #lines;

  /** @param {Clock} clock @param {Line[]} lines by slot */
  constructor(clock, lines) {
    this.#clock = clock;
    this.#lines = lines;
    for (const [slot, line] of lines.entries()) line.onServer = (frame) => this.#take(slot, frame);
  }

  /** @param {number} slot @param {DataView} frame */
  #take(slot, frame) {
    const [kind, seconds] = [frame.getUint8(0), this.#clock.now / 1000];
    const bytes = /** @type {ArrayBuffer} */ (frame.buffer);
    if (kind === SNAPSHOT) {
      this.applied.push(...readSnapshot(frame).applied);
      this.isOver = frame.getUint8(5) === 1;
      for (const line of this.#lines.slice(1)) line.sendToBrowser(bytes);
    } else if (kind === INPUT) {
      const forward = () =>
        this.#lines[0].sendToBrowser(Uint8Array.of(...new Uint8Array(bytes), slot).buffer);
      if (slot > 0) forward();
      else this.#clock.at(1000 * ask("hold", frame.getUint8(3), frame.getUint8(4), seconds), forward);
    } else if (kind === PING) {
      const probe = new DataView(new ArrayBuffer(PROBE_BYTES));
      probe.setUint8(0, PROBE);
      probe.setUint32(1, ask("probe", slot, seconds), true);
      for (const answer of [bytes, probe.buffer]) this.#lines[slot].sendToBrowser(answer);
    } else if (kind === PROBE) {
      ask("answer", slot, frame.getUint32(1, true), seconds);
    }
  }
}
