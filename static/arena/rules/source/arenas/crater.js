import { isDodging } from "../body.js";
import { isWithin, TURN } from "../maths.js";
import { circle } from "../shapes.js";
import { around, harm } from "./hazards.js";

const SCORCH = { damage: 17, push: 260, isHazard: true };

/** Lava burns a pet that steps in, and throws it out. A dash leaps across. @type {import("./index.js").Arena} */
export default {
  name: "crater",
  fixtures: (radius) => around(radius > 5000 ? 4 : 3, TURN / 4, 0.81 * radius - 1380, 0.19 * radius),
  shapes: (state) => state.fixtures.map((pool) => circle("lava", pool, pool.radius, { danger: "floor" })),
  run(state, standing) {
    for (const fighter of standing) {
      const pool = state.fixtures.find(({ x, y, radius }) => isWithin(fighter, x, y, radius));
      if (!pool || isDodging(fighter) || fighter.safeFor > 0) continue;
      fighter.slideX = fighter.slideY = 0;
      harm(state, fighter, pool, SCORCH);
    }
  },
};
