/** What the signature moves share. */

import { MAP_TABLE } from "../arenas/index.js";
import { isDodging, isFoe } from "../body.js";
import { BODY_RADIUS, UNIT } from "../constants.js";
import { isWithin, length, resize } from "../maths.js";
import { aim, target } from "../targeting.js";
import { throwBlow } from "../thrown.js";

/** @import {Blow} from "../blows.js" */
/** @import {Point} from "../maths.js" */
/** @import {Fighter, State} from "../state.js" */

/** Where the move is. @param {Fighter} fighter @returns {Point} */
export function spot(fighter) {
  return { x: fighter.moveX, y: fighter.moveY };
}

/** Puts the move there, or as near as the ropes allow. @param {State} state @param {Fighter} fighter @param {Point} point */
export function place(state, fighter, { x, y }) {
  const limit = state.radius - BODY_RADIUS;
  ({ x: fighter.moveX, y: fighter.moveY } = length(x, y) > limit ? resize(x, y, limit) : { x, y });
}

/** This far from a point, along the move's aim. @param {Fighter} fighter @param {Point} from @param {number} far */
export function ahead(fighter, from, far) {
  return { x: from.x + (((fighter.aimX * far) / UNIT) | 0), y: from.y + (((fighter.aimY * far) / UNIT) | 0) };
}

/** Keeps the move with its pet, and its aim on a foe. @param {State} state @param {Fighter} fighter @param {number} range */
export function track(state, fighter, range) {
  const foe = target(state, fighter, range);
  if (foe) aim(fighter, foe);
  ({ x: fighter.moveX, y: fighter.moveY, faceX: fighter.aimX, faceY: fighter.aimY } = fighter);
}

/** The foes whose bodies touch a circle. @param {State} state @param {Fighter} fighter @param {Point} centre @param {number} radius */
export function foesIn(state, fighter, { x, y }, radius) {
  return state.fighters.filter((foe) => isFoe(fighter, foe) && isWithin(foe, x, y, radius + BODY_RADIUS));
}

/** Those that are not dashing past it. @param {State} state @param {Fighter} fighter @param {Point} centre @param {number} radius */
export function foesCaughtIn(state, fighter, centre, radius) {
  return foesIn(state, fighter, centre, radius).filter((foe) => !isDodging(foe));
}

/** @param {State} state @param {Fighter} fighter @param {Point} centre @param {number} radius @param {Blow} blow */
export function blast(state, fighter, centre, radius, blow) {
  for (const foe of foesIn(state, fighter, centre, radius)) throwBlow(fighter, foe, centre, blow);
}

/** Whether a circle has met the ropes or a wall. @param {State} state @param {Point} centre @param {number} radius */
export function isStopped(state, centre, radius) {
  if (!isWithin(centre, 0, 0, state.radius - radius)) return true;
  if (!MAP_TABLE[state.map].wall) return false;
  return state.fixtures.some((wall) => isWithin(centre, wall.x, wall.y, wall.radius + radius));
}
