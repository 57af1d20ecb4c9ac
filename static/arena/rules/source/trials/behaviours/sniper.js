import { canCast } from "../../actions.js";
import { ATTACK, REACH, SPECIAL } from "../../constants.js";
import { wayOut } from "./runner.js";

const KEEPS_OFF = 3000;

/** Keeps its distance and uses its signature move. It attacks only when it is cornered. @type {import("./index.js").Behaviour} */
export default {
  name: "sniper",
  input(state, bot, { foe, gap, luck, go }) {
    if (canCast(bot) && gap < KEEPS_OFF + 1200) return SPECIAL;
    if (gap < REACH && luck < 40) return ATTACK;
    if (gap < KEEPS_OFF) return go(...wayOut(state, bot, foe));
    return gap > KEEPS_OFF + 900 ? go(foe.x - bot.x, foe.y - bot.y) : 0;
  },
};
