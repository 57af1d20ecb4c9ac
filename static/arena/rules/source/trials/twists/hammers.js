import { TICK_RATE } from "../../constants.js";
import { ANNOUNCED_FOR } from "../../drops.js";

/** Every item is a hammer, and the next is announced a second after one is taken. @type {import("./index.js").Twist} */
export default {
  name: "hammers",
  run(state) {
    for (const drop of state.drops) drop.wait = Math.min(drop.wait, ANNOUNCED_FOR + TICK_RATE);
  },
  item: "hammer",
};
