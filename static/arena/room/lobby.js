/** The room between rounds: its buttons, and the panels that follow the `room` message. */

import { BRAIN, part, setText } from "../render/parts.js";
import { onOneClick } from "./one-click.js";
import { Picker } from "./picker.js";
import { isWaiting } from "./reservation.js";
import { showScoreboard } from "./scoreboard.js";
import { SeatCards } from "./seats.js";
import { SettingsPanel } from "./settings.js";
import * as you from "./standing.js";
import { WatcherList } from "./watchers.js";

/** @import {Room, Send} from "./types.js" */

export class Lobby {
  #root;
  #settings;
  /** @type {Promise<Blob | null> | null} */
  #sandbox = null;
  #watchers;

  /** @param {HTMLElement} root @param {Send} send */
  constructor(root, send) {
    this.#root = root;
    this.seats = new SeatCards(root, send);
    this.#settings = new SettingsPanel(root, send);
    this.#watchers = new WatcherList(part(root, "watchers"), send);
    const picker = root.querySelector("[data-picker]");
    /** Somebody without a nickname has none. */
    this.picker =
      picker instanceof HTMLElement ? new Picker(picker, (choice) => send(you.commandFor(choice))) : null;
    for (const type of ["sit", "queue", "stand"]) onOneClick(part(root, type), () => send({ type }));
    for (const type of ["ready", "launch", "shuffle"]) {
      part(root, type).addEventListener("click", () => send({ type }));
    }
    for (const button of root.querySelectorAll("[data-add-bot]")) {
      const level = Number(button.getAttribute("data-add-bot"));
      button.addEventListener("click", () => send({ type: "add-bot", level }));
    }
  }

  /** @param {Room} room */
  show(room) {
    const [own, isOwner, isFull] = [you.ownSeat(room), you.isOwner(room), you.isFull(room)];
    this.seats.show(room);
    this.#settings.show(room, isOwner);
    this.#watchers.show(room);
    showScoreboard(part(this.#root, "scoreboard"), room);
    this.#offer("shuffle", isOwner && room.settings.teams > 0);
    this.#offer("sit", you.mayJoin(room) && !isFull);
    this.#offer("queue", you.mayJoin(room) && isFull);
    this.#offer("needs-account", you.needsAccount(room));
    this.#offer("stand", !room.reserved && Boolean(own ?? you.asWatcher(room)?.turn));
    this.#offer("to-picker", you.mayChoosePet(room));
    this.#offer("own-pets", you.mayChoosePet(room));
    this.#offer("ready", own?.owner === false && (!room.reserved || isWaiting(room)), !own?.ready);
    this.#offer("launch", isOwner, you.canStart(room));
    this.#offer("add-bots", isOwner && !isFull && !you.isRated(room));
    this.#root
      .querySelector("[data-add-brains]")
      ?.toggleAttribute("hidden", part(this.#root, "add-bots").hidden === true);
    // Whoever hosts must have the sandbox before the countdown ends.
    if (own && room.seats.some((seat) => seat.bot === BRAIN))
      this.#sandbox ??= fetch("/static/quickjs/quickjs.wasm").then(
        (response) => response.blob(),
        () => null,
      );
    this.#offer("last-round", room.round?.status === "judged");
    part(this.#root, "last-round").setAttribute("href", room.round?.url ?? "");
    setText(part(this.#root, "status"), you.status(room));
    this.picker?.allowBorrowing(room.settings.pets === "any");
    if (own) this.picker?.select(you.choiceOf(own));
  }

  /** @param {string} name @param {boolean} shown */
  #offer(name, shown, enabled = true) {
    const element = this.#root.querySelector(`[data-${name}]`);
    element?.toggleAttribute("hidden", !shown);
    element?.toggleAttribute("disabled", !enabled);
  }
}
