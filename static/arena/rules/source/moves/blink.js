import { BODY_RADIUS } from "../constants.js";
import { circle } from "../shapes.js";
import { target } from "../targeting.js";
import { ahead, blast, place, spot } from "./parts.js";

/** @import {Fighter, State} from "../state.js" */

const FOLLOWS_FOR = 14;
const ARRIVES_AT = 28;
const SLASH_SHOWS_FOR = 12;
const RANGE = 5500;
const RADIUS = 1000;
const SLASH = { damage: 32, push: 300 };

/** @param {State} state @param {Fighter} fighter @param {Fighter | null} foe */
function markBehind(state, fighter, foe) {
  place(state, fighter, foe ? ahead(fighter, foe, 1.5 * BODY_RADIUS) : ahead(fighter, fighter, RANGE / 2));
}

/** The pet vanishes, and strikes from behind a foe. Guard, or leave the mark. @type {import("./index.js").Move} */
export default {
  name: "blink",
  castTicks: ARRIVES_AT + 4,
  lasts: ARRIVES_AT + SLASH_SHOWS_FOR,
  range: RANGE,
  start: markBehind,
  carry(_, fighter) {
    if (fighter.moveAge !== ARRIVES_AT) return;
    ({ moveX: fighter.x, moveY: fighter.y } = fighter);
    fighter.faceX = -fighter.aimX | 0;
    fighter.faceY = -fighter.aimY | 0;
    fighter.slideX = fighter.slideY = 0;
  },
  run(state, fighter) {
    if (fighter.moveAge <= FOLLOWS_FOR) markBehind(state, fighter, target(state, fighter, RANGE));
    if (fighter.moveAge === ARRIVES_AT) blast(state, fighter, fighter, RADIUS, SLASH);
  },
  shapes(_, fighter) {
    const age = fighter.moveAge;
    if (age > ARRIVES_AT)
      return [circle("slash", fighter, RADIUS, { progress: (age - ARRIVES_AT) / SLASH_SHOWS_FOR })];
    return [
      circle("blink", spot(fighter), RADIUS, {
        isWarning: true,
        progress: age / ARRIVES_AT,
        danger: "blockable",
      }),
    ];
  },
  isWanted: (_, __, gap) => gap < 4500,
};
