import { harm } from "../../arenas/hazards.js";
import { isDodging } from "../../body.js";
import { BODY_RADIUS, COUNTDOWN_TICKS } from "../../constants.js";
import { isWithin, polar, roll, STREAMS, TURN } from "../../maths.js";
import { circle } from "../../shapes.js";
import { zoneRadius } from "../../zone.js";

/** @import {State} from "../../state.js" */

const EVERY = 100;
const LANDS_AT = 80;
const RADIUS = 1250;
const IMPACT = { damage: 22, push: 320, isHazard: true };

/** The one that is falling or has just landed. @param {State} state */
function meteor(state) {
  const since = state.tick - COUNTDOWN_TICKS;
  const luck = roll(state.seed, (since / EVERY) | 0, STREAMS.meteor);
  const radius = zoneRadius({ ...state, tick: state.tick - (since % EVERY) });
  return { age: since % EVERY, ...polar(luck % TURN, (radius * (10 + ((luck >> 12) % 65))) / 100) };
}

/** Rocks fall on marked spots, and hurt whoever stands there. A dash passes under one. @type {import("./index.js").Twist} */
export default {
  name: "meteors",
  run(state, standing) {
    if ((state.tick - COUNTDOWN_TICKS) % EVERY !== LANDS_AT) return;
    const spot = meteor(state);
    for (const fighter of standing) {
      const isUnder = isWithin(fighter, spot.x, spot.y, RADIUS + BODY_RADIUS / 2);
      if (isUnder && !isDodging(fighter)) harm(state, fighter, spot, IMPACT);
    }
  },
  shapes(state) {
    if (state.tick <= COUNTDOWN_TICKS || state.over) return [];
    const { age, ...spot } = meteor(state);
    if (age >= LANDS_AT)
      return [circle("impact", spot, RADIUS, { progress: (age - LANDS_AT) / (EVERY - LANDS_AT) })];
    return [
      circle("meteor", spot, RADIUS, { isWarning: true, progress: age / LANDS_AT, danger: "unblockable" }),
    ];
  },
};
