/**
 * Version 2 of the rules. Browsers and the referee run these same files, and stored rounds replay through
 * them, so the folder is frozen once released: a change of behaviour belongs in a new version.
 */

export { BUTTONS, COUNTDOWN_TICKS, FORFEIT, MAX_FIGHTERS, MAX_TICKS, REACH, TICK_RATE } from "./constants.js";
export { ITEMS } from "./items/index.js";
export { MAPS } from "./maps/index.js";
export { MOVES } from "./moves/index.js";
export { outcome } from "./outcome.js";
export { scene } from "./scene.js";
export { decodeSnapshot, encodeSnapshot } from "./snapshot.js";
export { createState } from "./state.js";
export { heldInputs, replay, step } from "./step.js";
export { BEHAVIOURS } from "./trials/behaviours/index.js";
export { GOAL_MEASURES } from "./trials/goals.js";
export { TWISTS } from "./trials/twists/index.js";
