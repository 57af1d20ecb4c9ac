/** Behaviour that every page gets: the inbox, staying fresh, questions, copy buttons, menus and previews of moves. */
import { copyText } from "./clipboard.js";
import { keepFresh } from "./fresh.js";
import { gettext } from "./i18n.js";
import { watchInbox } from "./inbox.js";

/**
 * `<button data-copy="element-id" hidden>` copies that element's value or text.
 * It starts hidden because it does nothing without JavaScript.
 * @param {HTMLElement} button
 */
async function copyFrom(button) {
  const source = document.getElementById(button.dataset.copy ?? "");
  const text = source instanceof HTMLInputElement ? source.value : (source?.textContent ?? "");
  button.dataset.label ??= button.textContent ?? "";
  button.textContent = (await copyText(text.trim())) ? gettext("Copied!") : gettext("Select it to copy");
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

/** It is most of the fight's drawing, so it is loaded only when there is something to show. */
const previews = () => import("../arena/render/previews.js");

const comingIntoView = new IntersectionObserver(
  async (changes) => {
    for (const { target } of changes.filter(({ isIntersecting }) => isIntersecting)) {
      comingIntoView.unobserve(target);
      if (target instanceof HTMLCanvasElement) (await previews()).drawLook(target);
      else if (target instanceof HTMLElement) (await previews()).previewMove(target);
    }
  },
  { rootMargin: "200px" },
);

/** A card gets its preview when it is first pointed at, so that a page of cards pays for none. @param {Element} card */
function addPreview(card) {
  const move = card.querySelector("[data-move][data-sheet]");
  if (!(move instanceof HTMLElement) || card.querySelector(".move-preview")) return;
  const preview = Object.assign(document.createElement("span"), {
    className: "move-preview",
    ariaHidden: "true",
  });
  Object.assign(preview.dataset, { movePreview: move.dataset.move, sheet: move.dataset.sheet });
  comingIntoView.observe(card.appendChild(preview));
}

for (const each of document.querySelectorAll(".move-preview, canvas.look")) comingIntoView.observe(each);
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
