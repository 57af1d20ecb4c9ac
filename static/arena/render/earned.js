/** The part of the recap that says what a judged round gave the player: experience, a level, achievements. */

import { part } from "./parts.js";

/** It stays empty if the site cannot be reached. The profile has it all. @param {HTMLElement} root @param {string} roundId */
export async function showEarned(root, roundId) {
  const earned = part(root, "recap-earned");
  if (earned.dataset.of === roundId) return;
  earned.dataset.of = roundId;
  const html = await fetch(`/rounds/${roundId}/earned`)
    .then((reply) => (reply.ok ? reply.text() : ""))
    .catch(() => "");
  if (earned.dataset.of === roundId) earned.innerHTML = html.trim();
}

/** @param {HTMLElement} root */
export function clearEarned(root) {
  const earned = part(root, "recap-earned");
  delete earned.dataset.of;
  earned.replaceChildren();
}
