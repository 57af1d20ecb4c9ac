import { ATTACK, DAZED, GUARD, REACH } from "../../constants.js";

/** Guards whenever a foe is near, and attacks only one that is dazed. A dash breaks it open. @type {import("./index.js").Behaviour} */
export default {
  name: "turtle",
  input(_, bot, { foe, gap, go }) {
    const toFoe = go(foe.x - bot.x, foe.y - bot.y);
    if (gap > REACH + 600) return toFoe;
    return foe.action === DAZED ? ATTACK | toFoe : GUARD;
  },
};
