/** The pet picker, which searches and pages. A choice is an owned pet's id, or "borrow:" and a slug. */

import { part } from "../render/parts.js";

export const BORROW = "borrow:";
const TYPING_PAUSE_MS = 200;

export class Picker {
  #root;
  #search;
  #picked;
  #sources;
  #timer = 0;
  #loading = new AbortController();

  /** @param {HTMLElement} root @param {(choice: string) => void} [onPick] */
  constructor(root, onPick) {
    this.#root = root;
    this.#search = /** @type {HTMLInputElement} */ (part(root, "search"));
    this.#picked = /** @type {HTMLInputElement} */ (part(root, "picked"));
    this.#sources = [...root.querySelectorAll("[data-source]")];
    for (const button of this.#sources) button.addEventListener("click", () => this.#switchTo(button));
    this.#search.addEventListener("input", () => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#load(), TYPING_PAUSE_MS);
    });
    // In the lobby, Enter would otherwise open a room.
    this.#search.addEventListener("keydown", (event) => event.key === "Enter" && event.preventDefault());
    const page = part(root, "picker-page");
    page.addEventListener("click", ({ target }) => {
      if (target instanceof HTMLButtonElement) this.#load(target.value, target.dataset.turn);
    });
    page.addEventListener("change", ({ target }) => {
      if (!(target instanceof HTMLInputElement)) return;
      this.#picked.value = target.value;
      onPick?.(target.value);
    });
    // After Back, a browser may tick whichever pet was ticked before.
    addEventListener("pageshow", () => setTimeout(() => this.select(this.#picked.value)));
  }

  /** The pets on show. */
  get choices() {
    return this.#radios.map(({ value, dataset }) => ({ value, label: dataset.label ?? "" }));
  }

  /** @param {string} choice */
  select(choice) {
    this.#picked.value = choice;
    for (const radio of this.#radios) radio.checked = radio.value === choice;
  }

  /** @param {boolean} isAllowed */
  allowBorrowing(isAllowed) {
    this.#root.querySelector("[data-sources]")?.toggleAttribute("hidden", !isAllowed);
    if (!isAllowed && this.#sources[1]?.matches("[aria-pressed=true]")) this.#switchTo(this.#sources[0]);
  }

  get #radios() {
    return [...part(this.#root, "picker-page").querySelectorAll("input")];
  }

  /** @param {Element} source */
  #switchTo(source) {
    for (const button of this.#sources) button.setAttribute("aria-pressed", String(button === source));
    this.#load();
  }

  /** @param {string} [turn] the pager's button that asked, which keeps the focus */
  async #load(page = "1", turn) {
    this.#loading.abort();
    this.#loading = new AbortController();
    const { signal } = this.#loading;
    const source =
      this.#root.querySelector("[aria-pressed=true]")?.getAttribute("data-source") ??
      this.#root.dataset.only ??
      "borrow";
    const query = new URLSearchParams({ source, page, q: this.#search.value });
    const html = await fetch(`${this.#root.dataset.picker}?${query}`, { signal })
      .then((reply) => (reply.ok ? reply.text() : null))
      .catch(() => null);
    if (signal.aborted) return;
    part(this.#root, "picker-failed").hidden = html !== null;
    if (html === null) return;
    part(this.#root, "picker-page").innerHTML = html;
    this.select(this.#picked.value);
    const turns = [...this.#root.querySelectorAll("button")].filter(
      (each) => each.dataset.turn && !each.disabled,
    );
    if (turn) (turns.find((each) => each.dataset.turn === turn) ?? turns[0])?.focus();
  }
}
