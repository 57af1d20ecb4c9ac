/** One round on screen, from its countdown to the referee's result, through every change of host. */

import { gettext } from "../../js/i18n.js";
import { Controls } from "../controls/controls.js";
import { Participant } from "../net/participant.js";
import { Controller } from "../render/controller.js";
import { showEarned } from "../render/earned.js";
import { setData } from "../render/parts.js";
import { hideRecap, showRecap } from "../render/recap.js";
import { Renderer } from "../render/renderer.js";
import { isFriend } from "../render/teams.js";

/** @import {Order} from "../net/host.js" */
/** @import {Link} from "../net/link.js" */
/** @import {Rules} from "../rules/types.js" */
/** @import {Room, Round} from "./types.js" */

/** Time to see the last blow land before the recap covers it. */
const RECAP_AFTER_MS = 1200;
const QUIET_MS = 800;
const SLOW_REFEREE_MS = 4000;

export class Match {
  isConnected = true;
  #root;
  #rules;
  #link;
  #slot;
  #renderer;
  #controls;
  #shown;
  /** @type {Participant | null} */
  #participant = null;
  #bits = 0;
  #endedAt = Infinity;
  #isRecapCurrent = false;
  /** @type {number[]} */
  #away = [];
  #isAfterOutage = false;

  /** @param {HTMLElement} root @param {Rules} rules @param {Link} link @param {Round} round @param {number | null} slot */
  constructor(root, rules, link, round, slot, isController = false) {
    this.round = round;
    this.#root = root;
    this.#rules = rules;
    this.#link = link;
    this.#slot = slot;
    this.#shown = rules.scene(rules.createState(round.setup));
    this.#renderer = this.#makeView(isController);
    this.#controls = slot === null ? null : new Controls(root, rules.BUTTONS, (bits) => this.#press(bits));
  }

  /** @param {boolean} isController */
  showAs(isController) {
    this.#renderer.destroy();
    this.#renderer = this.#makeView(isController);
  }

  /** Whether leaving now would forfeit a fight that is still open. */
  get isAtStake() {
    if (this.#slot === null || this.round.status !== "running") return false;
    // A player who is out still wins with their team, unless they leave.
    return this.#shown.fighters.some(
      ({ health }, slot) => health > 0 && isFriend(this.#shown, slot, this.#slot),
    );
  }

  /** @param {Room} room @param {Round} round @param {number} now */
  update(room, round, now) {
    const isNewEpoch = !this.#participant || round.epoch !== this.round.epoch || !this.isConnected;
    this.round = round;
    this.isConnected = true;
    this.#away = room.away;
    this.#isAfterOutage = room.afterOutage;
    this.#isRecapCurrent = false;
    this.#endedAt = round.status === "running" ? Infinity : Math.min(this.#endedAt, now);
    if (isNewEpoch || !this.#isLive) this.#participant?.stop();
    if (round.status !== "running" || !isNewEpoch) return;
    // Everyone starts an epoch as a follower. The one socket that is to host is told so next.
    this.#participant = new Participant(this.#rules, round, this.#slot, this.#link, now);
    this.#press(this.#bits);
  }

  /** @param {Order} order @param {import("../net/simulator.js").Simulator} simulator */
  host(order, simulator) {
    this.#participant?.host(order, (send) => simulator.host(this.round, order, send));
  }

  disconnect() {
    this.isConnected = false;
    this.#participant?.stop();
  }

  /** @param {DataView} frame @param {number} now */
  receive(frame, now) {
    this.#participant?.receive(frame, now);
  }

  /** Runs in a hidden tab too. @param {number} now */
  beat(now) {
    if (this.#isLive) this.#participant?.beat(now);
  }

  /** @param {number} now */
  draw(now) {
    this.beat(now);
    this.#shown = this.#participant?.scene(now) ?? this.#shown;
    this.#renderer.draw(this.#shown);
    this.#renderer.setPing(this.#link.ping);
    if (this.#renderer instanceof Renderer) this.#renderer.showLines(this.#link.pings.slots, this.#away);
    this.#renderer.notice(this.#notice(now));
    setData(this.#root, "role", this.#participant?.role ?? "watcher");
    const { cast, outcome, points, pointNotes, ratings, fouls } = this.round;
    if (!outcome || this.#isRecapCurrent || now - this.#endedAt < RECAP_AFTER_MS) return;
    if (this.#renderer.isReplaying) return;
    this.#isRecapCurrent = true;
    const own = this.#slot ?? -1;
    const note = [...fouls, pointNotes?.[own] ?? "", ratings?.[own]?.note ?? ""].join(" ");
    showRecap(this.#root, {
      cast,
      outcome,
      ownSlot: this.#slot,
      scene: this.#shown,
      points,
      ratings,
      note,
      away: this.#away,
    });
    if (this.#slot !== null && !cast[this.#slot].visitor) showEarned(this.#root, this.round.id);
  }

  /** @param {number} slot @param {import("../render/fighter-view.js").Emote} emote */
  emote(slot, emote) {
    if (this.#renderer instanceof Renderer) this.#renderer.emote(slot, emote);
  }

  destroy() {
    this.#participant?.stop();
    hideRecap(this.#root);
    this.#controls?.destroy();
    this.#renderer.destroy();
  }

  /** @param {boolean} isController */
  #makeView(isController) {
    const [root, ownSlot, shown] = [this.#root, this.#slot, { rules: this.#rules, cast: this.round.cast }];
    return isController && ownSlot !== null
      ? new Controller(root, { ...shown, ownSlot })
      : new Renderer(root, { ...shown, ownSlot });
  }

  get #isLive() {
    return this.isConnected && this.round.status === "running" && this.round.hostSlot !== null;
  }

  /** @param {number} bits */
  #press(bits) {
    this.#bits = bits;
    if (this.#isLive) this.#participant?.press(bits, performance.now());
  }

  /** @param {number} now */
  #notice(now) {
    const { status, hostSlot, cast } = this.round;
    if (!this.isConnected) return gettext("Connection lost. Reconnecting…");
    if (status === "ended" && now - this.#endedAt > SLOW_REFEREE_MS) {
      return gettext("The referee is slow right now. The round is saved, and its points will be paid.");
    }
    if (status !== "running") return null;
    if (this.#isAfterOutage)
      return gettext("The site was down. The round goes on when every fighter is back…");
    if (hostSlot === null) return gettext("Paused until a fighter comes back…");
    if (now - (this.#participant?.heardAt ?? now) > QUIET_MS) return gettext("Waiting for the host…");
    const dropped = this.#away.find((slot) => this.#shown.fighters[slot].health > 0);
    if (dropped !== undefined)
      return gettext("%(name)s lost their connection, and forfeits unless they are back soon.", {
        name: cast[dropped].handle,
      });
    return this.#slot === null && !("tv" in this.#root.dataset)
      ? gettext("You are watching this round.")
      : null;
  }
}
