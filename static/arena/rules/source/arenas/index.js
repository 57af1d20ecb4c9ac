/** The table of arenas. To add one, write its module and list it here. */

import crater from "./crater.js";
import ring from "./ring.js";
import rink from "./rink.js";
import ruins from "./ruins.js";
import sawmill from "./sawmill.js";

/** @import {Shape} from "../shapes.js" */
/** @import {Circle, Fighter, State} from "../state.js" */
/**
 * @typedef {object} Arena
 * @property {string} name
 * @property {(radius: number) => Circle[]} fixtures what stands still on the floor of a ring of this radius. Each
 *   leaves room for a pet between itself, the others and the ropes, and none covers the centre
 * @property {(state: State) => Shape[]} shapes what players see, and bots steer round
 * @property {(state: State, fighter: Fighter, fixture: Circle, speed: number) => void} [wall] makes the fixtures
 *   solid. It is called when a pet has met one, with the speed at which it slid in
 * @property {(state: State, standing: Fighter[]) => void} [run] on every tick
 * @property {{slide: number, grip: number}} [ice] percent of a slide left after a tick, and of a step that grips
 */

/** @type {Arena[]} */
export const MAP_TABLE = [ring, ruins, crater, rink, sawmill];
export const MAPS = MAP_TABLE.map(({ name }) => name);
