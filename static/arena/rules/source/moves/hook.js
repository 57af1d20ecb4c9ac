import { distance } from "../maths.js";
import { line } from "../shapes.js";
import { throwBlow } from "../thrown.js";
import { ahead, foesCaughtIn, isStopped, place, spot, track } from "./parts.js";

const CAST = 20;
const SPEED = 280;
const FLIES_FOR = 16;
const REELS_AT = CAST + FLIES_FOR;
const REELS_FOR = 12;
const RANGE = SPEED * FLIES_FOR;
const RADIUS = 260;
/** A push of 1 slides a pet about this far. */
const SLIDES = 7;

/** A chain that drags a foe in, dazed, through whatever lies between. Step aside or guard. @type {import("./index.js").Move} */
export default {
  name: "hook",
  castTicks: CAST + 8,
  lasts: REELS_AT + REELS_FOR,
  range: RANGE,
  run(state, fighter) {
    if (fighter.moveAge <= CAST) return track(state, fighter, RANGE);
    const tip = spot(fighter);
    if (fighter.moveAge > REELS_AT) {
      return place(state, fighter, {
        x: (tip.x + (fighter.x - tip.x) / 7) | 0,
        y: (tip.y + (fighter.y - tip.y) / 7) | 0,
      });
    }
    const next = ahead(fighter, tip, SPEED);
    place(state, fighter, next);
    const caught = foesCaughtIn(state, fighter, next, RADIUS);
    for (const foe of caught) {
      const push = Math.min(0, 1000 - distance(fighter, foe)) / SLIDES;
      throwBlow(fighter, foe, fighter, { damage: 19, push, daze: 60 });
    }
    if (caught.length > 0 || isStopped(state, next, 0)) fighter.moveAge = REELS_AT;
  },
  shapes(_, fighter) {
    const age = fighter.moveAge;
    if (age > CAST) return [line("hook", fighter, spot(fighter), RADIUS)];
    const details = { isWarning: true, progress: age / CAST, danger: /** @type {const} */ ("blockable") };
    return [line("aim", fighter, ahead(fighter, fighter, RANGE), RADIUS, details)];
  },
  isWanted: (_, __, gap) => gap < 3500,
};
