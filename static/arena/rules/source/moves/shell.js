import { WINDING_UP } from "../constants.js";
import { circle } from "../shapes.js";
import { blast } from "./parts.js";

const SHATTERS_AT = 106;
const WARNS_FOR = 30;
const SHARDS_SHOW_FOR = 14;
const RADIUS = 700;
const SHARDS_RADIUS = 1300;
const SHARDS = { damage: 7, push: 260 };

/** Every blow bounces back at whoever threw it, and then the shell shatters. Hold off, and stand clear. @type {import("./index.js").Move} */
export default {
  name: "shell",
  castTicks: 8,
  lasts: SHATTERS_AT + SHARDS_SHOW_FOR,
  range: SHARDS_RADIUS,
  reflects: (fighter) => fighter.moveAge <= SHATTERS_AT,
  run(state, fighter) {
    if (fighter.moveAge === SHATTERS_AT) blast(state, fighter, fighter, SHARDS_RADIUS, SHARDS);
  },
  shapes(_, fighter) {
    const left = SHATTERS_AT - fighter.moveAge;
    if (left < 0) return [circle("shards", fighter, SHARDS_RADIUS, { progress: -left / SHARDS_SHOW_FOR })];
    const shell = circle("shell", fighter, RADIUS, { progress: fighter.moveAge / SHATTERS_AT });
    if (left > WARNS_FOR) return [shell];
    const progress = 1 - left / WARNS_FOR;
    return [
      shell,
      circle("shatter", fighter, SHARDS_RADIUS, { isWarning: true, progress, danger: "blockable" }),
    ];
  },
  isWanted: (_, foe, gap) => gap < 2000 && (foe.action === WINDING_UP || foe.moveAge > 0 || gap < 1200),
};
