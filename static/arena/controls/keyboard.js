/** The keyboard, or one half of it. */

import { part } from "../render/parts.js";
import { pressFirstAction } from "../render/recap.js";
import { buttonAt, labelKeys } from "./keymap.js";

/** Where keys have their ordinary meaning. */
const NOT_THE_GAME = "input, select, textarea, dialog[open], [data-recap]:not([hidden])";

/**
 * @param {HTMLElement} root @param {import("./controls.js").Hold} hold @param {AbortSignal} signal
 * @param {import("./keymap.js").Layout} [layout]
 * @returns {() => void} lets go of everything
 */
export function watchKeyboard(root, hold, signal, layout = "alone") {
  /** @type {Set<string>} */
  const down = new Set();
  const report = () => hold([...down].flatMap((code) => buttonAt(layout, code) ?? []));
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
      return layout === "right" || pressFirstAction(root);
    if (!buttonAt(layout, event.code) || event.ctrlKey || event.altKey) return;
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
  part(root, "change-keys").onclick = async () => (await import("./rebinding.js")).openRebinding();
  labelKeys();
  return release;
}
