import { heal } from "../body.js";
import { TICK_RATE } from "../constants.js";
import { isWithin } from "../maths.js";
import { circle } from "../shapes.js";
import { blast, spot } from "./parts.js";

const GUSHES_AT = 20;
const LASTS = 3.5 * TICK_RATE;
const HEALS_EVERY = 15;
const HEALS = 4;
const RADIUS = 1300;
const GUSH = { damage: 3, push: 280 };

/** Water washes foes away, and then heals the pet and its team while they stand in it. Knock them out of it. @type {import("./index.js").Move} */
export default {
  name: "fountain",
  castTicks: GUSHES_AT,
  lasts: LASTS,
  range: RADIUS,
  run(state, fighter) {
    const [age, pool] = [fighter.moveAge, spot(fighter)];
    if (age === GUSHES_AT) blast(state, fighter, pool, RADIUS, GUSH);
    if (age <= GUSHES_AT) return;
    for (const mate of state.fighters) {
      if (mate.side !== fighter.side || mate.health === 0 || !isWithin(mate, pool.x, pool.y, RADIUS))
        continue;
      mate.soaked = (mate.soaked + 1) % HEALS_EVERY;
      if (mate.soaked === 0) heal(mate, HEALS);
    }
  },
  shapes(_, fighter) {
    const isWarning = fighter.moveAge < GUSHES_AT;
    const progress = fighter.moveAge / (isWarning ? GUSHES_AT : LASTS);
    return [circle("fountain", spot(fighter), RADIUS, { isWarning, progress })];
  },
  isWanted: (fighter) => fighter.health < fighter.maxHealth - 25,
  home: RADIUS,
};
