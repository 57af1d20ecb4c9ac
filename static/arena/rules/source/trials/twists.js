/** The table of twists, which change a trial for everyone in it. */

import { harm } from "../arenas/hazards.js";
import { isDodging } from "../body.js";
import { BODY_RADIUS, COUNTDOWN_TICKS, MAX_TICKS, TICK_RATE } from "../constants.js";
import { ANNOUNCED_FOR } from "../drops.js";
import { isWithin, polar, roll, STREAMS, TURN } from "../maths.js";
import { indexIn } from "../names.js";
import { circle } from "../shapes.js";
import { zoneRadius } from "../zone.js";

/** @import {Fighter, State} from "../state.js" */

/**
 * @typedef {object} Twist
 * @property {string} name
 * @property {import("./roles.js").Changes} [everyone] on top of each fighter's role
 * @property {number} [zoneLead] ticks by which the zone is early
 * @property {string} [item] the only kind that drops
 * @property {(state: State, standing: Fighter[]) => void} [run] on every tick
 * @property {(state: State) => import("../shapes.js").Shape[]} [shapes]
 */

const METEOR_EVERY = 100;
const METEOR_LANDS_AT = 80;
const METEOR_RADIUS = 1250;
const METEOR_IMPACT = { damage: 22, push: 320, isHazard: true };

/** The one that is falling or has just landed. @param {State} state */
function meteor(state) {
  const since = state.tick - COUNTDOWN_TICKS;
  const luck = roll(state.seed, (since / METEOR_EVERY) | 0, STREAMS.meteor);
  const radius = zoneRadius({ ...state, tick: state.tick - (since % METEOR_EVERY) });
  return { age: since % METEOR_EVERY, ...polar(luck % TURN, (radius * (10 + ((luck >> 12) % 65))) / 100) };
}

/** @type {Twist[]} */
export const TWIST_TABLE = [
  // The zone never closes, and nobody fades.
  { name: "calm", everyone: { calm: true }, zoneLead: -MAX_TICKS },
  // No item ever drops.
  {
    name: "famine",
    run(state) {
      for (const drop of state.drops) drop.wait = 2 * ANNOUNCED_FOR;
    },
  },
  // Every blow throws a pet twice as far.
  { name: "feathers", everyone: { weight: 50 } },
  // Fighters deal double damage, with the usual knockback.
  { name: "glass", everyone: { might: 200, weight: 200 } },
  // Every item is a hammer, and the next is announced a second after one is taken.
  {
    name: "hammers",
    run(state) {
      for (const drop of state.drops) drop.wait = Math.min(drop.wait, ANNOUNCED_FOR + TICK_RATE);
    },
    item: "hammer",
  },
  // Everyone runs faster, and rests half as long between attacks.
  { name: "haste", everyone: { pace: 135, rest: 50 } },
  // Rocks fall on marked spots, and hurt whoever stands there. A dash passes under one.
  {
    name: "meteors",
    run(state, standing) {
      if ((state.tick - COUNTDOWN_TICKS) % METEOR_EVERY !== METEOR_LANDS_AT) return;
      const spot = meteor(state);
      for (const fighter of standing) {
        const isUnder = isWithin(fighter, spot.x, spot.y, METEOR_RADIUS + BODY_RADIUS / 2);
        if (isUnder && !isDodging(fighter)) harm(state, fighter, spot, METEOR_IMPACT);
      }
    },
    shapes(state) {
      if (state.tick <= COUNTDOWN_TICKS || state.over) return [];
      const { age, ...spot } = meteor(state);
      if (age >= METEOR_LANDS_AT)
        return [
          circle("impact", spot, METEOR_RADIUS, {
            progress: (age - METEOR_LANDS_AT) / (METEOR_EVERY - METEOR_LANDS_AT),
          }),
        ];
      return [
        circle("meteor", spot, METEOR_RADIUS, {
          isWarning: true,
          progress: age / METEOR_LANDS_AT,
          danger: "unblockable",
        }),
      ];
    },
  },
  // Signature moves charge by themselves.
  { name: "overcharge", everyone: { recharge: 16 } },
  // The zone starts to close as soon as the fight begins.
  { name: "squeeze", zoneLead: 22 * TICK_RATE },
];
export const TWISTS = TWIST_TABLE.map(({ name }) => name);

/** @param {string} name */
export function twistIndex(name) {
  return indexIn(TWISTS, name, "twist");
}

/** @param {State} state */
export function twistShapes(state) {
  return state.trial?.twists.flatMap((index) => TWIST_TABLE[index].shapes?.(state) ?? []) ?? [];
}
