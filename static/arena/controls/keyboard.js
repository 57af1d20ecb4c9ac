/** Keys by their place on the keyboard, so that WASD is the same shape on AZERTY or Dvorak. */

import { part } from "../render/parts.js";
import { pressFirstAction } from "../render/recap.js";

/** @type {Record<string, string>} */
const KEYS = {
  KeyW: "up",
  KeyA: "left",
  KeyS: "down",
  KeyD: "right",
  ArrowUp: "up",
  ArrowLeft: "left",
  ArrowDown: "down",
  ArrowRight: "right",
  KeyJ: "attack",
  Space: "attack",
  KeyK: "dash",
  ShiftLeft: "dash",
  ShiftRight: "dash",
  KeyL: "guard",
  KeyI: "special",
  KeyE: "special",
};

/** Where keys have their ordinary meaning. */
const NOT_THE_GAME = "input, select, textarea, dialog[open], [data-recap]:not([hidden])";

/**
 * @param {HTMLElement} root @param {import("./controls.js").Hold} hold @param {AbortSignal} signal
 * @returns {() => void} lets go of everything
 */
export function watchKeyboard(root, hold, signal) {
  /** @type {Set<string>} */
  const down = new Set();
  const report = () => hold([...down].map((code) => KEYS[code]));
  const release = () => {
    down.clear();
    report();
  };
  /** @param {KeyboardEvent} event */
  const onDown = (event) => {
    // macOS sends no keyup for other keys while Command is down.
    if (event.metaKey) return release();
    // Enter also skips to the recap, and may still be down from that.
    if (event.key === "Enter" && !event.repeat && event.target === part(root, "recap"))
      return pressFirstAction(root);
    if (!(event.code in KEYS) || event.ctrlKey || event.altKey) return;
    if (event.target instanceof Element && event.target.closest(NOT_THE_GAME)) return;
    event.preventDefault();
    down.add(event.code);
    report();
  };
  /** @param {KeyboardEvent} event */
  const onUp = (event) => {
    if (!down.delete(event.code)) return;
    event.preventDefault();
    report();
  };
  addEventListener("keydown", onDown, { signal });
  addEventListener("keyup", onUp, { signal });
  labelKeys(root);
  return release;
}

/** Shows the letters of the player's own layout, where the browser will tell them. @param {HTMLElement} root */
async function labelKeys(root) {
  const { keyboard } = /** @type {{keyboard?: {getLayoutMap(): Promise<Map<string, string>>}}} */ (navigator);
  const layout = await keyboard?.getLayoutMap().catch(() => null);
  for (const key of root.querySelectorAll("[data-code]")) {
    key.textContent = layout?.get(key.getAttribute("data-code") ?? "")?.toUpperCase() ?? key.textContent;
  }
}
