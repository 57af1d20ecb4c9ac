/** Gamepads in the standard layout. They send no events, so they are read on every frame. */

import { ATTACK, DASH, DOWN, GUARD, LEFT, RIGHT, UP } from "../rules/v1/constants.js";
import { direction } from "./direction.js";

/** By button index: A, B, X, Y, the bumpers, the triggers, four that are unused, and the d-pad. */
const BUTTONS = [ATTACK, DASH, GUARD, GUARD, GUARD, DASH, GUARD, ATTACK, 0, 0, 0, 0, UP, DOWN, LEFT, RIGHT];

/**
 * @param {HTMLElement} _root @param {(bits: number) => void} hold @param {AbortSignal} signal
 * @returns {() => void} lets go of everything
 */
export function watchGamepads(_root, hold, signal) {
  let held = 0;
  /** @param {number} bits */
  const report = (bits) => {
    if (bits === held) return;
    held = bits;
    hold(bits);
  };
  const poll = () => {
    if (signal.aborted) return;
    report(document.hasFocus() ? readAll() : 0);
    requestAnimationFrame(poll);
  };
  // Some browsers offer no gamepads to a plain-http page.
  if ("getGamepads" in navigator) requestAnimationFrame(poll);
  return () => report(0);
}

function readAll() {
  let bits = 0;
  for (const pad of navigator.getGamepads()) {
    if (!pad) continue;
    bits |= direction(pad.axes[0] ?? 0, pad.axes[1] ?? 0);
    for (const [index, bit] of BUTTONS.entries()) {
      if (pad.buttons[index]?.pressed) bits |= bit;
    }
  }
  return bits;
}
