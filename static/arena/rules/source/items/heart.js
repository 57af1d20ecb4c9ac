import { heal } from "../body.js";

/** Gives back health. @type {import("./index.js").Item} */
export default {
  name: "heart",
  weight: 3,
  use: (fighter) => heal(fighter, 35),
  isWanted: (fighter) => 5 * fighter.health < 4 * fighter.maxHealth,
};
