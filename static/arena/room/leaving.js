/** The ways out of a room. Leaving on purpose frees the seat at once, and forfeits a round, so that asks first. */

import { part } from "../render/parts.js";

/** @param {HTMLElement[]} exits links @param {() => boolean} isAtStake @param {() => void} stand */
export function watchExits(exits, isAtStake, stand) {
  const question = /** @type {HTMLDialogElement} */ (part(document, "leave-question"));
  for (const exit of [...exits, part(question, "forfeit")]) {
    exit.addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      if (question.contains(exit) || !isAtStake()) return stand();
      event.preventDefault();
      question.showModal();
    });
  }
  /** Takes the question back once there is nothing left to lose. */
  return () => {
    if (question.open && !isAtStake()) question.close();
  };
}
