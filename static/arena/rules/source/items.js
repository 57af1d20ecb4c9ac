/** The table of items. */

import { heal } from "./body.js";
import { FULL_CHARGE, TICK_RATE } from "./constants.js";

/** @import {Fighter} from "./state.js" */

/**
 * @typedef {object} Item
 * @property {string} name
 * @property {number} weight how often it drops, against the others
 * @property {(fighter: Fighter) => void} [use] what it does at once
 * @property {number} [lasts] ticks for which it is carried, in place of any other. The rest apply meanwhile
 * @property {number} [pace] percent
 * @property {boolean} [noCooldown]
 * @property {import("./blows.js").Blow} [swing] in place of the plain attack's blow
 * @property {number} [absorbs] it stops each blow, and loses this many of its ticks
 * @property {(fighter: Fighter) => boolean} [isWanted] by a bot. By default it always is
 */

/** @type {Item[]} */
export const ITEM_TABLE = [
  // Gives back health.
  {
    name: "heart",
    weight: 3,
    use: (fighter) => heal(fighter, 35),
    isWanted: (fighter) => 5 * fighter.health < 4 * fighter.maxHealth,
  },
  // Attacks hit harder, go through guards and send pets flying.
  {
    name: "hammer",
    weight: 2,
    lasts: 6 * TICK_RATE,
    swing: { damage: 17, push: 380, isSwing: true, breaksGuard: true },
  },
  // The pet runs faster, and attacks without a pause.
  { name: "boots", weight: 2, lasts: 7 * TICK_RATE, pace: 140, noCooldown: true },
  // Stops every blow, and each one wears it out sooner.
  { name: "bubble", weight: 2, lasts: 8 * TICK_RATE, absorbs: 2 * TICK_RATE },
  // Fills the signature move's charge, and energy.
  {
    name: "battery",
    weight: 2,
    use(fighter) {
      fighter.charge = FULL_CHARGE;
      fighter.energy = fighter.maxEnergy;
    },
    isWanted: (fighter) => fighter.charge < FULL_CHARGE,
  },
];
export const ITEMS = ITEM_TABLE.map(({ name }) => name);

/** @param {Fighter} fighter @returns {Item | undefined} */
export function itemOf(fighter) {
  return fighter.item ? ITEM_TABLE[fighter.item - 1] : undefined;
}

/** @param {Fighter} fighter @param {number} kind */
export function give(fighter, kind) {
  const { use, lasts } = ITEM_TABLE[kind];
  fighter.pickups++;
  use?.(fighter);
  if (!lasts) return;
  fighter.item = kind + 1;
  fighter.itemFor = lasts;
}
