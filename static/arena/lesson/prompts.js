/** The card that says what to do next. Styles pick its words for the device, and point at the control. */

import { part, setData, setText } from "../render/parts.js";
import { ring } from "../render/sound.js";

/** @param {HTMLElement} root @param {import("./lesson.js").Lesson} lesson */
export function drawPrompt(root, { step, index, done, isStepDone, isUrgent }) {
  const card = part(root, "prompt");
  const count = part(card, "count");
  const progress = `${done}/${step.needs}`;
  if (done > 0 && count.textContent !== progress) ring(isStepDone ? "revive" : "take");
  setText(count, progress);
  setData(root, "teaches", isStepDone ? "" : step.name);
  setData(card, "done", isStepDone);
  setData(card, "urgent", isUrgent);
  for (const words of card.querySelectorAll("[data-step]")) {
    words.toggleAttribute("hidden", words.getAttribute("data-step") !== step.name);
  }
  for (const [place, mark] of part(card, "marks").querySelectorAll("i").entries()) {
    setData(mark, "mark", place < index + Number(isStepDone) ? "done" : place === index ? "current" : "");
  }
}
