/** The state of a round: plain data, and every number an integer. The ring's centre is (0, 0); y runs down. */

import { FACE, FREE, HIT, MAX_FIGHTERS, NOBODY } from "./constants.js";
import { cosine, roll, SPAWN_STREAM, sine, TURN } from "./maths.js";
import { FIRST_PICKUP } from "./pickup.js";
import { traits } from "./traits.js";

/**
 * @typedef {{seed: number, fighters: {stats: import("./traits.js").Stats, bot: number}[]}} Setup
 * @typedef {ReturnType<typeof createFighter>} Fighter
 * @typedef {object} State
 * @property {number} seed
 * @property {number} tick
 * @property {boolean} over
 * @property {number} radius of the ring
 * @property {{x: number, y: number, wait: number}} pickup on the floor while `wait` is 0
 * @property {Fighter[]} fighters by seat
 */

/** @param {Setup} setup @returns {State} */
export function createState(setup) {
  const count = setup.fighters.length;
  if (count < 2 || count > MAX_FIGHTERS) {
    throw new RangeError(`A round needs 2 to ${MAX_FIGHTERS} fighters, not ${count}.`);
  }
  const seed = setup.seed >>> 0;
  const radius = 3700 + 250 * count;
  const angles = spawnAngles(seed, count);
  return {
    seed,
    tick: 0,
    over: false,
    radius,
    pickup: { x: 0, y: 0, wait: FIRST_PICKUP },
    fighters: setup.fighters.map((entry, seat) => createFighter(entry, seat, angles[seat], radius - 1500)),
  };
}

/**
 * Even places round the ring, dealt by the seed so that no seat has fixed neighbours.
 * @param {number} seed @param {number} count
 */
function spawnAngles(seed, count) {
  const angles = Array.from({ length: count }, (_, place) => (place * TURN) / count);
  for (let last = count - 1; last > 0; last--) {
    const other = roll(seed, last, SPAWN_STREAM) % (last + 1);
    [angles[last], angles[other]] = [angles[other], angles[last]];
  }
  return angles;
}

/** @param {Setup["fighters"][number]} entry @param {number} seat @param {number} angle @param {number} distance */
function createFighter(entry, seat, angle, distance) {
  const fixed = traits(entry.stats);
  return {
    seat,
    bot: entry.bot | 0,
    ...fixed,
    x: cosine(angle, distance),
    y: sine(angle, distance),
    knockX: 0,
    knockY: 0,
    faceX: cosine(angle, -FACE),
    faceY: sine(angle, -FACE),
    health: fixed.maxHealth,
    energy: fixed.maxEnergy,
    action: /** @type {number} */ (FREE),
    /** Ticks left of the action. */
    timer: 0,
    /** Ticks until the next attack may start. */
    cooldown: 0,
    /** The input of the last tick, to tell a press from a hold. It is also a bot's only memory. */
    held: 0,
    /** A tap of ATTACK or DASH that came too early, and for how many more ticks it counts. */
    queued: 0,
    queuedFor: 0,
    /** How many blows have come this way (modulo 8), and the kind and the author of the last. */
    blows: 0,
    blow: /** @type {number} */ (HIT),
    blowBy: /** @type {number} */ (NOBODY),
    /** Totals: health lost, damage dealt, and foes knocked out. */
    lost: 0,
    damage: 0,
    knockouts: 0,
    /** 0 while still in. */
    outTick: 0,
  };
}
