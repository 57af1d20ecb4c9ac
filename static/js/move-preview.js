/** Previews of signature moves. css/move-preview.css animates them, and this gives them their pet's colours. */

import { paletteOf } from "./palette.js";

/** @param {HTMLElement} preview */
export async function colour(preview) {
  const sprite = /** @type {HTMLElement | null} */ (preview.querySelector(".sprite"));
  const sheet = sprite?.style.getPropertyValue("--sheet").match(/url\(['"](.*)['"]\)/)?.[1];
  const [main, second] = await paletteOf(sheet ?? null);
  preview.style.setProperty("--move-main", main);
  preview.style.setProperty("--move-second", second);
}

/** A card gets its preview when it is first pointed at, so that a page of cards pays for none. @param {Element} card */
export function addPreview(card) {
  const sprite = card.querySelector(".sprite");
  const move = card.querySelector(".move")?.getAttribute("data-move");
  if (!sprite || !move || card.querySelector(".move-preview")) return;
  const preview = box(
    "move-preview",
    box("move-under"),
    box("move-foe"),
    box("move-pet", sprite.cloneNode()),
    box("move-over"),
  );
  preview.dataset.movePreview = move;
  preview.ariaHidden = "true";
  card.append(preview);
  colour(preview);
}

/** @param {string} className @param {Node[]} children */
function box(className, ...children) {
  const element = Object.assign(document.createElement("span"), { className });
  element.append(...children);
  return element;
}
