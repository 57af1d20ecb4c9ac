/**
 * Version 1 of the rules. Browsers and the referee run these same files, and stored rounds replay through
 * them, so the folder is frozen once released: a change of behaviour belongs in a new version.
 */

export * from "./constants.js";
export { events } from "./events.js";
export { outcome } from "./outcome.js";
export { replay } from "./replay.js";
export { decodeSnapshot, encodeSnapshot } from "./snapshot.js";
export { createState } from "./state.js";
export { predict, step } from "./step.js";
export { zoneRadius } from "./zone.js";
