/** Keeps the stat calculator's result current. The server does the sums, so the formulas live once. */

import { gettext } from "../js/i18n.js";

const PAUSE_MS = 120;

const form = /** @type {HTMLFormElement} */ (document.querySelector("[data-calculator]"));
const result = /** @type {HTMLElement} */ (document.querySelector("[data-result]"));
const spoken = /** @type {HTMLElement} */ (document.querySelector("[data-spoken]"));
const fields = [...form.querySelectorAll("input")];
let newest = new AbortController();
let timer = 0;

async function calculate() {
  newest.abort();
  newest = new AbortController();
  const { signal } = newest;
  const query = new URLSearchParams(fields.map(({ name, value }) => [name, value]));
  try {
    const response = await fetch(`${form.dataset.calculator}?${query}`, { signal });
    if (!response.ok) throw new Error(`The calculator answered ${response.status}`);
    result.innerHTML = await response.text();
  } catch {
    if (signal.aborted) return;
    const notice = Object.assign(document.createElement("p"), { className: "notice error" });
    notice.dataset.summary = "";
    notice.textContent = gettext("The arena didn’t answer. Press Enter to try again.");
    result.replaceChildren(notice);
  }
  for (const field of fields) field.ariaInvalid = String(result.querySelector(`#${field.id}_error`) !== null);
  spoken.textContent = result.querySelector("[data-summary]")?.textContent ?? "";
}

form.addEventListener("input", () => {
  clearTimeout(timer);
  timer = window.setTimeout(calculate, PAUSE_MS);
});

addEventListener("online", calculate);

form.addEventListener("keydown", ({ key, target }) => {
  if (key === "Enter" && target instanceof HTMLInputElement) calculate();
});

form.addEventListener("click", (event) => {
  const example = event.target instanceof Element && event.target.closest("[data-example]");
  if (!(example instanceof HTMLAnchorElement)) return;
  event.preventDefault();
  const inputs = new URLSearchParams(example.search);
  for (const field of fields) field.value = inputs.get(field.name) ?? "";
  calculate();
});
