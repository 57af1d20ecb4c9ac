import { FULL_CHARGE } from "../constants.js";

/** Fills the signature move's charge, and energy. @type {import("./index.js").Item} */
export default {
  name: "battery",
  weight: 2,
  use(fighter) {
    fighter.charge = FULL_CHARGE;
    fighter.energy = fighter.maxEnergy;
  },
  isWanted: (fighter) => fighter.charge < FULL_CHARGE,
};
