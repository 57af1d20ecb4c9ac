/** Merges the keyboard, the touch screen and gamepads into one byte of held input. */

import { watchGamepads } from "./gamepad.js";
import { watchKeyboard } from "./keyboard.js";
import { buttonsOf, watchTouch } from "./touch.js";

/** @import {Buttons} from "../rules/types.js" */
/** @typedef {(buttons: string[]) => void} Hold takes the names of all the buttons that one device holds */
/** @typedef {(root: HTMLElement, hold: Hold, signal: AbortSignal) => () => void} Watch its result lets go of everything */

/** Input is sampled once a tick, so a tap is stretched until no tick can miss it. */
const SHORTEST_TAP_MS = 40;

const TAPPED = ["attack", "dash", "special"];
/** Held together they cancel, so no input has every bit set. That byte is a forfeit, which only the server sends. */
const OPPOSITES = [
  ["up", "down"],
  ["left", "right"],
];
const DEVICES = { keyboard: watchKeyboard, touch: watchTouch, gamepad: watchGamepads };

export class Controls {
  #root;
  /** @type {Record<string, number | undefined>} */
  #buttons;
  #onChange;
  #listeners = new AbortController();
  /** @type {Map<string, number>} */
  #held = new Map();
  #stretched = 0;
  #bits = 0;

  /**
   * @param {HTMLElement} root the `[data-battle]` element, or for one of several players their own list of keys
   * @param {Buttons} buttons @param {(bits: number) => void} onChange @param {Record<string, Watch>} devices
   */
  constructor(root, buttons, onChange, devices = DEVICES) {
    this.#buttons = buttons;
    this.#root = root;
    this.#onChange = onChange;
    const { signal } = this.#listeners;
    root.dataset.device = matchMedia("(pointer: coarse)").matches ? "touch" : "keyboard";
    for (const control of root.querySelectorAll("[data-buttons]")) {
      control.toggleAttribute("hidden", this.#bitsOf(buttonsOf(control)) === 0);
    }
    const releases = Object.entries(devices).map(([device, watch]) =>
      watch(root, (names) => this.#hold(device, this.#bitsOf(names)), signal),
    );
    // Once focus has gone, the page never hears that a key came up.
    const releaseAll = () => {
      for (const release of releases) release();
    };
    addEventListener("blur", releaseAll, { signal });
    addEventListener("contextmenu", (event) => event.defaultPrevented || releaseAll(), { signal });
    document.addEventListener("visibilitychange", releaseAll, { signal });
  }

  destroy() {
    this.#listeners.abort();
    delete this.#root.dataset.device;
    this.#light(0);
  }

  /** A button that these rules lack counts for nothing. @param {string[]} names */
  #bitsOf(names) {
    return names.reduce((bits, name) => bits | (this.#buttons[name] ?? 0), 0);
  }

  /** @param {string} device @param {number} bits */
  #hold(device, bits) {
    const tapped = bits & ~this.#bits & this.#bitsOf(TAPPED);
    this.#held.set(device, bits);
    if (bits) this.#root.dataset.device = device;
    if (tapped) {
      this.#stretched |= tapped;
      setTimeout(() => {
        this.#stretched &= ~tapped;
        this.#merge();
      }, SHORTEST_TAP_MS);
    }
    this.#merge();
  }

  #merge() {
    let bits = [...this.#held.values()].reduce((all, each) => all | each, this.#stretched);
    for (const pair of OPPOSITES) {
      const both = this.#bitsOf(pair);
      if ((bits & both) === both) bits &= ~both;
    }
    if (bits === this.#bits || this.#listeners.signal.aborted) return;
    this.#bits = bits;
    this.#light(bits);
    this.#onChange(bits);
  }

  /** Shows on screen what is held. @param {number} bits */
  #light(bits) {
    for (const control of this.#root.querySelectorAll("[data-buttons]")) {
      control.toggleAttribute("data-held", (bits & this.#bitsOf(buttonsOf(control))) !== 0);
    }
  }
}
