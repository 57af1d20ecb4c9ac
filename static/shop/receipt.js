/** Waits for a pending purchase, and lets an impatient buyer skip the reveal without buying again by accident. */

import { gettext } from "../js/i18n.js";

const FIRST_WAIT_MS = 700;
const LONGEST_WAIT_MS = 5000;
// Longer than the gap in a slow double tap, and shorter than it takes to read the pet's name and decide.
const TAP_GAP_MS = 700;

/** @param {HTMLFormElement} form */
async function waitUntilSettled(form) {
  const problem = document.getElementById("problem");
  for (let wait = FIRST_WAIT_MS; ; wait = Math.min(wait * 1.3, LONGEST_WAIT_MS)) {
    await new Promise((resolve) => setTimeout(resolve, wait));
    const answer = await ask(form);
    if (answer.status !== "pending") return location.replace(`${location.pathname}?reveal`);
    if (problem && problem.textContent !== answer.problem) problem.textContent = answer.problem;
  }
}

/**
 * @param {HTMLFormElement} form
 * @returns {Promise<{status: string, problem: string}>}
 */
async function ask(form) {
  try {
    const options = { method: "POST", body: new FormData(form), headers: { Accept: "application/json" } };
    const response = await fetch(form.action, options);
    // Reloading shows a buyer who has been signed out the way back in.
    if (response.redirected || response.status === 403) return { status: "unknown", problem: "" };
    return await response.json();
  } catch {
    return { status: "pending", problem: gettext("The site cannot be reached. Still trying…") };
  }
}

/** @param {Element} ceremony */
function allowSkipping(ceremony) {
  const skip = () => ceremony.classList.remove("revealing");
  ceremony.addEventListener("click", skip);
  addEventListener("keydown", skip, { once: true });
  // A reload or a bookmark then shows the plain receipt.
  history.replaceState(null, "", location.pathname);
}

/**
 * The buttons appear under a finger that may still be tapping "Buy", or tapping to skip the reveal.
 * They take no tap until they have been in view for a moment in which nothing was tapped.
 * @param {Element} section
 */
async function ignoreStrayTaps(section) {
  section.classList.add("ignoring-taps");
  const entrance = section.querySelector(".hatchling")?.getAnimations() ?? [];
  await Promise.allSettled(entrance.map((animation) => animation.finished));
  let timer = 0;
  const restart = () => {
    clearTimeout(timer);
    timer = window.setTimeout(() => section.classList.remove("ignoring-taps"), TAP_GAP_MS);
  };
  addEventListener("pointerdown", restart);
  restart();
}

const check = document.getElementById("check");
if (check instanceof HTMLFormElement) waitUntilSettled(check);
const ceremony = document.querySelector(".revealing");
if (ceremony) allowSkipping(ceremony);
const buttons = document.querySelector(".buy")?.closest("section");
if (buttons) ignoreStrayTaps(buttons);
