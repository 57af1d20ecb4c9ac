import { MAX_TICKS } from "../../constants.js";

/** The zone never closes, and nobody fades. @type {import("./index.js").Twist} */
export default { name: "calm", everyone: { calm: true }, zoneLead: -MAX_TICKS };
