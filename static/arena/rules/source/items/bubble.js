import { TICK_RATE } from "../constants.js";

/** Stops every blow, and each one wears it out sooner. @type {import("./index.js").Item} */
export default { name: "bubble", weight: 2, lasts: 8 * TICK_RATE, absorbs: 2 * TICK_RATE };
