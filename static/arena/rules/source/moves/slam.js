import { circle } from "../shapes.js";
import { blast } from "./parts.js";

const LANDS_AT = 34;
const WAVE_SHOWS_FOR = 16;
const RADIUS = 1900;
const QUAKE = { damage: 47, push: 400, breaksGuard: true };

/** The pet leaps, and its landing throws everyone near away. A guard is no use: get out, or dash. @type {import("./index.js").Move} */
export default {
  name: "slam",
  castTicks: LANDS_AT + 6,
  lasts: LANDS_AT + WAVE_SHOWS_FOR,
  range: RADIUS,
  run(state, fighter) {
    if (fighter.moveAge === LANDS_AT) blast(state, fighter, fighter, RADIUS, QUAKE);
  },
  shapes(_, fighter) {
    const age = fighter.moveAge;
    if (age > LANDS_AT)
      return [circle("quake", fighter, RADIUS, { progress: (age - LANDS_AT) / WAVE_SHOWS_FOR })];
    return [
      circle("slam", fighter, RADIUS, { isWarning: true, progress: age / LANDS_AT, danger: "unblockable" }),
    ];
  },
  isWanted: (_, __, gap) => gap < 1400,
};
