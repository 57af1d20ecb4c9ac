/** Lets a watcher, or a player who is out, choose whom the camera follows: by a tap on a pet, the arrows, or F. */

import { pgettext } from "../../js/i18n.js";
import { nameOf, part, setData, setText } from "./parts.js";

/** @import {Point, Scene} from "../rules/types.js" */

const TAKES_KEYS = "dialog, textarea, select, input:not([type=range])";

export class Watcher {
  /** Whom the camera follows, or null for everyone. @type {number | null} */
  slot = null;
  /** The slots that can be followed now. @type {number[]} */
  #choices = [];
  #root;
  #cast;
  #ownSlot;
  #label;

  /**
   * @param {HTMLElement} root @param {import("./types.js").CastMember[]} cast @param {number | null} ownSlot
   * @param {(point: Point) => number | null} slotAt the pet drawn at a place on the screen @param {AbortSignal} signal
   */
  constructor(root, cast, ownSlot, slotAt, signal) {
    this.#root = root;
    this.#cast = cast;
    this.#ownSlot = ownSlot;
    this.#label = part(root, "followed");
    /** @param {MouseEvent} event */
    const onTap = (event) => {
      if (event.target !== root && event.target !== part(root, "frame")) return;
      const slot = slotAt({ x: event.clientX, y: event.clientY });
      if (slot !== null && this.#choices.includes(slot)) this.slot = slot === this.slot ? null : slot;
    };
    /** @param {KeyboardEvent} event */
    const onKey = (event) => {
      const isTyping = event.target instanceof Element && event.target.closest(TAKES_KEYS);
      if (event.code !== "KeyF" || event.ctrlKey || event.metaKey || event.altKey || isTyping) return;
      this.#step(event.shiftKey ? -1 : 1);
    };
    root.addEventListener("click", onTap, { signal });
    addEventListener("keydown", onKey, { signal });
    part(root, "follow-previous").addEventListener("click", () => this.#step(-1), { signal });
    part(root, "follow-next").addEventListener("click", () => this.#step(1), { signal });
  }

  /** @param {Scene} scene */
  update({ fighters, over }) {
    const isWatching = this.#ownSlot === null || fighters[this.#ownSlot].health === 0;
    this.#choices =
      isWatching && !over ? [...fighters.keys()].filter((slot) => fighters[slot].health > 0) : [];
    if (this.slot !== null && !this.#choices.includes(this.slot)) {
      // The camera passes to whoever knocked the followed pet out.
      const { by } = fighters[this.slot].wounds;
      this.slot = by !== null && this.#choices.includes(by) ? by : null;
    }
    setData(this.#root, "watching", this.#choices.length > 0);
    setText(
      this.#label,
      this.slot === null ? pgettext("whom the camera follows", "Everyone") : nameOf(this.#cast[this.slot]),
    );
  }

  /** @param {number} by */
  #step(by) {
    const order = [null, ...this.#choices];
    this.slot = order[(order.indexOf(this.slot) + by + order.length) % order.length];
  }
}
