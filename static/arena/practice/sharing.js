/** Up to four people at one screen. The first two have half of the keyboard each, and gamepads go to the last first. */

import { Controls } from "../controls/controls.js";
import { watchGamepads } from "../controls/gamepad.js";
import { watchKeyboard } from "../controls/keyboard.js";

/** @type {import("../controls/keymap.js").Layout[]} */
const HALVES = ["left", "right"];

/** @param {HTMLElement} root @param {import("../rules/types.js").Buttons} buttons @param {Uint8Array} inputs by slot */
export function shareControls(root, buttons, inputs) {
  const panels = /** @type {HTMLElement[]} */ ([...root.querySelectorAll("[data-shared-keys] > li")]);
  root.toggleAttribute("data-shared", true);
  for (const [slot, panel] of panels.entries()) {
    /** @type {Record<string, import("../controls/controls.js").Watch>} */
    const devices = {
      gamepad: (_, hold, signal) => watchGamepads(root, hold, signal, panels.length - 1 - slot),
    };
    if (HALVES[slot]) devices.keyboard = (_, hold, signal) => watchKeyboard(root, hold, signal, HALVES[slot]);
    new Controls(panel, buttons, (bits) => inputs.set([bits], slot), devices);
  }
}
