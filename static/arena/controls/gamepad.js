/** Gamepads in the standard layout. They send no events, so they are read on every frame. */

import { ATTACK, DASH, DOWN, GUARD, LEFT, RIGHT, UP } from "../rules/v1/constants.js";
import { pressFirstAction } from "../stage/recap.js";
import { direction } from "./direction.js";

/** By button index: A, B, X, Y, the bumpers, the triggers, four more, and the d-pad. */
const BUTTONS = [ATTACK, DASH, GUARD, GUARD, GUARD, DASH, GUARD, ATTACK, 0, 0, 0, 0, UP, DOWN, LEFT, RIGHT];
const START = 9;

/**
 * @param {HTMLElement} root @param {(bits: number) => void} hold @param {AbortSignal} signal
 * @returns {() => void} lets go of everything
 */
export function watchGamepads(root, hold, signal) {
  let held = 0;
  let wasStarting = false;
  /** @param {number} bits */
  const report = (bits) => {
    if (bits === held) return;
    held = bits;
    hold(bits);
  };
  const poll = () => {
    if (signal.aborted) return;
    const pads = document.hasFocus() ? navigator.getGamepads().filter((pad) => pad !== null) : [];
    report(pads.reduce((bits, pad) => bits | read(pad), 0));
    const isStarting = pads.some((pad) => pad.buttons[START]?.pressed);
    if (isStarting && !wasStarting) pressFirstAction(root);
    wasStarting = isStarting;
    requestAnimationFrame(poll);
  };
  // Some browsers offer no gamepads to a plain-http page.
  if ("getGamepads" in navigator) requestAnimationFrame(poll);
  return () => report(0);
}

/** @param {Gamepad} pad */
function read(pad) {
  const stick = direction(pad.axes[0] ?? 0, pad.axes[1] ?? 0);
  return BUTTONS.reduce((bits, bit, index) => (pad.buttons[index]?.pressed ? bits | bit : bits), stick);
}
