/** Everything that a player can see, as plain data. `../types.js` describes it. */

import { canCast } from "./actions.js";
import { MAP_TABLE, MAPS } from "./arenas/index.js";
import { isWaiting } from "./body.js";
import { temperOf } from "./bots/characters.js";
import { DASH_COST, DIRECTIONS, FREE, FULL_CHARGE, GUARDING, NOBODY, OUT, UNIT } from "./constants.js";
import { ANNOUNCED_FOR } from "./drops.js";
import { LONGEST_LULL, WARNED_FROM } from "./fading.js";
import { ITEMS, itemOf } from "./items.js";
import { canBeRevived, REVIVE_RANGE, REVIVE_TICKS, starOf } from "./knockouts.js";
import { MOVES, moveShapes } from "./moves/index.js";
import { circle } from "./shapes.js";
import { progress } from "./trials/goals.js";
import { formOf } from "./trials/roles.js";
import { twistShapes } from "./trials/twists.js";
import { ZONE_STARTS, zoneRadius } from "./zone.js";

/** @import {Fighter, State} from "./state.js" */

/** By `fighter.action`. */
const POSES = /** @type {const} */ ([
  "free",
  "wind-up",
  "strike",
  "dash",
  "guard",
  "hurt",
  "dazed",
  "special",
  "out",
]);
/** By `fighter.blow`. */
const BLOWS = /** @type {const} */ ([
  "hit",
  "counter",
  "block",
  "break",
  "dodge",
  "burn",
  "forfeit",
  "signature",
  "hazard",
  "reflect",
  "fade",
  "absorb",
  "rout",
]);

/** @param {State} state */
export function scene(state) {
  const shapes = MAP_TABLE[state.map].shapes(state);
  const { trial } = state;
  if (trial) shapes.push(...twistShapes(state));
  const items = state.drops
    .filter(({ wait }) => wait <= ANNOUNCED_FOR)
    .map(({ kind, x, y, wait }) => ({ kind: ITEMS[kind], x, y, falling: wait / ANNOUNCED_FOR }));
  for (const fighter of state.fighters) {
    if (fighter.moveAge > 0) shapes.push(...moveShapes(state, fighter));
    if (fighter.leftStar) items.push({ kind: "star", ...starOf(fighter), falling: 0 });
    if (!state.hasTeams || !canBeRevived(state, fighter)) continue;
    const reviving = circle("revive", fighter, REVIVE_RANGE, { progress: fighter.reviving / REVIVE_TICKS });
    shapes.push({ ...reviving, slot: fighter.slot });
  }
  return {
    tick: state.tick,
    over: state.over,
    map: MAPS[state.map],
    radius: state.radius,
    zone: { x: 0, y: 0, radius: zoneRadius(state), startsAt: ZONE_STARTS - state.zoneLead },
    items,
    shapes,
    fighters: state.fighters.map((fighter) => describe(state, fighter)),
    ...(trial && {
      trial: {
        endsAt: trial.endsAt || null,
        goals: progress(state, trial),
        roles: state.fighters.map((fighter) => describeRole(state, fighter)),
      },
    }),
  };
}

/** @param {State} state @param {Fighter} fighter */
function describeRole(state, fighter) {
  const { girth, phase } = fighter;
  return {
    isGiant: girth > 0,
    isVital: formOf(state, fighter).isVital,
    isWaiting: isWaiting(fighter),
    phase,
  };
}

/** @param {State} state @param {Fighter} fighter */
function describe(state, fighter) {
  const { x, y, health, maxHealth, energy, maxEnergy, action, lull, blocks, slams, pickups, revives } =
    fighter;
  const item = itemOf(fighter);
  return {
    x,
    y,
    facing: { x: fighter.faceX / UNIT, y: fighter.faceY / UNIT },
    isMoving: (fighter.held & DIRECTIONS) !== 0,
    pose: POSES[action],
    health,
    maxHealth,
    energy,
    maxEnergy,
    canAttack: fighter.cooldown === 0 && (action === FREE || action === GUARDING),
    canDash: energy >= DASH_COST,
    canGuard: !fighter.winded,
    canSpecial: action !== OUT && canCast(fighter),
    move: MOVES[fighter.move],
    charge: fighter.charge / FULL_CHARGE,
    team: fighter.side < 0 ? null : fighter.side,
    temper: temperOf(state, fighter),
    item: item ? { kind: item.name, left: fighter.itemFor / (item.lasts ?? 1) } : null,
    stars: fighter.stars,
    fading: lull < WARNED_FROM ? null : /** @type {"soon" | "now"} */ (lull < LONGEST_LULL ? "soon" : "now"),
    feats: { blocks, slams, pickups, revives },
    wounds: {
      lost: fighter.lost,
      blows: fighter.blows,
      last: BLOWS[fighter.blow] ?? "hit",
      by: fighter.blowBy === NOBODY ? null : fighter.blowBy,
      outTick: fighter.outTick || null,
    },
  };
}
