/** What the four stats are worth. Each point is worth a little less than the last, so that a new pet has a chance. */

import { clamp } from "./maths.js";

/** @typedef {{power: number, speed: number, defense: number, stamina: number}} Stats */

/** From 10 at a stat of 1, to 99 at 99. @param {number} stat */
const worth = (stat) => Math.sqrt(100 * clamp(stat | 0, 1, 99)) | 0;

/** @param {Stats} stats */
export function traits({ power, speed, defense, stamina }) {
  return {
    // Damage and knockback scale by the attacker's might over the victim's armour.
    might: 310 + worth(power),
    armour: 310 + worth(defense),
    pace: 34 + (((worth(speed) * 26) / 100) | 0),
    attackDelay: 50 - (((clamp(speed | 0, 1, 99) * 40) / 100) | 0),
    /** Percent. */
    chargeRate: 45 + (((clamp(speed | 0, 1, 99) * 110) / 100) | 0),
    maxHealth: 220 + (((worth(stamina) * 80) / 100) | 0),
    maxEnergy: 850 + worth(stamina),
  };
}
