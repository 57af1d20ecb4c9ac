/** Pages offer the lesson until this browser has finished it. The server never learns of that. */

const FINISHED_KEY = "codexarena.lesson";

export function noteFinished() {
  try {
    localStorage.setItem(FINISHED_KEY, "1");
  } catch {
    // Where storage is blocked, the offer stays.
  }
}

function isFinished() {
  try {
    return localStorage.getItem(FINISHED_KEY) === "1";
  } catch {
    return false;
  }
}

for (const offer of document.querySelectorAll("[data-lesson-offer]"))
  offer.toggleAttribute("hidden", isFinished());
