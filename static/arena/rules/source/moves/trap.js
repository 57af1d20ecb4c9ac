import { TICK_RATE } from "../constants.js";
import { circle } from "../shapes.js";
import { ahead, blast, foesCaughtIn, place, spot } from "./parts.js";

const ARMS_AT = 32;
const SNAPS_AT = 10 * TICK_RATE;
const SNAP_SHOWS_FOR = 16;
const RANGE = 3500;
const RADIUS = 620;
const SNAP = { damage: 14, push: 0, daze: 70, breaksGuard: true };

/** Jaws thrown at a foe's feet, which wait there and hold whoever steps in. Walk round, or dash over. @type {import("./index.js").Move} */
export default {
  name: "trap",
  castTicks: 12,
  lasts: SNAPS_AT + SNAP_SHOWS_FOR,
  range: RANGE,
  start: (state, fighter, foe) => place(state, fighter, foe ?? ahead(fighter, fighter, RANGE / 2)),
  run(state, fighter) {
    const age = fighter.moveAge;
    if (age < ARMS_AT || age > SNAPS_AT) return;
    if (age < SNAPS_AT && foesCaughtIn(state, fighter, spot(fighter), RADIUS).length === 0) return;
    fighter.moveAge = SNAPS_AT;
    blast(state, fighter, spot(fighter), RADIUS, SNAP);
  },
  shapes(_, fighter) {
    const [age, jaws] = [fighter.moveAge, spot(fighter)];
    if (age > SNAPS_AT)
      return [circle("snap", jaws, RADIUS, { progress: (age - SNAPS_AT) / SNAP_SHOWS_FOR })];
    if (age >= ARMS_AT) return [circle("trap", jaws, RADIUS, { progress: age / SNAPS_AT, danger: "floor" })];
    return [
      circle("trap", jaws, RADIUS, { isWarning: true, progress: age / ARMS_AT, danger: "unblockable" }),
    ];
  },
  isWanted: (_, __, gap) => gap < 2500,
};
