/** A room's talk: its emotes, its chat, and the keys for both. */

import { ChatPanel } from "../../chat/panel.js";
import { gettext } from "../../js/i18n.js";
import { dress, part } from "../render/parts.js";
import { playOn, TalkFeed } from "./emotes.js";
import { ownSeat } from "./standing.js";
import { TalkDock } from "./talk-dock.js";

/** @import {ChatMessage} from "../../chat/panel.js" */
/** @import {Match} from "./match.js" */
/** @import {Room} from "./types.js" */
/** @typedef {{type: "emote", emote: string, speaker: string, player: number | null, slot: number | null}} EmoteMessage */

/** It keeps a player who hammers a key inside the server's limits, which would otherwise cost them their socket. */
const EMOTE_EVERY_MS = 1200;
/** Where a key has a meaning of its own. */
const TAKES_KEYS = "input:not([type=radio], [type=checkbox]), select, textarea, dialog[open]";

export class Talk {
  #panel = part(document, "talk");
  #buttons = /** @type {HTMLElement[]} */ ([...this.#panel.querySelectorAll("[data-emote]")]);
  #battle;
  #send;
  #chat;
  #dock;
  #feed;
  /** @type {Room | null} */
  #room = null;
  #emotedAt = -Infinity;

  /** @param {HTMLElement} battle @param {(message: {type: string, [name: string]: unknown}) => boolean} send */
  constructor(battle, send) {
    this.#battle = battle;
    this.#send = send;
    this.#chat = new ChatPanel(part(this.#panel, "chat"), send);
    this.#dock = new TalkDock(this.#panel, battle, () => this.#chat.keepUp());
    this.#feed = new TalkFeed(part(battle, "ground"));
    for (const button of this.#buttons) button.addEventListener("click", () => this.#emote(button));
    for (const button of [...this.#buttons, part(battle, "talk-button")]) takeSecondFinger(button);
    addEventListener("keydown", (event) => this.#onKey(event));
    this.#chat.input?.addEventListener("keydown", (event) => {
      // The renderer listens for F, Enter and Escape.
      event.stopPropagation();
      if (event.key !== "Escape") return;
      this.#dock.close();
      this.#chat.input?.blur();
    });
  }

  /** @param {Room} room */
  show(room) {
    this.#room = room;
    this.#chat.setClosed(room.settings.chat === "off" ? gettext("The owner has turned chat off.") : "");
    if (!room.you.account && room.you.player)
      part(this.#panel, "chat").dataset.speaker = `visitor-${room.you.player}`;
    const seat = ownSeat(room);
    for (const button of this.#buttons) {
      const sprite = /** @type {HTMLElement} */ (button.querySelector(".sprite"));
      sprite.hidden = !seat?.sheet;
      if (seat) dress(sprite, seat);
    }
  }

  /** The socket has closed for good. What was said can still be reported. */
  end() {
    this.#chat.setClosed(gettext("You are no longer in this room."));
    this.#panel.toggleAttribute("data-ended", true);
    part(document, "closed").after(part(document, "talk-home"));
  }

  /** @param {ChatMessage | EmoteMessage} message @param {Match | null} match */
  receive(message, match) {
    if (message.type === "emote") return this.#showEmote(message, match);
    for (const line of this.#chat.receive(message)) this.#feed.show(line);
  }

  /** @param {EmoteMessage} message @param {Match | null} match */
  #showEmote({ emote: wanted, speaker, player, slot }, match) {
    const button = this.#buttons.find(({ dataset }) => dataset.emote === wanted);
    if (!button) return;
    const { phrase = "", animation = "" } = button.dataset;
    const emote = { phrase, animation };
    const seat = this.#room?.seats.find((each) => player && each.player === player);
    const watcher = this.#room?.watchers.find((each) => player && each.player === player);
    const name = seat?.handle ?? watcher?.name ?? gettext("A watcher");
    const isVisitor = (seat ?? watcher)?.visitor;
    const line = { speaker, name: isVisitor ? gettext("%(name)s (visitor)", { name }) : name, text: phrase };
    if (!this.#chat.add(line)) return;
    if (seat) playOn(document.querySelector(`[data-seat-number="${seat.number}"]`), emote);
    if (slot === null) return this.#feed.show(line);
    match?.emote(slot, emote);
    playOn(this.#battle.querySelector(`[data-placing="${slot}"] .recap-who`), emote);
    playOn(this.#battle.querySelector(`.recap-hero:has([data-hero="${slot}"])`), emote);
  }

  /** @param {HTMLElement} button */
  #emote(button) {
    const now = performance.now();
    if (now - this.#emotedAt < EMOTE_EVERY_MS) return;
    if (this.#dock.isFighting) this.#dock.close();
    if (!this.#send({ type: "emote", emote: button.dataset.emote })) return;
    this.#emotedAt = now;
    this.#panel.toggleAttribute("data-resting", true);
    setTimeout(() => this.#panel.removeAttribute("data-resting"), EMOTE_EVERY_MS);
  }

  /** By their place on the keyboard, as the game's keys are. Shift may be down, because it dashes. @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.target instanceof Element && event.target.closest(TAKES_KEYS)) return;
    const button = this.#buttons[Number(event.code.match(/^Digit(\d)$/)?.[1]) - 1];
    if (button) this.#emote(button);
    if (event.key === "Escape") this.#dock.close();
    if (event.code !== "KeyT") return;
    event.preventDefault();
    if (this.#dock.isFighting) return part(this.#battle, "talk-button").click();
    this.#dock.setOpen(this.#dock.isInDrawer);
    (this.#chat.input?.offsetParent ? this.#chat.input : this.#buttons[0]).focus();
  }
}

/** A browser sends no click for a tap that is made while a thumb is on the stick. @param {HTMLElement} button */
function takeSecondFinger(button) {
  button.addEventListener("touchend", (event) => {
    if (event.touches.length === 0) return;
    event.preventDefault();
    button.click();
  });
}
