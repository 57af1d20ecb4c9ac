/** The dialog in which keys are changed: templates/arena/battle/_keys.html. */

import { gettext } from "../../js/i18n.js";
import { part, setText } from "../render/parts.js";
import { bind, keysShownBy, labelKeys, RESERVED, resetKeys } from "./keymap.js";

const dialog = /** @type {HTMLDialogElement} */ (part(document, "rebinding"));
const status = part(dialog, "rebinding-status");
/** The cell that waits for a key. @type {Element | null} */
let waiting = null;

/** @param {Element | null} cell @param {string} text */
function waitFor(cell, text) {
  waiting?.removeAttribute("aria-pressed");
  waiting = cell;
  waiting?.setAttribute("aria-pressed", "true");
  setText(status, text);
}

dialog.addEventListener("click", ({ target }) => {
  const cell = target instanceof Element && target.closest("[data-keys]");
  if (cell) waitFor(cell, gettext("Press the new key, or Escape to keep the old one."));
});
dialog.addEventListener("keydown", (event) => {
  if (!waiting || event.code === "Tab") return;
  event.preventDefault();
  event.stopPropagation();
  if (event.code === "Escape") return waitFor(null, "");
  if (RESERVED.test(event.code))
    return setText(status, gettext("That key already does something else. Press another."));
  bind(...keysShownBy(waiting), event.code);
  waitFor(null, gettext("Saved in this browser."));
  labelKeys();
});
dialog.addEventListener("close", () => waitFor(null, ""));
part(dialog, "reset-keys").addEventListener("click", () => {
  resetKeys();
  waitFor(null, gettext("The usual keys are back."));
  labelKeys();
});

export const openRebinding = () => dialog.showModal();
