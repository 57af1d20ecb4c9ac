/**
 * The one editable source of the rules. Pages and the referee never load it: they load the module in ../vN/ that
 * bundle.js made from it. Once that version is released, a change of behaviour here belongs in a new one.
 */

export { MAPS } from "./arenas/index.js";
export { BUTTONS, COUNTDOWN_TICKS, FORFEIT, MAX_FIGHTERS, MAX_TICKS, REACH, TICK_RATE } from "./constants.js";
export { ITEMS } from "./items.js";
export { MOVES } from "./moves/index.js";
export { outcome } from "./outcome.js";
export { scene } from "./scene.js";
export { isTurn } from "./sight.js";
export { decodeSnapshot, encodeSnapshot } from "./snapshot.js";
export { createState } from "./state.js";
export { heldInputs, replay, step } from "./step.js";
export { BEHAVIOURS } from "./trials/behaviours.js";
export { GOAL_MEASURES } from "./trials/goals.js";
export { TWISTS } from "./trials/twists.js";
export { view } from "./view.js";
