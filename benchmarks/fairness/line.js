/** One player's connection to the server. The page's own Link opens it as its WebSocket. */

/** @import {Clock} from "./clock.js" */

/** Each crossing is early or late by up to half of this. */
const JITTER_MS = 20;

export class Line {
  /** The ends that `new WebSocket(name)` finds. @type {Map<string, Line>} */
  static named = new Map();
  readyState = 1;
  /** @type {(event: {data: ArrayBuffer | string}) => void} */
  onmessage = () => {};
  /** @type {(frame: DataView) => void} */
  onServer = () => {};
  #clock;
  #oneWayMs;
  #random;
  #lastArrival = { up: 0, down: 0 };

  /** @param {Clock} clock @param {number} pingMs @param {() => number} random */
  constructor(clock, pingMs, random) {
    this.#clock = clock;
    this.#oneWayMs = pingMs / 2;
    this.#random = random;
  }

  /** @param {ArrayBuffer} frame */
  send(frame) {
    this.#cross("up", () => this.onServer(new DataView(frame)));
  }

  /** @param {ArrayBuffer | string} data */
  sendToBrowser(data) {
    this.#cross("down", () => this.onmessage({ data }));
  }

  /** In order, as TCP delivers. @param {"up" | "down"} way @param {() => void} arrive */
  #cross(way, arrive) {
    const jitter = Math.min(JITTER_MS / 2, this.#oneWayMs) * (2 * this.#random() - 1);
    this.#lastArrival[way] = Math.max(this.#lastArrival[way], this.#clock.now + this.#oneWayMs + jitter);
    this.#clock.at(this.#lastArrival[way], arrive);
  }
}

/** @param {string} name */
function openLine(name) {
  return Line.named.get(name);
}

Object.assign(globalThis, { WebSocket: Object.assign(openLine, { OPEN: 1 }) });
