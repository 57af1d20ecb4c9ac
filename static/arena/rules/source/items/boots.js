import { TICK_RATE } from "../constants.js";

/** The pet runs faster, and attacks without a pause. @type {import("./index.js").Item} */
export default { name: "boots", weight: 2, lasts: 7 * TICK_RATE, pace: 140, noCooldown: true };
