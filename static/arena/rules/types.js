/**
 * What every version of the rules offers to the rest of the browser code. Nothing outside a version's own
 * folder looks inside a State. Lengths are in rule units, with (0, 0) at the centre and y running down.
 *
 * @typedef {{power: number, speed: number, defense: number, stamina: number}} Stats
 * @typedef {{seed: number, fighters: {stats: Stats, bot: number, team?: number}[]}} Setup
 * @typedef {{tick: number, over: boolean}} State
 * @typedef {{x: number, y: number}} Point
 * @typedef {"up" | "down" | "left" | "right" | "attack" | "dash" | "guard"} Button
 * @typedef {Record<Button, number> & {special?: number}} Buttons each is a bit of the input byte
 * @typedef {"free" | "wind-up" | "strike" | "dash" | "guard" | "hurt" | "dazed" | "special" | "out"} Pose
 * @typedef {"hit" | "counter" | "block" | "break" | "dodge" | "burn" | "forfeit"} Blow
 *
 * @typedef {object} Wounds running totals, from which the stage works out what happened between two scenes
 * @property {number} lost all the health that it has lost
 * @property {number} blows changes with each blow
 * @property {Blow} last the last thing that hurt it or tried to
 * @property {number | null} by the slot that did that
 * @property {number | null} outTick
 *
 * @typedef {object} Fighter
 * @property {number} x
 * @property {number} y
 * @property {Point} facing of length 1
 * @property {boolean} isMoving
 * @property {Pose} pose
 * @property {number} health
 * @property {number} maxHealth
 * @property {number} energy
 * @property {number} maxEnergy
 * @property {boolean} canAttack
 * @property {boolean} canDash
 * @property {boolean} canSpecial
 * @property {Wounds} wounds
 *
 * @typedef {object} Scene everything that a player can see
 * @property {number} tick
 * @property {boolean} over
 * @property {number} radius of the floor
 * @property {Point & {radius: number, startsAt: number}} zone the safe area, and the tick when it starts to close
 * @property {(Point & {kind: string})[]} items
 * @property {Fighter[]} fighters by slot
 *
 * @typedef {{place: number, damage: number, knockouts: number, outTick: number | null}} Placing
 * @typedef {{winner: number | null, winners: number[], ticks: number, fighters: Placing[]}} Outcome
 *
 * @typedef {{
 *   TICK_RATE: number, COUNTDOWN_TICKS: number, REACH: number, BUTTONS: Buttons,
 *   createState(setup: Setup): State,
 *   step(state: State, inputs: ArrayLike<number>): void,
 *   replay(setup: Setup, log: number[][], untilTick?: number): State,
 *   scene(state: State): Scene,
 *   outcome(state: State): Outcome,
 *   heldInputs(state: State): number[],
 *   encodeSnapshot(state: State): Uint8Array,
 *   decodeSnapshot(bytes: Uint8Array, setup: Setup): State,
 * }} Rules
 */

export {};
