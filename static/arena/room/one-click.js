/** When a button changes the room, something else slides under the finger. The second tap of a double tap is dropped. */

const PAUSE_MS = 700;
const SAME_SPOT_PX = 24;

/** @type {MouseEvent | null} */
let last = null;

/** @param {Element} button @param {() => void} act */
export function onOneClick(button, act) {
  button.addEventListener("click", (event) => {
    last = /** @type {MouseEvent} */ (event);
    act();
  });
}

/** @param {MouseEvent} event */
function dropIfSecondTap(event) {
  if (!last || !event.detail || event.timeStamp - last.timeStamp >= PAUSE_MS) return;
  if (Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) > SAME_SPOT_PX) return;
  event.preventDefault();
  event.stopPropagation();
}

addEventListener("click", dropIfSecondTap, { capture: true });
