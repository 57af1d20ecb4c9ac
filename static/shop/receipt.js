/** Waits for a pending purchase, and lets an impatient buyer skip the reveal. */

const FIRST_WAIT_MS = 700;
const LONGEST_WAIT_MS = 5000;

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
    return { status: "pending", problem: "The site cannot be reached. Still trying…" };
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

const check = document.getElementById("check");
if (check instanceof HTMLFormElement) waitUntilSettled(check);
const ceremony = document.querySelector(".revealing");
if (ceremony) allowSkipping(ceremony);
