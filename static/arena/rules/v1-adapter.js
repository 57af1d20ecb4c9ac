/** Version 1 was frozen before `types.js` existed. This adds what it lacks, and changes nothing that it does. */

import * as v1 from "./v1/index.js";

export * from "./v1/index.js";

/** @import * as shared from "./types.js" */
/** @typedef {Record<string, number>} Fighter */
/** @typedef {shared.State & {radius: number, pickup: shared.Point & {wait: number}, fighters: Fighter[]}} State */

export const BUTTONS = {
  up: v1.UP,
  down: v1.DOWN,
  left: v1.LEFT,
  right: v1.RIGHT,
  attack: v1.ATTACK,
  dash: v1.DASH,
  guard: v1.GUARD,
};

/** By `fighter.action`. @type {shared.Pose[]} */
const POSES = ["free", "wind-up", "strike", "dash", "guard", "hurt", "dazed", "out"];
/** By `fighter.blow`. @type {shared.Blow[]} */
const BLOWS = ["hit", "counter", "block", "break", "dodge", "burn", "forfeit"];

/** @param {State} state @returns {shared.Scene} */
export function scene(state) {
  const { x, y, wait } = state.pickup;
  return {
    tick: state.tick,
    over: state.over,
    map: "ring",
    radius: state.radius,
    zone: { x: 0, y: 0, radius: v1.zoneRadius(state), startsAt: v1.ZONE_STARTS },
    items: wait > 0 ? [] : [{ kind: "heart", x, y, falling: 0 }],
    shapes: [],
    fighters: state.fighters.map(describe),
  };
}

/** @param {State} state @returns {shared.Outcome} */
export function outcome(state) {
  const result = v1.outcome(state);
  return { ...result, winners: result.winner === null ? [] : [result.winner] };
}

/** @param {State} state */
export function heldInputs(state) {
  return state.fighters.map((fighter) => fighter.held);
}

/** @param {Fighter} fighter @returns {shared.Fighter} */
function describe(fighter) {
  const { x, y, health, maxHealth, energy, maxEnergy, action } = fighter;
  return {
    x,
    y,
    facing: { x: fighter.faceX / v1.FACE, y: fighter.faceY / v1.FACE },
    isMoving: (fighter.held & (v1.UP | v1.DOWN | v1.LEFT | v1.RIGHT)) !== 0,
    pose: POSES[action],
    health,
    maxHealth,
    energy,
    maxEnergy,
    canAttack: fighter.cooldown === 0 && (action === v1.FREE || action === v1.GUARDING),
    canDash: energy >= v1.DASH_COST,
    canGuard: true,
    canSpecial: false,
    move: null,
    charge: 0,
    team: null,
    temper: null,
    item: null,
    stars: 0,
    fading: null,
    feats: { blocks: 0, slams: 0, pickups: 0, revives: 0 },
    wounds: {
      lost: fighter.lost,
      blows: fighter.blows,
      last: BLOWS[fighter.blow] ?? "hit",
      by: fighter.blowBy === v1.NOBODY ? null : fighter.blowBy,
      outTick: fighter.outTick || null,
    },
  };
}
