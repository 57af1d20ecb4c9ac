import { ANNOUNCED_FOR } from "../../drops.js";

/** No item ever drops. @type {import("./index.js").Twist} */
export default {
  name: "famine",
  run(state) {
    for (const drop of state.drops) drop.wait = 2 * ANNOUNCED_FOR;
  },
};
