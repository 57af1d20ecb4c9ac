/** What the four stats are worth. The slopes are gentle on purpose: stats matter, and skill matters more. */

import { clamp } from "./maths.js";

/** @typedef {{power: number, speed: number, defense: number, stamina: number}} Stats */

/** @param {Stats} stats */
export function traits(stats) {
  const power = clamp(stats.power | 0, 1, 99);
  const speed = clamp(stats.speed | 0, 1, 99);
  const defense = clamp(stats.defense | 0, 1, 99);
  const stamina = clamp(stats.stamina | 0, 1, 99);
  return {
    // Damage and knockback scale by the attacker's might over the victim's armour.
    might: 420 + power,
    armour: 420 + defense,
    pace: 39 + (((speed * 24) / 100) | 0),
    attackDelay: 52 - (((speed * 32) / 100) | 0),
    maxHealth: 156 + (((stamina * 76) / 100) | 0),
    maxEnergy: 800 + stamina * 2,
  };
}
