/** A daily run, which the server issues, logs and referees. This browser hosts it, over a socket that lasts as long as it does. */

import { gettext } from "../../js/i18n.js";
import { readSnapshot } from "../net/frames.js";
import { Link } from "../net/link.js";
import { Participant } from "../net/participant.js";

/** @import {Rules, Setup} from "../rules/types.js" */
/** @import {CastMember, Fight, Listener} from "./types.js" */
/** @import {Simulator} from "../net/simulator.js" */

const UNREACHABLE = gettext("The site cannot be reached. Check your connection, and try again.");
const DROPPED = gettext(
  "The connection was lost. A run for the daily board cannot pause, so this one does not count.",
);
const UNCONFIRMED = gettext(
  "The connection was lost before the result came. Reload the page to see if the run counted.",
);

export class RecordedRun {
  /** @type {import("../rules/types.js").Outcome | null} */
  outcome = null;
  #rules;
  #listener;
  #link;
  #simulator;
  #version;
  /** @type {Participant | null} */
  #participant = null;
  /** @type {{id: string, setup: Setup, epoch: number, cast: CastMember[]} | null} */
  #round = null;
  #isLive = true;
  /** Why the server would not start it, as an HTTP status. @type {number | undefined} */
  #status;

  /** @param {Rules} rules @param {Fight} fight @param {Simulator} simulator @param {Listener} listener */
  constructor(rules, { socket: path, rules: version }, simulator, listener) {
    this.#simulator = simulator;
    this.#version = version;
    this.#rules = rules;
    this.#listener = listener;
    this.#link = new Link(() => location.origin.replace(/^http/, "ws") + path, {
      message: (message) => this.#read(message),
      frame: () => {},
      dropped: () => this.#fail(this.outcome ? UNCONFIRMED : this.#participant ? DROPPED : UNREACHABLE),
      ended: (_, reason) => this.#fail(reason),
    });
    this.beat(performance.now());
  }

  /** @param {number} bits */
  press(bits) {
    if (this.#isLive) this.#participant?.press(bits, performance.now());
  }

  /** @param {number} now */
  beat(now) {
    if (this.#isLive) this.#link.beat(now);
    if (this.#isLive) this.#participant?.beat(now);
  }

  /** @param {number} now */
  scene(now) {
    this.beat(now);
    return this.#participant?.scene(now) ?? null;
  }

  stop() {
    this.#isLive = false;
    this.#participant?.stop();
    this.#link.close();
  }

  /** @param {any} message */
  #read(message) {
    if (message.type === "run") {
      this.#round = message.round;
    } else if (message.type === "unstarted") {
      this.#status = message.status;
    } else if (message.type === "host" && this.#round) {
      const [now, { setup, cast }] = [performance.now(), this.#round];
      const line = { ping: null, send: (/** @type {ArrayBuffer} */ frame) => this.#report(frame, setup) };
      this.#participant = new Participant(this.#rules, this.#round, 0, line, now);
      this.#participant.host(message, (send) =>
        this.#simulator.host({ rules: this.#version, setup }, message, send),
      );
      this.#listener.started(cast);
    } else if (message.type === "result") {
      this.stop();
      this.#listener.judged({ ...message, roundId: this.#round?.id });
    }
  }

  /** The last snapshot holds the outcome, so the recap need not wait for the referee. @param {ArrayBuffer} frame @param {Setup} setup */
  #report(frame, setup) {
    const state = this.#rules.decodeSnapshot(readSnapshot(new DataView(frame)).packed, setup);
    if (state.over) this.outcome = this.#rules.outcome(state);
    return this.#link.send(frame);
  }

  /** @param {string} reason */
  #fail(reason) {
    this.stop();
    this.#listener.failed(reason, this.#status);
  }
}
