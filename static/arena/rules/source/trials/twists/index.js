/** The table of twists, which change a trial for everyone in it. To add one, write its module and list it here. */

import { indexIn } from "../../names.js";
import calm from "./calm.js";
import famine from "./famine.js";
import feathers from "./feathers.js";
import glass from "./glass.js";
import hammers from "./hammers.js";
import haste from "./haste.js";
import meteors from "./meteors.js";
import overcharge from "./overcharge.js";
import squeeze from "./squeeze.js";

/** @import {Fighter, State} from "../../state.js" */
/**
 * @typedef {object} Twist
 * @property {string} name
 * @property {import("../roles.js").Changes} [everyone] on top of each fighter's role
 * @property {number} [zoneLead] ticks by which the zone is early
 * @property {string} [item] the only kind that drops
 * @property {(state: State, standing: Fighter[]) => void} [run] on every tick
 * @property {(state: State) => import("../../shapes.js").Shape[]} [shapes]
 */

/** @type {Twist[]} */
export const TWIST_TABLE = [calm, famine, feathers, glass, hammers, haste, meteors, overcharge, squeeze];
export const TWISTS = TWIST_TABLE.map(({ name }) => name);

/** @param {string} name */
export function twistIndex(name) {
  return indexIn(TWISTS, name, "twist");
}

/** @param {State} state */
export function twistShapes(state) {
  return state.trial?.twists.flatMap((index) => TWIST_TABLE[index].shapes?.(state) ?? []) ?? [];
}
