/** A second click would drop the first one's answer: a new account's session, or the news that a claim worked. */

// Long enough for a double click or a slow answer, and short enough to try again after a stopped load.
const HOLD_MS = 4000;

for (const form of document.querySelectorAll("main form[method=post]")) {
  let sentAt = Number.NEGATIVE_INFINITY;
  form.addEventListener("submit", (event) => {
    if (event.timeStamp - sentAt < HOLD_MS) event.preventDefault();
    else sentAt = event.timeStamp;
  });
}
