/** A stick that appears under the left thumb, and buttons for the right. */

import { part } from "../render/parts.js";
import { direction } from "./direction.js";

const STICK_TRAVEL_PX = 40;

/** The buttons that a control on screen stands for. @param {Element} control */
export const buttonsOf = (control) => control.getAttribute("data-buttons")?.split(" ") ?? [];

/**
 * @param {HTMLElement} root @param {import("./controls.js").Hold} hold @param {AbortSignal} signal
 * @returns {() => void} lets go of everything
 */
export function watchTouch(root, hold, signal) {
  const surface = part(root, "touch");
  const stick = part(root, "stick");
  const knob = part(root, "knob");
  /** The buttons that each finger holds. @type {Map<number, string[]>} */
  const fingers = new Map();
  /** Which finger steers, and the stick's centre. @type {{id: number, x: number, y: number} | null} */
  let thumb = null;

  const report = () => hold([...fingers.values()].flat());

  /** @param {PointerEvent} event */
  const steer = (event) => {
    if (thumb?.id !== event.pointerId) return;
    const dx = event.clientX - thumb.x;
    const dy = event.clientY - thumb.y;
    const share = Math.min(1, STICK_TRAVEL_PX / Math.hypot(dx, dy));
    // The stick trails a thumb that overshoots, so that turning round is always a short move.
    thumb.x += dx * (1 - share);
    thumb.y += dy * (1 - share);
    stick.style.left = `${thumb.x}px`;
    stick.style.top = `${thumb.y}px`;
    knob.style.translate = `${dx * share}px ${dy * share}px`;
    fingers.set(thumb.id, direction((dx * share) / STICK_TRAVEL_PX, (dy * share) / STICK_TRAVEL_PX));
    report();
  };

  /** @param {PointerEvent} event */
  const press = (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    const button = target.closest("button");
    if (button) {
      fingers.set(event.pointerId, buttonsOf(button));
      report();
    } else if (!thumb && target.closest("[data-stick-area]")) {
      thumb = { id: event.pointerId, x: event.clientX, y: event.clientY };
      steer(event);
    }
  };

  /** @param {number} id */
  const lift = (id) => {
    if (thumb?.id === id) {
      thumb = null;
      stick.style.left = stick.style.top = knob.style.translate = "";
    }
    if (fingers.delete(id)) report();
  };

  /** A laptop with a touch screen gets these controls at the first touch. @param {PointerEvent} event */
  const reveal = (event) => {
    if (event.pointerType === "touch") root.dataset.device = "touch";
  };

  const release = () => [...fingers.keys()].forEach(lift);
  root.addEventListener("pointerdown", reveal, { signal });
  surface.addEventListener("pointerdown", press, { signal });
  // iOS zooms on a double tap and magnifies on a long press, whatever `touch-action` says.
  for (const type of ["contextmenu", "touchstart", "touchmove", "touchend"]) {
    surface.addEventListener(type, (event) => event.cancelable && event.preventDefault(), {
      signal,
      passive: false,
    });
  }
  addEventListener("pointermove", steer, { signal });
  addEventListener("pointerup", (event) => lift(event.pointerId), { signal });
  addEventListener("pointercancel", (event) => lift(event.pointerId), { signal });
  signal.addEventListener("abort", release);
  return release;
}
