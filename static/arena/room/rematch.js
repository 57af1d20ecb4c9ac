/** The buttons under the recap. */

import { part, setText } from "../stage/parts.js";
import { canStart, notReady, ownSeat } from "./lobby.js";

/** @import {Room, Send} from "./types.js" */

export class Rematch {
  #root;
  #button;
  #pets;
  #command = "ready";

  /** @param {HTMLElement} root @param {Send} send @param {() => void} goBack */
  constructor(root, send, goBack) {
    this.#root = root;
    this.#button = root.querySelector("[data-rematch]");
    this.#pets = /** @type {HTMLSelectElement | null} */ (root.querySelector("[data-next-pet]"));
    this.#button?.addEventListener("click", () => send({ type: this.#command }));
    this.#pets?.addEventListener("change", () => send({ type: "choose", pet: Number(this.#pets?.value) }));
    part(root, "back").addEventListener("click", goBack);
  }

  /** @param {Room} room */
  show(room) {
    part(this.#root, "replay").setAttribute("href", room.round?.url ?? "");
    const own = ownSeat(room);
    if (!this.#button || !this.#pets) return;
    this.#pets.hidden = !own || !canStart(room);
    this.#button.toggleAttribute("hidden", this.#pets.hidden);
    if (!own) return;
    this.#pets.value = String(own.ownedPet);
    this.#command = own.ready && own.owner ? "launch" : "ready";
    this.#button.toggleAttribute("disabled", own.ready && !own.owner);
    const waitingFor = `Waiting for ${notReady(room).length || "the owner"}`;
    setText(this.#button, own.ready ? `${waitingFor}${own.owner ? " · Start now" : "…"}` : "Rematch");
  }
}
