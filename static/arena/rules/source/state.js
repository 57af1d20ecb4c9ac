/** The state of a round: plain data, and every number an integer. The ring's centre is (0, 0), and y runs down. */

import { MAP_TABLE, MAPS } from "./arenas/index.js";
import { FREE, FULL_CHARGE, HIT, MAX_FIGHTERS, NOBODY, UNIT } from "./constants.js";
import { firstDrops } from "./drops.js";
import { polar, roll, STREAMS, TURN } from "./maths.js";
import { MOVES } from "./moves/index.js";
import { indexIn } from "./names.js";
import { traits } from "./traits.js";
import { startTrial } from "./trials/index.js";

/**
 * @typedef {{stats: import("./traits.js").Stats, move?: string, bot?: number, team?: number | null,
 *   role?: import("./trials/roles.js").Role}} Entry
 * @typedef {{seed: number, map?: string, fighters: Entry[], trial?: import("./trials/index.js").TrialSetup}} Setup
 * @typedef {ReturnType<typeof createFighter>} Fighter
 * @typedef {{x: number, y: number, radius: number}} Circle
 * @typedef {object} State
 * @property {number} seed
 * @property {number} tick
 * @property {boolean} over
 * @property {number} map an index into MAPS
 * @property {number} radius of the ring
 * @property {boolean} hasTeams
 * @property {number} zoneLead ticks by which the zone is early
 * @property {import("./trials/index.js").Trial} [trial]
 * @property {Circle[]} fixtures what the map has put on the floor
 * @property {import("./drops.js").Drop[]} drops
 * @property {Fighter[]} fighters by slot
 * @property {import("./sight.js").Glimpse[]} past what bots and brains have yet to see. A snapshot leaves it out
 */

const SPAWN_FROM_ROPES = 900;

/** @param {Setup} setup @returns {State} */
export function createState(setup) {
  const count = setup.fighters.length;
  if (count < 2 || count > MAX_FIGHTERS) {
    throw new RangeError(`A round needs 2 to ${MAX_FIGHTERS} fighters, not ${count}.`);
  }
  const seed = setup.seed >>> 0;
  const radius = 3900 + 260 * count;
  const map = indexIn(MAPS, setup.map, "arena");
  const hasTeams = setup.fighters.some(({ team }) => Number.isInteger(team));
  // A side is a team, or one fighter who has none.
  const sides = setup.fighters.map(({ team }, slot) => team ?? -1 - slot);
  if (new Set(sides).size < 2) throw new RangeError("A round needs two teams.");
  const angles = spawnAngles(seed, sides);
  const state = {
    seed,
    tick: 0,
    over: false,
    map,
    radius,
    hasTeams,
    zoneLead: 0,
    fixtures: MAP_TABLE[map].fixtures(radius),
    drops: firstDrops(count),
    fighters: setup.fighters.map((entry, slot) =>
      createFighter(entry, slot, sides[slot], angles[slot], radius),
    ),
    past: [],
  };
  if (setup.trial) startTrial(state, setup);
  return state;
}

/** Even places round the ring, with teammates side by side, dealt and turned by the seed. @param {number} seed @param {number[]} sides */
function spawnAngles(seed, sides) {
  const luck = (/** @type {number} */ key) => roll(seed, key, STREAMS.spawn);
  const order = sides
    .map((_, slot) => slot)
    .sort(
      (one, other) =>
        luck(100 + sides[one]) - luck(100 + sides[other]) || luck(one) - luck(other) || one - other,
    );
  // A duel starts left and right, where every screen has room.
  const turn = sides.length > 2 ? luck(-1) % TURN : 0;
  return sides.map((_, slot) => turn + (order.indexOf(slot) * TURN) / sides.length);
}

/** @param {Entry} entry @param {number} slot @param {number} side @param {number} angle @param {number} radius */
function createFighter(entry, slot, side, angle, radius) {
  const { might, armour, pace, attackDelay, chargeRate, maxHealth, maxEnergy } = traits(entry.stats);
  const [place, face] = [polar(angle, radius - SPAWN_FROM_ROPES), polar(angle + TURN / 2, UNIT)];
  return {
    slot,
    side,
    bot: checkedLevel(entry.bot ?? 0),
    /** An index into MOVES. */
    move: indexIn(MOVES, entry.move, "signature move"),
    might,
    armour,
    pace,
    attackDelay,
    chargeRate,
    maxHealth,
    maxEnergy,
    /** A percentage that divides knockback, and how much wider than usual its body is. Only a trial changes them. */
    weight: 100,
    girth: 0,

    x: place.x,
    y: place.y,
    /** Sliding, from a blow or on ice, in eighths of a unit a tick. */
    slideX: 0,
    slideY: 0,
    faceX: face.x,
    faceY: face.y,
    health: maxHealth,
    energy: maxEnergy,
    /** 1 from when its guard runs out until it has the energy to guard again. */
    winded: 0,
    action: /** @type {number} */ (FREE),
    /** Ticks left of the action. */
    timer: 0,
    /** Ticks until the next attack may start. */
    cooldown: 0,
    /** The input of the last tick, to tell a press from a hold. It is also a bot's only memory. */
    held: 0,
    /** A press that came too early, as an index into TAPS, and for how many more ticks it counts. */
    queued: 0,
    queuedFor: 0,
    /** 1 if its wind-up came straight out of a dash. */
    isRushing: 0,
    /** A habit that bots notice. It rises when a wind-up is cut short by a dash, and falls when one is seen through. */
    bluffs: 0,

    /** Towards the signature move. */
    charge: FULL_CHARGE / 2,
    /** Ticks since the signature move began, or 0 once nothing is left of it. */
    moveAge: 0,
    /** The move's own place and direction, and a bit for each slot that it has hit. */
    moveX: 0,
    moveY: 0,
    aimX: 0,
    aimY: 0,
    struck: 0,

    /** The item that it carries, as 1 + an index into ITEMS, and the ticks left of it. */
    item: 0,
    itemFor: 0,
    /** Stars collected, and 1 while its own lies where it fell. */
    stars: 0,
    leftStar: 0,
    /** Ticks spent avoiding the fight, and walking away from it. */
    lull: 0,
    retreat: 0,
    /** Ticks spent outside the zone since it last burned, and in a fountain since that last healed. */
    outside: 0,
    soaked: 0,
    /** Who last knocked it flying, and for how much longer a hazard counts as their doing. */
    pushedBy: /** @type {number} */ (NOBODY),
    pushedFor: 0,
    /** Ticks until a hazard can hurt it again. */
    safeFor: 0,
    /** Ticks that a teammate has spent reviving it, and 1 once it cannot be revived again. */
    reviving: 0,
    revived: 0,
    /** 1 once its player has left, even if it was already out. */
    hasLeft: 0,

    /** How many blows have come this way (modulo 8), and the kind and the author of the last. */
    blows: 0,
    blow: /** @type {number} */ (HIT),
    blowBy: /** @type {number} */ (NOBODY),
    /** Totals, for the recap. */
    lost: 0,
    damage: 0,
    knockouts: 0,
    blocks: 0,
    slams: 0,
    pickups: 0,
    revives: 0,
    /** 0 while still in. */
    outTick: 0,

    /** In a trial: which form of its role it has, and the tallies. */
    phase: 0,
    counters: 0,
    breaks: 0,
    dodges: 0,
    casts: 0,
    moveHits: 0,
    moveWounds: 0,
    hazardWounds: 0,
  };
}

/** @param {number} level */
function checkedLevel(level) {
  if (![0, 1, 2, 3].includes(level)) throw new RangeError(`A bot's level is 1, 2 or 3, not ${level}.`);
  return level;
}
