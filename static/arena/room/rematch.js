/** What a room adds under the recap: how things stand, and the way into the next round. */

import { gettext } from "../../js/i18n.js";
import { part, setText } from "../render/parts.js";
import { isWaiting, reservedStatus } from "./reservation.js";
import { seriesNews } from "./scoreboard.js";
import * as you from "./standing.js";

/** @import {Picker} from "./picker.js" */
/** @import {Room, Seat, Send} from "./types.js" */

export class Rematch {
  #root;
  #picker;
  #button;
  #pets;
  #command = "ready";

  /** @param {HTMLElement} root @param {Picker | null} picker @param {Send} send @param {() => void} goBack */
  constructor(root, picker, send, goBack) {
    this.#root = root;
    this.#picker = picker;
    this.#button = /** @type {HTMLButtonElement} */ (part(root, "rematch"));
    this.#pets = /** @type {HTMLSelectElement} */ (part(root, "next-pet"));
    this.#button.addEventListener("click", () => send({ type: this.#command }));
    this.#pets.addEventListener("change", () => send(you.commandFor(this.#pets.value)));
    part(root, "back").addEventListener("click", goBack);
  }

  /** @param {Room} room */
  show(room) {
    part(this.#root, "replay").setAttribute("href", room.round?.url ?? "");
    const standing = part(this.#root, "recap-standing");
    const next = isWaiting(room) ? reservedStatus(room) : you.whyWatching(room);
    setText(standing, [seriesNews(room), next].filter(Boolean).join("\n"));
    const action = nextAction(room);
    this.#button.hidden = !action;
    this.#button.disabled = !action?.command;
    this.#command = action?.command ?? "";
    setText(this.#button, action?.label ?? "");
    const own = you.ownSeat(room);
    this.#pets.hidden = !action || !you.mayChoosePet(room);
    if (own) this.#listPets(own);
  }

  /** The picker's page, and the seated pet even if it is on another. @param {Seat} own */
  #listPets(own) {
    const seated = { value: you.choiceOf(own), label: own.pet };
    const shown = this.#picker?.choices ?? [];
    const choices = shown.some(({ value }) => value === seated.value) ? shown : [seated, ...shown];
    // New options would close the menu in somebody's hand.
    if (
      String(choices.map(({ value }) => value)) !== String([...this.#pets.options].map(({ value }) => value))
    ) {
      this.#pets.replaceChildren(...choices.map(({ value, label }) => new Option(label, value)));
    }
    this.#pets.value = seated.value;
  }
}

/** @param {Room} room @returns {{label: string, command?: string} | null} */
function nextAction(room) {
  const own = you.ownSeat(room);
  if (you.mayJoin(room))
    return { label: you.isFull(room) ? gettext("Join the queue") : gettext("Take a seat"), command: "queue" };
  if (!you.canStart(room) || (room.reserved && !isWaiting(room))) return null;
  if (!own) return you.isOwner(room) ? { label: gettext("Start the next round"), command: "launch" } : null;
  if (own.ready) return waitingAction(you.notReady(room).length, own.owner);
  const isMidSeries = room.settings.series > 1 && !room.scoreboard.some((score) => score.champion);
  if (room.you.fighter === null) return { label: gettext("I’m ready"), command: "ready" };
  return { label: isMidSeries ? gettext("Next round") : gettext("Rematch"), command: "ready" };
}

/** @param {number} count how many are not ready @param {boolean} mayStart */
function waitingAction(count, mayStart) {
  if (!mayStart)
    return {
      label: count ? gettext("Waiting for %(count)s…", { count }) : gettext("Waiting for the owner…"),
    };
  const label = count
    ? gettext("Waiting for %(count)s · Start now", { count })
    : gettext("Waiting for the owner · Start now");
  return { label, command: "launch" };
}
