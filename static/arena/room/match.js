/** One round on screen, from its countdown to the referee's result, through every change of host. */

import { Controls } from "../controls/controls.js";
import { Guest } from "../net/guest.js";
import { Host } from "../net/host.js";
import { hideRecap, showRecap } from "../stage/recap.js";
import { Stage } from "../stage/stage.js";

/** @import {Link} from "../net/link.js" */
/** @import {Rules} from "../stage/types.js" */
/** @import {Round} from "./types.js" */

/** Time to see the last blow land before the recap covers it. */
const RECAP_AFTER_MS = 1200;
const QUIET_MS = 800;
const SLOW_REFEREE_MS = 4000;

export class Match {
  isConnected = true;
  #root;
  #rules;
  #link;
  #seat;
  #stage;
  #controls;
  #shown;
  /** @type {Host | Guest | null} */
  #role = null;
  #bits = 0;
  #endedAt = Infinity;
  #isRecapped = false;

  /** @param {HTMLElement} root @param {Rules} rules @param {Link} link @param {Round} round @param {number | null} seat */
  constructor(root, rules, link, round, seat) {
    this.round = round;
    this.#root = root;
    this.#rules = rules;
    this.#link = link;
    this.#seat = seat;
    this.#shown = rules.createState(round.setup);
    this.#stage = new Stage(root, { rules, cast: round.cast, ownSeat: seat });
    this.#controls = seat === null ? null : new Controls(root, (bits) => this.#press(bits));
  }

  /** @param {Round} round @param {number} now */
  update(round, now) {
    const isNewEpoch = !this.#role || round.epoch !== this.round.epoch || !this.isConnected;
    this.round = round;
    this.isConnected = true;
    this.#endedAt = round.status === "running" ? Infinity : Math.min(this.#endedAt, now);
    if (round.status !== "running" || !isNewEpoch) return;
    // Everyone starts an epoch as a guest. The one socket that is to host is told so next.
    const start = { epoch: round.epoch, shown: structuredClone(this.#shown) };
    this.#role = new Guest(this.#rules, round.setup, this.#seat, start, this.#link, now);
    this.#press(this.#bits);
  }

  /** @param {{epoch: number, tick: number, log: number[][]}} order @param {number} now */
  host(order, now) {
    if (this.#seat === null) return;
    const send = (/** @type {ArrayBuffer} */ frame) => this.#link.send(frame);
    this.#role = new Host(this.#rules, this.round.setup, this.#seat, order, send, now);
    this.#press(this.#bits);
  }

  /** @param {DataView} frame @param {number} now */
  receive(frame, now) {
    this.#role?.receive(frame, now);
  }

  /** Runs in a hidden tab too. @param {number} now */
  beat(now) {
    if (this.#isLive) this.#role?.beat(now);
  }

  /** @param {number} now */
  draw(now) {
    const { from, to, alpha, own } = this.#scene(now);
    this.#shown = to;
    this.#stage.draw(from, to, alpha, own);
    this.#stage.setPing(this.#link.ping);
    this.#stage.notice(this.#notice(now));
    this.#root.dataset.role =
      this.#role instanceof Host ? "host" : this.#seat === null ? "spectator" : "guest";
    const { cast, outcome, points, fouls } = this.round;
    if (!outcome || this.#isRecapped || now - this.#endedAt < RECAP_AFTER_MS) return;
    this.#isRecapped = true;
    showRecap(this.#root, { cast, outcome, ownSeat: this.#seat, points, note: fouls.join(" ") });
  }

  destroy() {
    hideRecap(this.#root);
    this.#controls?.destroy();
    this.#stage.destroy();
  }

  get #isLive() {
    return this.isConnected && this.round.status === "running" && this.round.hostSeat !== null;
  }

  /** @param {number} now */
  #scene(now) {
    // A host that has lost its line must not play on alone.
    if (this.#role instanceof Guest || (this.#role && this.#isLive)) return this.#role.scene(now);
    return { from: this.#shown, to: this.#shown, alpha: 1, own: null };
  }

  /** @param {number} bits */
  #press(bits) {
    this.#bits = bits;
    if (this.#isLive) this.#role?.press(bits, performance.now());
  }

  /** @param {number} now */
  #notice(now) {
    const { status, hostSeat } = this.round;
    if (!this.isConnected) return "Connection lost. Reconnecting…";
    if (status === "ended" && now - this.#endedAt > SLOW_REFEREE_MS) {
      return "The referee is slow right now. The round is saved, and its points will be paid.";
    }
    if (status !== "running") return null;
    if (hostSeat === null) return "Paused until a fighter comes back…";
    if (this.#role instanceof Guest && now - this.#role.heardAt > QUIET_MS) return "Waiting for the host…";
    return this.#seat === null ? "You are watching this round." : null;
  }
}
