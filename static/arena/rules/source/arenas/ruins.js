import { TURN } from "../maths.js";
import { circle } from "../shapes.js";
import { around, harm } from "./hazards.js";

const CRASH_SPEED = 70;
const CRASH = { damage: 9, push: 0, daze: 50, isHazard: true };

/** Pillars stop shots, and daze a pet that is knocked into one. @type {import("./index.js").Arena} */
export default {
  name: "ruins",
  fixtures: (radius) => around(radius > 5000 ? 6 : 4, TURN / 8, radius - 2300, 500),
  shapes: (state) =>
    state.fixtures.map((pillar) => circle("pillar", pillar, pillar.radius, { danger: "solid" })),
  wall(state, fighter, pillar, speed) {
    if (speed > CRASH_SPEED && fighter.pushedFor > 0) harm(state, fighter, pillar, CRASH);
  },
};
