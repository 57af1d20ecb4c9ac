/** Gamepads in the standard layout. They send no event for a button, so while one is there it is read on every frame. */

import { pressFirstAction } from "../render/recap.js";
import { direction } from "./direction.js";

/** By the gamepad's own numbers: A, B, X, Y, the bumpers, the triggers, and from 12 the d-pad. */
const BUTTONS = Object.entries({
  attack: [0],
  dash: [1, 5],
  guard: [2, 4, 6],
  special: [3, 7],
  up: [12],
  down: [13],
  left: [14],
  right: [15],
});
const START = 9;

/**
 * @param {HTMLElement} root @param {import("./controls.js").Hold} hold @param {AbortSignal} signal
 * @param {number} [only] which of them to read, in the order that they came. By default, all
 * @returns {() => void} lets go of everything
 */
export function watchGamepads(root, hold, signal, only) {
  let held = "";
  let wasStarting = false;
  /** @param {string[]} names */
  const report = (names) => {
    if (names.join() === held) return;
    held = names.join();
    hold(names);
  };
  let request = 0;
  const poll = () => {
    cancelAnimationFrame(request);
    if (signal.aborted) return;
    const connected = standardPads();
    const pads = connected.filter(
      (pad) => document.hasFocus() && (only === undefined || numberOf(pad) === only),
    );
    report(pads.flatMap(read));
    const isStarting = pads.some((pad) => pad.buttons[START]?.pressed);
    if (isStarting && !wasStarting) pressFirstAction(root);
    wasStarting = isStarting;
    if (connected.length) request = requestAnimationFrame(poll);
  };
  addEventListener("gamepadconnected", poll, { signal });
  // Some browsers offer no gamepads to a plain-http page.
  if ("getGamepads" in navigator) request = requestAnimationFrame(poll);
  return () => report([]);
}

/** By the browser's own index. One that drops out leaves a gap, so that the others keep their players. @type {number[]} */
const seen = [];

/** @param {Gamepad} pad */
function numberOf({ index }) {
  if (!seen.includes(index)) seen.push(index);
  return seen.indexOf(index);
}

/** Any other layout is a guess, and wheels and pedals rest with an axis pushed all the way. */
function standardPads() {
  return navigator.getGamepads().flatMap((pad) => (pad?.mapping === "standard" ? [pad] : []));
}

/** @param {Gamepad} pad */
function read({ axes, buttons }) {
  const pressed = BUTTONS.filter(([, indexes]) => indexes.some((index) => buttons[index]?.pressed));
  return [...direction(axes[0] ?? 0, axes[1] ?? 0), ...pressed.map(([name]) => name)];
}
