/** The table of items. To add one, write its module and list it here. */

import battery from "./battery.js";
import boots from "./boots.js";
import bubble from "./bubble.js";
import hammer from "./hammer.js";
import heart from "./heart.js";

/** @import {Fighter} from "../state.js" */
/**
 * @typedef {object} Item
 * @property {string} name
 * @property {number} weight how often it drops, against the others
 * @property {(fighter: Fighter) => void} [use] what it does at once
 * @property {number} [lasts] ticks for which it is carried, in place of any other. The rest apply meanwhile
 * @property {number} [pace] percent
 * @property {boolean} [noCooldown]
 * @property {import("../blows.js").Blow} [swing] in place of the plain attack's blow
 * @property {number} [absorbs] it stops each blow, and loses this many of its ticks
 * @property {(fighter: Fighter) => boolean} [isWanted] by a bot. By default it always is
 */

/** @type {Item[]} */
export const ITEM_TABLE = [heart, hammer, boots, bubble, battery];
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
