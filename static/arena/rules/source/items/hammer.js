import { TICK_RATE } from "../constants.js";

/** Attacks hit harder, go through guards and send pets flying. @type {import("./index.js").Item} */
export default {
  name: "hammer",
  weight: 2,
  lasts: 6 * TICK_RATE,
  swing: { damage: 17, push: 380, isSwing: true, breaksGuard: true },
};
