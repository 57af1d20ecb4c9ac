/** A role bends one fighter's traits. Each of its phases bends them again, so a fighter has one form for each. */

import { clamp } from "../maths.js";
import { MOVES } from "../moves/index.js";
import { indexIn } from "../names.js";
import { BEHAVIOURS } from "./behaviours.js";

/** @import {Fighter, State} from "../state.js" */
/** @import {Trial} from "./index.js" */
/**
 * @typedef {object} Changes the first six are percentages of what the fighter would otherwise have
 * @property {number} [health]
 * @property {number} [might] damage and knockback dealt
 * @property {number} [armour] divides the damage and knockback taken from fighters, but not from hazards
 * @property {number} [weight] divides the knockback taken
 * @property {number} [pace]
 * @property {number} [rest] the pause after an attack
 * @property {number} [recharge] charge gained each second without fighting
 * @property {boolean} [calm] it never fades
 *
 * @typedef {Changes & {move?: string, bot?: number, behaviour?: string}} Conduct
 * @typedef {object} Part
 * @property {boolean} [giant] it is drawn larger, and takes up more of the floor
 * @property {boolean} [vital] its side loses when it falls. Slot 0 always is
 * @property {boolean} [revivable] otherwise it stays down
 * @property {number} [wave] it waits outside until the foes before it have fallen, or one reaches this phase
 * @property {number} [prey] the slot that it goes for
 * @property {(Conduct & {below: number})[]} [phases] each starts below this percentage of its health
 * @typedef {Conduct & Part} Role
 * @typedef {ReturnType<typeof formFrom>} Form
 */

const GIANT_GIRTH = 280;
/** What a snapshot has room for. */
const MOST_HEALTH = 2047;
const LONGEST_REST = 100;
const MOST_PHASES = 3;

/** @param {Fighter} fighter @param {Role} role @param {Changes[]} twists @returns {Form[]} */
export function formsOf(fighter, role, twists) {
  const phases = role.phases ?? [];
  if (phases.length > MOST_PHASES) throw new RangeError(`A role has at most ${MOST_PHASES} phases.`);
  return [{ below: 100 }, ...phases].map((phase) =>
    formFrom(fighter, { ...role, ...phase, health: role.health }, twists),
  );
}

/** @param {Fighter} fighter @param {Role & {below: number}} role @param {Changes[]} twists */
function formFrom(fighter, role, twists) {
  const all = [role, ...twists];
  /** @param {number} usual @param {Exclude<keyof Changes, "calm">} name */
  const scaled = (usual, name) =>
    Math.max(1, all.reduce((value, changes) => (value * (changes[name] ?? 100)) / 100, usual) | 0);
  return {
    traits: {
      move: indexIn(MOVES, role.move ?? MOVES[fighter.move], "signature move"),
      bot: fighter.bot && clamp(role.bot ?? fighter.bot, 1, 3),
      maxHealth: Math.min(MOST_HEALTH, scaled(fighter.maxHealth, "health")),
      might: scaled(fighter.might, "might"),
      armour: scaled(fighter.armour, "armour"),
      weight: scaled(fighter.weight, "weight"),
      pace: scaled(fighter.pace, "pace"),
      attackDelay: Math.min(LONGEST_REST, scaled(fighter.attackDelay, "rest")),
      girth: role.giant ? GIANT_GIRTH : 0,
    },
    below: role.below,
    /** An index into BEHAVIOURS, or -1 for an ordinary bot. */
    behaviour: role.behaviour ? indexIn(BEHAVIOURS, role.behaviour, "behaviour") : -1,
    recharge: all.reduce((sum, { recharge = 0 }) => sum + recharge, 0),
    fades: !role.behaviour && !all.some(({ calm }) => calm),
    isVital: fighter.slot === 0 || role.vital === true,
    isRevivable: role.revivable === true,
    wave: role.wave ?? 0,
    prey: role.prey ?? -1,
  };
}

/** @param {State} state of a trial @param {Fighter} fighter */
export function formOf(state, fighter) {
  return /** @type {Trial} */ (state.trial).forms[fighter.slot][fighter.phase];
}

/** @param {State} state @param {Fighter} fighter */
export function takeForm(state, fighter) {
  Object.assign(fighter, formOf(state, fighter).traits);
}
