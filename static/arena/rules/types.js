/**
 * What every version of the rules offers to the rest of the browser code. Nothing outside the rules
 * looks inside a State, except the lesson's safety net. Lengths are in rule units, with (0, 0) at the centre and y running down.
 *
 * @typedef {{power: number, speed: number, defense: number, stamina: number}} Stats
 * @typedef {{stats: Stats, bot: number, brain?: string, move?: string, team?: number, role?: import("./source/trials/roles.js").Role}} Entry
 * @typedef {{seed: number, map?: string, fighters: Entry[], trial?: import("./source/trials/index.js").TrialSetup}} Setup
 * @typedef {{tick: number, over: boolean}} State
 * @typedef {{x: number, y: number}} Point
 * @typedef {"up" | "down" | "left" | "right" | "attack" | "dash" | "guard"} Button
 * @typedef {Record<Button, number> & {special?: number}} Buttons each is a bit of the input byte
 * @typedef {"free" | "wind-up" | "strike" | "dash" | "guard" | "hurt" | "dazed" | "special" | "out"} Pose
 * @typedef {"hit" | "counter" | "block" | "break" | "dodge" | "burn" | "forfeit"
 *   | "signature" | "hazard" | "reflect" | "fade" | "absorb" | "rout"} Blow
 * @typedef {import("./source/shapes.js").Shape} Shape what a signature move or the arena has put on the floor
 * @typedef {Point & {kind: string, falling: number}} Item `falling` goes from 1, when it is announced, to 0
 *
 * @typedef {object} Wounds running totals, from which the renderer works out what happened between two scenes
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
 * @property {boolean} canGuard
 * @property {boolean} canSpecial
 * @property {string | null} move its signature move, in rules that have them
 * @property {number} charge towards that move, from 0 to 1
 * @property {number | null} team
 * @property {string | null} temper a bot's
 * @property {{kind: string, left: number} | null} item what it carries, and the share of its time that is left
 * @property {number} stars collected from knockouts. Each adds damage
 * @property {"soon" | "now" | null} fading for avoiding the fight
 * @property {{blocks: number, slams: number, pickups: number, revives: number}} feats `slams` are foes knocked into hazards
 * @property {Wounds} wounds
 *
 * @typedef {object} Trial what a round for one person adds to its scene
 * @property {number | null} endsAt the tick at which slot 0 wins by holding out
 * @property {{value: number, isMet: boolean}[]} goals so far, in the setup's order
 * @property {{isGiant: boolean, isVital: boolean, isWaiting: boolean, phase: number}[]} roles by slot
 *
 * @typedef {object} Scene everything that a player can see
 * @property {number} tick
 * @property {boolean} over
 * @property {string} map the arena's name
 * @property {number} radius of the floor
 * @property {Point & {radius: number, startsAt: number}} zone the safe area, and the tick when it starts to close
 * @property {Item[]} items
 * @property {Shape[]} shapes
 * @property {Fighter[]} fighters by slot
 * @property {Trial} [trial]
 *
 * @typedef {object} View what a bot knows on its turn. All but `tick`, `me` and `zone` is 14 ticks old
 * @property {number} tick
 * @property {Fighter & {slot: number}} me
 * @property {(Fighter & {slot: number, distance: number})[]} foes those still standing, from the nearest
 * @property {(Fighter & {slot: number, distance: number})[]} allies
 * @property {Scene["zone"]} zone
 * @property {number} reach of an attack
 * @property {string} map
 * @property {number} radius
 * @property {Item[]} items
 * @property {Shape[]} shapes
 *
 * @typedef {{place: number, damage: number, knockouts: number, outTick: number | null}} Placing
 * @typedef {{stars: boolean[], score: number, health: number}} TrialResult the first star is for winning
 * @typedef {{winner: number | null, winners: number[], ticks: number, fighters: Placing[], trial?: TrialResult}} Outcome
 *
 * @typedef {{
 *   TICK_RATE: number, COUNTDOWN_TICKS: number, REACH: number, BUTTONS: Buttons, MOVES?: string[], MAPS?: string[],
 *   createState(setup: Setup): State,
 *   step(state: State, inputs: ArrayLike<number>): void,
 *   replay(setup: Setup, log: number[][], untilTick?: number): State,
 *   scene(state: State): Scene,
 *   isTurn?(state: State): boolean,
 *   view?(state: State, slot: number): View | null,
 *   outcome(state: State): Outcome,
 *   heldInputs(state: State): number[],
 *   encodeSnapshot(state: State): Uint8Array,
 *   decodeSnapshot(bytes: Uint8Array, setup: Setup): State,
 * }} Rules
 */

export {};
