/** Decides when a fight covers the TV's board, and which: a room's round as it is fought, or one from the ladder. */

import { Link, PROTOCOL } from "../arena/net/link.js";
import { part, setText } from "../arena/render/parts.js";
import { hideRecap, showRecap } from "../arena/render/recap.js";
import { Renderer } from "../arena/render/renderer.js";
import { windTo } from "../arena/replay/tape.js";
import { Match } from "../arena/room/match.js";
import { loadRules } from "../arena/rules/load.js";
import { gettext } from "../js/i18n.js";

/** @import {Room, Round} from "../arena/room/types.js" */
/** @import {Rules} from "../arena/rules/types.js" */
/** @typedef {{board: string, room: string, caption: string, interest: number, ladder: string}} Programme of tv/programme.py */

const RECAP_MS = 5000;
/** The board gets this long between two fights, unless the next is a final or there is nothing else to see. */
const BOARD_MS = 5000;
const BOARD_BETWEEN_LADDER_FIGHTS_MS = 12_000;
/** A round that is paused, or is waiting for the referee, is left after this long. */
const PATIENCE_MS = 15_000;
const FINAL = 3;

export class Screen {
  #root;
  /** @type {Programme | null} */
  #programme = null;
  /** @type {Channel | null} */
  #channel = null;
  /** @type {Rerun | null} */
  #rerun = null;
  #interest = 0;
  #boardSince = -Infinity;
  #askedLadderAt = 0;

  /** @param {HTMLElement} root the `[data-battle]` element */
  constructor(root) {
    this.#root = root;
  }

  /** @param {Programme} programme */
  follow(programme) {
    this.#programme = programme;
  }

  /** @param {number} now @param {number} elapsedMs */
  draw(now, elapsedMs) {
    const programme = this.#programme;
    if (!programme) return;
    this.#channel?.link.beat(now);
    const fight = this.#rerun ?? (this.#channel?.match ? this.#channel : null);
    if (fight) {
      fight.draw(now, elapsedMs);
      // A result is not cut short: it takes the next match's players longer than that to arrive.
      const yields = programme.interest > this.#interest && !this.#root.hasAttribute("data-has-recap");
      if (!yields && now < fight.endsAt) return;
      fight.stop();
      [this.#rerun, this.#boardSince] = [null, yields ? -Infinity : now];
    }
    if (this.#channel?.code !== programme.room || this.#channel.isRefused) {
      this.#channel?.link.close();
      this.#channel = programme.room ? new Channel(this.#root, programme.room) : null;
    }
    const shownFor = now - this.#boardSince;
    if ((shownFor > BOARD_MS || programme.interest === FINAL) && this.#channel?.start(now)) {
      this.#announce(programme.caption, programme.interest);
    } else if (
      programme.ladder &&
      Math.min(shownFor, now - this.#askedLadderAt) > BOARD_BETWEEN_LADDER_FIGHTS_MS
    ) {
      this.#askedLadderAt = now;
      this.#startRerun(programme.ladder).catch(() => {}); // The board stays, and it asks again later.
    }
  }

  /** @param {string} address */
  async #startRerun(address) {
    const round = await (await fetch(address)).json();
    const rules = round && (await loadRules(round.rules));
    if (!rules || this.#rerun || this.#programme?.room) return;
    this.#rerun = new Rerun(this.#root, rules, round);
    this.#announce(gettext("From the ladder"), 0);
  }

  /** @param {string} caption @param {number} interest */
  #announce(caption, interest) {
    setText(part(this.#root, "caption"), caption);
    this.#interest = interest;
  }
}

/** One room's socket. It is opened before the round, so that the countdown is not missed. */
class Channel {
  /** @type {Match | null} */
  match = null;
  endsAt = Infinity;
  isRefused = false;
  #root;
  /** @type {Room | null} */
  #room = null;
  /** @type {Map<number, Rules>} */
  #rules = new Map();

  /** @param {HTMLElement} root @param {string} code */
  constructor(root, code) {
    this.#root = root;
    this.code = code;
    const address = `${location.origin.replace("http", "ws")}/ws/play/${code}?protocol=${PROTOCOL}&tv`;
    this.link = new Link(() => address, {
      message: (message) => {
        if (message.type === "room") this.#hear(message);
      },
      frame: (frame, now) => this.match?.receive(frame, now),
      dropped: () => {
        this.#room = null;
        this.match?.disconnect();
      },
      ended: () => {
        [this.#room, this.endsAt] = [null, 0];
        setTimeout(() => Object.assign(this, { isRefused: true }), PATIENCE_MS);
      },
    });
  }

  /** @param {number} now @returns {boolean} whether there was a round to show */
  start(now) {
    const round = this.#room?.round;
    const rules = round && this.#rules.get(round.rules);
    if (!this.#room || !rules || round.status !== "running" || round.hostSlot === null) return false;
    this.match = new Match(this.#root, rules, this.link, round, null);
    this.match.update(this.#room, round, now);
    this.endsAt = Infinity;
    return true;
  }

  /** @param {number} now */
  draw(now) {
    this.match?.draw(now);
    if (this.#root.hasAttribute("data-has-recap")) this.endsAt = Math.min(this.endsAt, now + RECAP_MS);
  }

  stop() {
    this.match?.destroy();
    this.match = null;
  }

  /** @param {Room} room */
  #hear(room) {
    const [{ round }, now] = [room, performance.now()];
    this.#room = room;
    if (!round) return;
    loadRules(round.rules).then(
      (rules) => this.#rules.set(round.rules, rules),
      () => {}, // The room's next message tries again.
    );
    if (!this.match) return;
    if (round.id !== this.match.round.id || round.status === "void") {
      this.endsAt = 0;
      return;
    }
    this.match.update(room, round, now);
    const isGoing = round.status === "running" && round.hostSlot !== null;
    this.endsAt = isGoing ? Infinity : Math.min(this.endsAt, now + PATIENCE_MS);
  }
}

/** A stored round, played once. */
class Rerun {
  endsAt = Infinity;
  #root;
  #round;
  #playback;
  #renderer;

  /** @param {HTMLElement} root @param {Rules} rules @param {Round & {log: number[][]}} round */
  constructor(root, rules, round) {
    this.#root = root;
    this.#round = round;
    this.#playback = windTo(rules, round.setup, round.log, 0);
    this.#renderer = new Renderer(root, { rules, cast: round.cast, ownSlot: null });
  }

  /** @param {number} now @param {number} elapsedMs */
  draw(now, elapsedMs) {
    this.#playback.advance(elapsedMs);
    const { scene, outcome } = this.#playback;
    this.#renderer.draw(scene);
    if (!scene.over || this.#renderer.isReplaying || this.endsAt < Infinity) return;
    showRecap(this.#root, { cast: this.#round.cast, outcome, ownSlot: null, scene });
    this.endsAt = now + RECAP_MS;
  }

  stop() {
    hideRecap(this.#root);
    this.#renderer.destroy();
  }
}
