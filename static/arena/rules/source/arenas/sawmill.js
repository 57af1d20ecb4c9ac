import { isDodging } from "../body.js";
import { BODY_RADIUS, COUNTDOWN_TICKS } from "../constants.js";
import { isWithin } from "../maths.js";
import { circle } from "../shapes.js";
import { around, harm } from "./hazards.js";

/** @import {State} from "../state.js" */

const BLADE_RADIUS = 480;
const CUT = { damage: 15, push: 300, isHazard: true };

/** @param {State} state */
const track = (state) => state.radius - 2210;
/** They go round once in 14 seconds. @param {State} state */
const blades = (state) =>
  around(3, 210 + Math.max(0, state.tick - COUNTDOWN_TICKS), track(state), BLADE_RADIUS);

/** Three saws circle on a track. A dash passes through them. @type {import("./index.js").Arena} */
export default {
  name: "sawmill",
  fixtures: () => [],
  shapes: (state) => [
    circle("track", { x: 0, y: 0 }, track(state)),
    ...blades(state).map((blade) => circle("saw", blade, blade.radius, { danger: "floor" })),
  ],
  run(state, standing) {
    for (const blade of blades(state)) {
      for (const fighter of standing) {
        const isCut = isWithin(fighter, blade.x, blade.y, BLADE_RADIUS + BODY_RADIUS / 2);
        if (isCut && !isDodging(fighter)) harm(state, fighter, blade, CUT);
      }
    }
  },
};
