import { begin } from "../body.js";
import { BODY_RADIUS, DAZED } from "../constants.js";
import { line } from "../shapes.js";
import { throwBlow } from "../thrown.js";
import { ahead, foesCaughtIn, isStopped, spot, track } from "./parts.js";

const FOLLOWS_FOR = 16;
const SETS_OFF_AT = 26;
const RUNS_FOR = 17;
const SPEED = 230;
const RANGE = SPEED * RUNS_FOR;
const RADIUS = 560;
const CRASH_TICKS = 24;
const TRAMPLE = { damage: 42, push: 340, breaksGuard: true };

/** The pet charges through everyone in a line, guards and all. Step aside, and it may crash. @type {import("./index.js").Move} */
export default {
  name: "ram",
  castTicks: SETS_OFF_AT + RUNS_FOR,
  lasts: SETS_OFF_AT + RUNS_FOR,
  range: RANGE,
  carry(_, fighter) {
    if (fighter.moveAge > SETS_OFF_AT) ({ x: fighter.x, y: fighter.y } = ahead(fighter, fighter, SPEED));
  },
  run(state, fighter) {
    if (fighter.moveAge <= FOLLOWS_FOR) track(state, fighter, RANGE);
    if (fighter.moveAge <= SETS_OFF_AT) return;
    for (const foe of foesCaughtIn(state, fighter, fighter, RADIUS)) {
      if (!(fighter.struck & (1 << foe.slot)))
        throwBlow(fighter, foe, ahead(fighter, fighter, -RADIUS), TRAMPLE);
      fighter.struck |= 1 << foe.slot;
    }
    if (!isStopped(state, ahead(fighter, fighter, SPEED), BODY_RADIUS / 2 + 100)) return;
    fighter.moveAge = 0;
    begin(fighter, DAZED, fighter.struck ? 1 : CRASH_TICKS);
  },
  shapes(_, fighter) {
    const age = fighter.moveAge;
    if (age > SETS_OFF_AT)
      return [line("ram", spot(fighter), fighter, RADIUS, { progress: (age - SETS_OFF_AT) / RUNS_FOR })];
    const details = {
      isWarning: true,
      progress: age / SETS_OFF_AT,
      danger: /** @type {const} */ ("unblockable"),
    };
    return [line("lane", fighter, ahead(fighter, fighter, RANGE), RADIUS, details)];
  },
  isWanted: (_, __, gap) => gap < 2600,
};
