/** Showing an emote outside the ring: on a seat, on a row of the recap, and in the battle's feed. */

import { EMOTE_MS } from "../render/fighter-view.js";

/** @import {Emote} from "../render/fighter-view.js" */

const FEED_LINES = 3;
const FEED_MS = 6000;

/** Ends the emote that an element is showing. @type {WeakMap<Element, () => void>} */
const endings = new WeakMap();

/** The pet inside `holder` plays the animation, and a bubble holds the words. @param {Element | null} holder @param {Emote} emote */
export function playOn(holder, { phrase, animation }) {
  if (!holder) return;
  endings.get(holder)?.();
  const sprite = holder.querySelector(".sprite");
  const bubble = Object.assign(document.createElement("span"), { className: "bubble", textContent: phrase });
  // The chat's log has already said it.
  bubble.ariaHidden = "true";
  sprite?.setAttribute("data-playing", animation);
  holder.append(bubble);
  const end = () => {
    clearTimeout(timer);
    bubble.remove();
    sprite?.removeAttribute("data-playing");
  };
  const timer = setTimeout(end, EMOTE_MS);
  endings.set(holder, end);
}

/** The latest lines, for a moment, while the panel is closed. It lies under every pet and warning. */
export class TalkFeed {
  #element = Object.assign(document.createElement("div"), { className: "talk-feed" });

  /** @param {HTMLElement} ground the battle's `[data-ground]` */
  constructor(ground) {
    ground.after(this.#element);
  }

  /** @param {{name: string, text: string}} line */
  show({ name, text }) {
    const row = document.createElement("p");
    const who = Object.assign(document.createElement("b"), { textContent: name });
    row.append(who, " ", Object.assign(document.createElement("bdi"), { textContent: text }));
    this.#element.append(row);
    if (this.#element.children.length > FEED_LINES) this.#element.children[0].remove();
    setTimeout(() => row.remove(), FEED_MS);
  }
}
