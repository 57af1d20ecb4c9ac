/** After a removal the next person's button may slide under the finger, so a double tap counts once for them all. */

const PAUSE_MS = 700;
let clickedAt = -Infinity;

/** @param {Element} button @param {() => void} act */
export function onOneClick(button, act) {
  button.addEventListener("click", ({ timeStamp }) => {
    if (timeStamp - clickedAt < PAUSE_MS) return;
    clickedAt = timeStamp;
    act();
  });
}
