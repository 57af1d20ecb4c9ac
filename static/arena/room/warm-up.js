/** The warm-up of somebody who waits alone: when it is offered, and what ends it. The room's socket stays open meanwhile. */

import { gettext } from "../../js/i18n.js";
import { pageData, part, setText } from "../render/parts.js";
import { isPlaying, isWaiting } from "./reservation.js";
import { Sparring } from "./sparring.js";
import { ownSeat } from "./standing.js";

/** @import {Rules} from "../rules/types.js" */
/** @import {Room} from "./types.js" */

const LEVELS = ["", gettext("Easy bot"), gettext("Normal bot"), gettext("Hard bot")];

export class WarmUp {
  #page;
  #battle;
  #rules;
  #button;
  #score;
  #partners = pageData("sparring-partners") ?? [];
  /** @type {Room | null} */
  #room = null;
  /** @type {Sparring | null} */
  #sparring = null;

  /** @param {HTMLElement} page @param {HTMLElement} battle @param {Rules} rules @param {() => void} onReturn */
  constructor(page, battle, rules, onReturn) {
    this.#page = page;
    this.#battle = battle;
    this.#rules = rules;
    this.#button = part(page, "start-warm-up");
    this.#score = part(battle, "warm-up-score");
    this.#button.addEventListener("click", () => this.#start());
    const goBack = () => {
      this.stop();
      onReturn();
    };
    part(battle, "end-warm-up").addEventListener("click", goBack);
    // Escape also closes the talk drawer and skips a knockout, so this looks before they have taken it.
    const onKey = (/** @type {KeyboardEvent} */ { key }) => {
      const isTaken = !part(battle, "talk-drawer").hidden || battle.dataset.slowMotion === "playing";
      if (key === "Escape" && this.isOn && !isTaken) goBack();
    };
    addEventListener("keydown", onKey, { capture: true });
  }

  get isOn() {
    return this.#sparring !== null;
  }

  /** Call before a round is put on screen, because the two share the battle. @param {Room} room */
  show(room) {
    this.#room = room;
    const isBetweenRounds = !isPlaying(room) && (!room.reserved || isWaiting(room));
    const mayWarmUp = isBetweenRounds && ownSeat(room) !== undefined && this.#partners.length > 0;
    const isAlone = !room.seats.some((seat) => seat.present && !seat.bot && seat.number !== room.you.seat);
    this.#button.hidden = !(mayWarmUp && isAlone);
    if (!mayWarmUp) this.stop();
  }

  /** @param {number} elapsedMs @param {boolean} isConnected */
  draw(elapsedMs, isConnected) {
    if (!this.#sparring) return;
    const { level, wins, losses } = this.#sparring;
    this.#sparring.draw(elapsedMs);
    this.#sparring.notice(isConnected ? null : gettext("Connection lost. Reconnecting…"));
    setText(this.#score, `${LEVELS[level]} · ${wins}–${losses}`);
  }

  stop() {
    if (!this.#sparring) return;
    this.#sparring.destroy();
    this.#sparring = null;
    delete this.#battle.dataset.warmingUp;
    // Beside the room's buttons and not on one, which a player still hammering Space would press.
    part(this.#page, "status").focus();
  }

  #start() {
    const own = this.#room && ownSeat(this.#room);
    if (!this.#room || !own || this.isOn) return;
    const partner = this.#partners.find((/** @type {{sheet: string}} */ { sheet }) => sheet !== own.sheet);
    const arena = String(this.#room.settings.arena);
    this.#button.blur();
    this.#battle.dataset.warmingUp = "";
    this.#sparring = new Sparring(this.#battle, this.#rules, own, partner ?? this.#partners[0], arena);
  }
}
