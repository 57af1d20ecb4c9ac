/** Keeps the one talk panel where it can be seen: in the lobby, in the battle's drawer, or beside the recap. */

import { part } from "../render/parts.js";

export class TalkDock {
  #panel;
  #battle;
  #home;
  #recap;
  #drawer;
  #button;
  #onMove;

  /** @param {HTMLElement} panel @param {HTMLElement} battle @param {() => void} onMove */
  constructor(panel, battle, onMove) {
    this.#panel = panel;
    this.#battle = battle;
    this.#onMove = onMove;
    this.#home = part(document, "talk-home");
    this.#recap = part(battle, "recap");
    this.#drawer = part(battle, "talk-drawer");
    this.#button = part(battle, "talk-button");
    this.#button.addEventListener("click", () => this.setOpen(this.#drawer.hidden === true));
    const observer = new MutationObserver(() => this.#place());
    observer.observe(battle, { attributeFilter: ["data-live", "data-watching", "data-phase"] });
    observer.observe(this.#recap, { attributeFilter: ["hidden"] });
  }

  get isInDrawer() {
    return this.#panel.parentElement === this.#drawer;
  }

  /** A fighter's drawer holds only the emotes, and stays off the ring. */
  get isFighting() {
    const { watching, phase } = this.#battle.dataset;
    return this.isInDrawer && watching === "false" && phase !== "over";
  }

  /** @param {boolean} isOpen */
  setOpen(isOpen) {
    this.#drawer.hidden = !isOpen;
    this.#battle.toggleAttribute("data-talking", isOpen);
    this.#button.setAttribute("aria-expanded", String(isOpen));
  }

  /** Closes the drawer, and gives the keys back to the game. */
  close() {
    if (!this.isInDrawer) return;
    if (this.#panel.contains(document.activeElement)) this.#button.focus();
    this.setOpen(false);
  }

  #place() {
    const inBattle = this.#recap.hidden ? this.#drawer : this.#recap;
    const place = "live" in this.#battle.dataset ? inBattle : this.#home;
    const focused = document.activeElement;
    const isTyping = focused instanceof HTMLInputElement && this.#panel.contains(focused);
    if (place !== this.#panel.parentElement) {
      // Moving it takes the focus out of it, which frees the keys of a player whose round starts.
      place.append(this.#panel);
      this.setOpen(false);
      if (isTyping && place !== this.#drawer) focused.focus({ preventScroll: true });
      this.#onMove();
    }
    this.#panel.toggleAttribute("data-fighting", this.isFighting);
  }
}
