/** Finding and filling the parts of templates/arena/_battle.html. */

/** The element marked `data-<name>`. @param {ParentNode} root @param {string} name */
export function part(root, name) {
  const found = root.querySelector(`[data-${name}]`);
  if (!found) throw new Error(`The page has no [data-${name}].`);
  return /** @type {HTMLElement} */ (found);
}

/** A new copy of the template marked `data-<name>-template`. @param {ParentNode} root @param {string} name */
export function stamp(root, name) {
  const template = /** @type {HTMLTemplateElement} */ (part(root, `${name}-template`));
  return /** @type {HTMLElement} */ (template.content.children[0].cloneNode(true));
}

/** What the server wrote with `json_script`. @param {string} id */
export function pageData(id) {
  return JSON.parse(document.getElementById(id)?.textContent ?? "null");
}

export const siteName = () => document.querySelector("meta[name=application-name]")?.getAttribute("content");

/** Writes only a change, because this runs on every frame. @param {Element} element @param {string | number} text */
export function setText(element, text) {
  if (element.textContent !== String(text)) element.textContent = String(text);
}

/** @param {HTMLElement} element @param {string} name @param {string | number | boolean} value */
export function setData(element, name, value) {
  if (element.dataset[name] !== String(value)) element.dataset[name] = String(value);
}

/** @param {HTMLElement} element @param {string} name @param {string} value */
export function setVariable(element, name, value) {
  if (element.style.getPropertyValue(name) !== value) element.style.setProperty(name, value);
}

/** @param {HTMLElement} bar @param {number} share from 0 to 1 @param {number} [steps] fewer suit a short bar */
export function setFill(bar, share, steps = 100) {
  setVariable(bar, "--fill", (Math.round(share * steps) / steps).toFixed(2));
}

/** @type {WeakMap<Element, unknown>} */
const marked = new WeakMap();

/**
 * Draws a value when it changes, and nothing for null. The markup is the renderer's own, and never a user's text.
 * @template Value @param {Element} element @param {Value | null} value @param {(value: Value) => string} markup
 */
export function setMarkup(element, value, markup) {
  if (marked.get(element) === value) return;
  marked.set(element, value);
  element.innerHTML = value === null ? "" : markup(value);
}

export const SLOW_PING_MS = 200;

/** @param {HTMLElement} element @param {number | null} ms a round trip, or null to show none */
export function setPing(element, ms) {
  if (element.hidden !== (ms === null)) element.hidden = ms === null;
  if (ms === null) return;
  setText(element, `${Math.round(ms)} ms`);
  setData(element, "slow", ms > SLOW_PING_MS);
}

/** @param {HTMLElement} sprite @param {import("./types.js").CastMember} member */
export function dress(sprite, member) {
  sprite.classList.toggle("sprite-missing", !member.sheet);
  if (member.sheet) sprite.style.setProperty("--sheet", `url(${JSON.stringify(member.sheet)})`);
}

/** What a brain has in place of a bot's level. */
export const BRAIN = 4;

/** People go by their handle and bots by their pet's name. @param {import("./types.js").CastMember} member */
export function nameOf(member) {
  return member.bot ? member.pet : member.handle;
}

/** `m:ss`. @param {number} seconds */
export function clock(seconds) {
  const whole = Math.max(0, Math.floor(seconds));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
export const isSmallScreen = matchMedia("(max-width: 40rem), (max-height: 30rem)");

/** @param {string} className @param {Node[]} children */
export function box(className, ...children) {
  const element = Object.assign(document.createElement("span"), { className });
  element.append(...children);
  return element;
}

/** For an element that nothing else writes to. It remembers what it wrote, because asking the element is slower. */
export class Writer {
  /** @type {Record<string, string | number>} */
  #written = {};

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
  }

  /** @param {"transform" | "opacity" | "filter" | "scale" | "zIndex" | "backgroundPosition"} name @param {string | number} value */
  style(name, value) {
    if (this.#written[name] !== value) this.element.style[name] = String(value);
    this.#written[name] = value;
  }

  /** @param {string} name @param {string | number} value */
  data(name, value) {
    if (this.#written[name] !== value) this.element.setAttribute(`data-${name}`, String(value));
    this.#written[name] = value;
  }
}
