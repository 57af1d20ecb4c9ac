/** Which keys do what. A key is named by its place, so that WASD is the same shape on AZERTY or Dvorak. */

import { pgettext } from "../../js/i18n.js";
import { inBrowser } from "../../js/storage.js";

/** @typedef {"alone" | "left" | "right"} Layout the whole keyboard, or one of two players' halves */
/** @typedef {Record<string, string[]>} Keys the codes of each button */

const STORED = "codexarena.keys.v1";
export const MOVING = ["up", "left", "down", "right"];
/** The fight's other shortcuts, and the keys that a browser needs. */
export const RESERVED = /^(Key[FT]|Digit\d|F\d+|.*Enter|Escape|Tab|(Control|Alt|Meta).*|)$/;

/** @param {string} codes for up, left, down, right, attack, dash, guard and special @returns {Keys} */
const keys = (codes) =>
  Object.fromEntries(
    [...MOVING, "attack", "dash", "guard", "special"].map((name, at) => [
      name,
      codes.split(" ")[at].split("/"),
    ]),
  );

/** @type {Record<Layout, Keys>} */
const USUAL = {
  alone: keys(
    "KeyW/ArrowUp KeyA/ArrowLeft KeyS/ArrowDown KeyD/ArrowRight KeyJ/Space KeyK/ShiftLeft/ShiftRight KeyL KeyI/KeyE",
  ),
  left: keys("KeyW KeyA KeyS KeyD KeyC KeyV KeyB KeyG"),
  right: keys("ArrowUp ArrowLeft ArrowDown ArrowRight Comma Period Slash KeyL"),
};
/** @type {Record<string, string>} */
const SYMBOLS = {
  ArrowUp: "↑",
  ArrowLeft: "←",
  ArrowDown: "↓",
  ArrowRight: "→",
  Comma: ",",
  Period: ".",
  Slash: "/",
  Space: pgettext("key", "Space"),
};

export let keymap = load();
addEventListener("storage", () => {
  keymap = load();
});

/** @returns {Record<Layout, Keys>} */
function load() {
  try {
    return { ...structuredClone(USUAL), ...JSON.parse(inBrowser.get(STORED) ?? "{}") };
  } catch {
    return structuredClone(USUAL);
  }
}

/** @param {Layout} layout @param {string} code */
export const buttonAt = (layout, code) =>
  Object.keys(keymap[layout]).find((name) => keymap[layout][name].includes(code));

/** Whichever button had that key loses it, and gets this one's old key if it would have none. @param {Layout} layout @param {string} button @param {string} code */
export function bind(layout, button, code) {
  const [old] = keymap[layout][button];
  for (const sharing of layout === "alone" ? [keymap.alone] : [keymap.left, keymap.right]) {
    for (const [name, codes] of Object.entries(sharing)) {
      const others = codes.filter((each) => each !== code);
      sharing[name] = others.length ? others : [old];
    }
  }
  keymap[layout][button] = [code];
  inBrowser.set(STORED, JSON.stringify(keymap));
}

export function resetKeys() {
  inBrowser.remove(STORED);
  keymap = structuredClone(USUAL);
}

/**
 * Fills each `[data-keys="LAYOUT BUTTON"]` with its keys, in the letters of the player's own keyboard where the browser
 * will tell them. The button "move" stands for the four directions.
 */
export async function labelKeys() {
  const { keyboard } = /** @type {{keyboard?: {getLayoutMap(): Promise<Map<string, string>>}}} */ (navigator);
  const letters = await keyboard?.getLayoutMap().catch(() => null);
  /** @param {string} code */
  const nameOf = (code) =>
    letters?.get(code)?.toUpperCase() ?? SYMBOLS[code] ?? code.replace(/^Key|(?<=Shift).*/, "");
  for (const hint of document.querySelectorAll("[data-if-arrows]"))
    hint.toggleAttribute("hidden", !MOVING.every((name) => keymap.alone[name].length > 1));
  for (const element of document.querySelectorAll("[data-keys]")) {
    const [layout, button] = keysShownBy(element);
    const codes = button === "move" ? MOVING.map((name) => keymap[layout][name][0]) : keymap[layout][button];
    const names = [...new Set(codes.map(nameOf))];
    element.replaceChildren(
      ...names.map((textContent) => Object.assign(document.createElement("kbd"), { textContent })),
    );
  }
}

/** @param {Element} element */
export function keysShownBy(element) {
  return /** @type {[Layout, string]} */ (String(element.getAttribute("data-keys")).split(" "));
}
