/** The table of signature moves. To add one, write its module and list it here. */

import { aim, target } from "../targeting.js";
import blink from "./blink.js";
import fireball from "./fireball.js";
import fountain from "./fountain.js";
import hook from "./hook.js";
import ram from "./ram.js";
import shell from "./shell.js";
import slam from "./slam.js";
import trap from "./trap.js";

/** @import {Shape} from "../shapes.js" */
/** @import {Fighter, State} from "../state.js" */
/**
 * A move keeps what it must remember in its fighter: `moveAge`, `moveX`, `moveY`, `aimX`, `aimY` and `struck`.
 * @typedef {object} Move
 * @property {string} name
 * @property {number} castTicks for how long the pet can do nothing else
 * @property {number} lasts ticks in all, unless it sets `moveAge` to 0 sooner
 * @property {number} range within which it aims at a foe
 * @property {(state: State, fighter: Fighter, foe: Fighter | null) => void} [start]
 * @property {(state: State, fighter: Fighter) => void} [carry] moves its own pet, on every tick, before any blow
 * @property {(state: State, fighter: Fighter) => void} run throws its blows, on every tick
 * @property {(state: State, fighter: Fighter) => Shape[]} shapes
 * @property {(fighter: Fighter, foe: Fighter, gap: number) => boolean} isWanted by a bot
 * @property {(fighter: Fighter) => boolean} [reflects]
 * @property {number} [home] a bot stays this near to it while it lasts
 */

/** @type {Move[]} */
export const MOVE_TABLE = [fireball, slam, hook, blink, trap, shell, ram, fountain];
export const MOVES = MOVE_TABLE.map(({ name }) => name);

/** It starts where the pet stands, aimed at a foe in range or else straight ahead. @param {State} state @param {Fighter} fighter */
export function startMove(state, fighter) {
  const move = MOVE_TABLE[fighter.move];
  const foe = target(state, fighter, move.range);
  if (foe) aim(fighter, foe);
  fighter.moveAge = 1;
  fighter.moveX = fighter.x;
  fighter.moveY = fighter.y;
  fighter.aimX = fighter.faceX;
  fighter.aimY = fighter.faceY;
  fighter.struck = 0;
  move.start?.(state, fighter, foe);
}

/** @param {State} state @param {Fighter} fighter */
export function runMove(state, fighter) {
  if (fighter.moveAge === 0) return;
  const move = MOVE_TABLE[fighter.move];
  move.run(state, fighter);
  if (fighter.moveAge > 0 && ++fighter.moveAge > move.lasts) fighter.moveAge = 0;
}

/** @param {Fighter} fighter */
export function isReflecting(fighter) {
  return fighter.moveAge > 0 && (MOVE_TABLE[fighter.move].reflects?.(fighter) ?? false);
}

/** @param {State} state @param {Fighter} fighter */
export function moveShapes(state, fighter) {
  const shapes = fighter.moveAge > 0 ? MOVE_TABLE[fighter.move].shapes(state, fighter) : [];
  for (const shape of shapes) shape.slot = fighter.slot;
  return shapes;
}
