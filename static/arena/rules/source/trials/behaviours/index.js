/** The table of behaviours: bots that do one thing, for a player to learn to answer. To add one, list it here. */

import brute from "./brute.js";
import dummy from "./dummy.js";
import follower from "./follower.js";
import runner from "./runner.js";
import sniper from "./sniper.js";
import turtle from "./turtle.js";

/** @import {Fighter, State} from "../../state.js" */
/**
 * @typedef {object} View what a bot has in mind when it decides, which it does as often as its level allows
 * @property {Fighter} foe
 * @property {number} gap
 * @property {number} luck from 0 to 99
 * @property {(x: number, y: number) => number} go the direction bits for that way, round any hazard
 *
 * @typedef {{name: string, input: (state: State, bot: Fighter, view: View) => number}} Behaviour
 */

/** @type {Behaviour[]} */
export const BEHAVIOUR_TABLE = [dummy, brute, turtle, sniper, runner, follower];
export const BEHAVIOURS = BEHAVIOUR_TABLE.map(({ name }) => name);
