import { shove } from "../body.js";
import { resize, TURN } from "../maths.js";
import { circle } from "../shapes.js";
import { around, harm } from "./hazards.js";

const FLING = 110;
const BUMP = { damage: 7, push: 90, isHazard: true };

/** Pets slide on the ice, and bumpers fling them away like a pinball. @type {import("./index.js").Arena} */
export default {
  name: "rink",
  ice: { slide: 94, grip: 30 },
  fixtures: (radius) => around(radius > 5000 ? 5 : 3, (3 * TURN) / 4, radius - 2120, 380),
  shapes: (state) =>
    state.fixtures.map((bumper) => circle("bumper", bumper, bumper.radius, { danger: "solid" })),
  wall(state, fighter, bumper) {
    const fling = resize(fighter.x - bumper.x, fighter.y - bumper.y, FLING);
    shove(fighter, fling.x, fling.y);
    if (fighter.pushedFor > 0) harm(state, fighter, bumper, BUMP);
  },
};
