/** A fighter's emote in the ring: words at its feet, and its pet's animation for as long as it stands still. */

import { setData, setText } from "./parts.js";

/** @typedef {{phrase: string, animation: string}} Emote */

export const EMOTE_MS = 3000;

export class FighterEmote {
  #words;
  #sprite;
  #animation = "";
  #endsAt = 0;

  /** @param {HTMLElement} words @param {HTMLElement} sprite */
  constructor(words, sprite) {
    this.#words = words;
    this.#sprite = sprite;
  }

  /** @param {Emote} emote */
  start({ phrase, animation }) {
    setText(this.#words, phrase);
    this.#words.hidden = false;
    this.#animation = animation;
    this.#endsAt = performance.now() + EMOTE_MS;
  }

  /**
   * Any action shows its own pose instead, so nobody can hide a wind-up behind an emote.
   * @param {{x: number, y: number}} feet in pixels @param {number} petWidth @param {boolean} isStill
   */
  draw(feet, petWidth, isStill) {
    if (this.#words.hidden) return;
    this.#words.hidden = performance.now() > this.#endsAt;
    this.#words.style.transform = `translate(${feet.x}px, ${feet.y + 0.3 * petWidth}px)`;
    setData(this.#sprite, "playing", isStill && !this.#words.hidden ? this.#animation : "");
  }
}
