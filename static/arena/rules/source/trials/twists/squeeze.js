import { TICK_RATE } from "../../constants.js";

/** The zone starts to close as soon as the fight begins. @type {import("./index.js").Twist} */
export default { name: "squeeze", zoneLead: 22 * TICK_RATE };
