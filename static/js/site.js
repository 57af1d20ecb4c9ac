/** Behaviour that every page gets: the inbox, staying fresh, questions, copy buttons, menus and previews of moves. */
import { copyText } from "./clipboard.js";
import { keepFresh } from "./fresh.js";
import { watchInbox } from "./inbox.js";
import { addPreview, colour } from "./move-preview.js";

/**
 * `<button data-copy="element-id" hidden>` copies that element's value or text.
 * It starts hidden because it does nothing without JavaScript.
 * @param {HTMLElement} button
 */
async function copyFrom(button) {
  const source = document.getElementById(button.dataset.copy ?? "");
  const text = source instanceof HTMLInputElement ? source.value : (source?.textContent ?? "");
  button.dataset.label ??= button.textContent ?? "";
  button.textContent = (await copyText(text.trim())) ? "Copied!" : "Select it to copy";
  setTimeout(() => {
    button.textContent = button.dataset.label ?? "";
  }, 1600);
}

/** @param {EventTarget | null} except */
function closeMenus(except) {
  for (const menu of document.querySelectorAll("details.menu[open]")) {
    if (!(except instanceof Node && menu.contains(except))) menu.removeAttribute("open");
  }
}

for (const button of document.querySelectorAll("[data-copy]")) button.removeAttribute("hidden");

for (const preview of document.querySelectorAll(".move-preview"))
  colour(/** @type {HTMLElement} */ (preview));

for (const type of ["mouseover", "focusin"]) {
  document.addEventListener(type, ({ target }) => {
    const card = target instanceof Element && target.closest(".pet-card, .card-link");
    if (card) addPreview(card.querySelector(".pet-card") ?? card);
  });
}

document.addEventListener("click", ({ target }) => {
  closeMenus(target);
  const button = target instanceof Element && target.closest("[data-copy]");
  if (button instanceof HTMLElement) copyFrom(button);
});

document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape") closeMenus(null);
});
document.addEventListener("submit", (event) => {
  const question = event.submitter?.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
});

keepFresh();
const inbox = document.querySelector("[data-inbox]");
if (inbox instanceof HTMLElement) watchInbox(inbox);
