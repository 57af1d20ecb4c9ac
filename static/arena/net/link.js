/** The room's websocket. It measures the ping, notices a dead line, and reconnects by itself. */

import { PING, PROBE, readPing, readProbe, SNAPSHOT, writePing } from "./frames.js";

export const PROTOCOL = 2;
const PING_EVERY_MS = 1000;
const DEAD_AFTER_MS = 6000;
/** A page that has not run for this long was frozen, as it is while it loads a round. */
const FROZEN_MS = 50;
/** A page that is always freezing is slow, and that does belong in its ping. */
const LONGEST_UNMEASURED_MS = 3500;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 3000;
/** The close codes after which coming back would not help. */
export const REFUSED = 4001;
export const REPLACED = 4002;

/**
 * @typedef {object} Listener
 * @property {(message: any) => void} message
 * @property {(frame: DataView, now: number) => void} frame
 * @property {() => void} dropped the link will try again
 * @property {(code: number, reason: string) => void} ended it will not
 */

export class Link {
  /** The round trip in milliseconds, smoothed. @type {number | null} */
  ping = null;
  /** @type {import("./frames.js").Pings} */
  pings = { slots: [], seats: [] };
  #url;
  #listener;
  /** @type {WebSocket | null} */
  #socket = null;
  #snapshotsRead = 0;
  #pingAt = 0;
  /** Since when an answer has been owed. @type {number | null} */
  #owedSince = null;
  #ranAt = 0;
  #thawedAt = -Infinity;
  #measuredAt = -Infinity;
  #retryAt = 0;
  #retryMs = FIRST_RETRY_MS;
  #lastWords = "";

  /** @param {() => string} url @param {Listener} listener */
  constructor(url, listener) {
    this.#url = url;
    this.#listener = listener;
  }

  /** Call it many times a second; it does whatever is due. @param {number} now */
  beat(now) {
    this.#noteRunning(now);
    if (!this.#socket) {
      if (now >= this.#retryAt) this.#open(now);
    } else if (this.#owedSince !== null && now - this.#owedSince > DEAD_AFTER_MS) {
      this.#drop();
    } else if (now >= this.#pingAt && this.send(writePing(this.#snapshotsRead, now))) {
      this.#pingAt = now + PING_EVERY_MS;
      this.#owedSince ??= now;
    }
  }

  /** @param {ArrayBuffer | {type: string}} what @returns {boolean} whether the line was open */
  send(what) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(what instanceof ArrayBuffer ? what : JSON.stringify(what));
    return true;
  }

  /** Hangs up for good, and tells the listener nothing more. */
  close() {
    this.#hangUp();
    this.#retryAt = Infinity;
  }

  /** @param {number} now */
  #open(now) {
    const socket = new WebSocket(this.#url());
    socket.binaryType = "arraybuffer";
    socket.onmessage = ({ data }) => this.#receive(data, performance.now());
    socket.onclose = ({ code }) => {
      if (code !== REFUSED && code !== REPLACED) return this.#drop();
      this.#socket = null;
      this.#retryAt = Infinity;
      this.#listener.ended(code, this.#lastWords);
    };
    this.#socket = socket;
    this.#snapshotsRead = 0;
    this.#owedSince = now;
    this.#measuredAt = -Infinity;
  }

  /** @param {number} now */
  #noteRunning(now) {
    if (now - this.#ranAt > FROZEN_MS) this.#thawedAt = now;
    this.#ranAt = now;
  }

  /** A frame that waited for a frozen page says nothing about the line. @param {number} now */
  #canMeasure(now) {
    return now - this.#thawedAt > FROZEN_MS || now - this.#measuredAt > LONGEST_UNMEASURED_MS;
  }

  /** @param {string | ArrayBuffer} data @param {number} now */
  #receive(data, now) {
    this.#noteRunning(now);
    this.#owedSince = null;
    if (typeof data === "string") {
      const message = JSON.parse(data);
      if (message.type === "room") this.#retryMs = FIRST_RETRY_MS;
      if (message.type === "closing") this.#lastWords = message.message;
      else this.#listener.message(message);
      return;
    }
    const frame = new DataView(data);
    if (frame.getUint8(0) === PING) {
      const trip = readPing(frame, now);
      if (this.#canMeasure(now)) this.ping = this.ping === null ? trip : (this.ping + trip) / 2;
      return;
    }
    if (frame.getUint8(0) === PROBE) {
      const { answer, pings } = readProbe(frame);
      this.pings = pings;
      if (this.#canMeasure(now) && this.send(answer)) this.#measuredAt = now;
      return;
    }
    if (frame.getUint8(0) === SNAPSHOT) this.#snapshotsRead++;
    this.#listener.frame(frame, now);
  }

  #hangUp() {
    if (this.#socket) {
      this.#socket.onmessage = null;
      this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = null;
    this.ping = null;
  }

  #drop() {
    this.#hangUp();
    // Spread out, so that a restarted server does not get everyone back in the same instant.
    this.#retryAt = performance.now() + this.#retryMs * (0.5 + Math.random());
    this.#retryMs = Math.min(this.#retryMs * 2, LONGEST_RETRY_MS);
    this.#listener.dropped();
  }
}
