/** Turning the way that a bot wants to go into direction bits, round whatever is in the way. */

import { MAP_TABLE } from "../arenas/index.js";
import { isFoe } from "../body.js";
import { BODY_RADIUS, DOWN, LEFT, RIGHT, UP } from "../constants.js";
import { length, resize } from "../maths.js";
import { moveShapes } from "../moves/index.js";

/** @import {Fighter, State} from "../state.js" */
/** @import {Character} from "./characters.js" */

const LOOKS_AHEAD = 650;
const ARRIVED = 250;

/** The nearest of the eight directions. @param {number} x @param {number} y */
export function heading(x, y) {
  const [wide, tall] = [Math.abs(x), Math.abs(y)];
  return (5 * wide > 2 * tall ? (x > 0 ? RIGHT : LEFT) : 0) | (5 * tall > 2 * wide ? (y > 0 ? DOWN : UP) : 0);
}

/** @param {State} state @param {Fighter} bot @param {number} x @param {number} y @param {Character} character @param {number} mood */
export function steer(state, bot, x, y, { heeds }, mood) {
  if (length(x, y) < ARRIVED) return 0;
  const isCareful = mood % 100 < heeds;
  const shapes = MAP_TABLE[state.map].shapes(state);
  for (const foe of state.fighters)
    if (foe.moveAge > 0 && isFoe(bot, foe)) shapes.push(...moveShapes(state, foe));
  for (const shape of shapes) {
    if (shape.danger !== "solid" && !(shape.danger === "floor" && isCareful)) continue;
    const [dx, dy] = [shape.x - bot.x, shape.y - bot.y];
    const clearance = length(dx, dy) - shape.radius - BODY_RADIUS;
    if (
      clearance > LOOKS_AHEAD ||
      length(x, y) < clearance ||
      5 * (x * dx + y * dy) < length(x, y) * length(dx, dy)
    )
      continue;
    // Along its edge, on the side that is nearer to the way wanted, and outwards if it is already too close.
    const side = x * -dy + y * dx >= 0 ? 1 : -1;
    const out = resize(-dx, -dy, clearance < 150 ? 60 : 0);
    const along = resize(-dy * side, dx * side, 100);
    return heading(along.x + out.x, along.y + out.y);
  }
  return heading(x, y);
}
