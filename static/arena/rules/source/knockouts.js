/** Going out, the star that a knockout leaves behind, and reviving a teammate. */

import { begin, gainCharge, heal, isFoe } from "./body.js";
import { BODY_RADIUS, FORFEITED, FREE, NOBODY, OUT, TICK_RATE } from "./constants.js";
import { isWithin, resize } from "./maths.js";

/** @import {Fighter, State} from "./state.js" */

const MOST_STARS = 7;
const STAR_HEALS = 45;
const STAR_CHARGES = 30;
const STAR_ROLLS = 600;
const STAR_RANGE = BODY_RADIUS + 350;
/** It cannot be taken sooner, so that it is seen to drop. */
const STAR_FALLS_FOR = 20;

export const REVIVE_TICKS = 2 * TICK_RATE;
export const REVIVE_RANGE = 1100;
const REVIVABLE_FOR = 15 * TICK_RATE;
/** Percent of full health. */
const REVIVED_WITH = 35;

/** @param {State} state @param {Fighter} fighter */
export function forfeit(state, fighter) {
  fighter.hasLeft = fighter.revived = 1;
  if (fighter.action === OUT) return;
  fighter.health = 0;
  fighter.blow = FORFEITED;
  fighter.blowBy = NOBODY;
  fall(state, fighter);
}

/** @param {State} state @returns {number} how many sides are standing, counting no further than 2 */
export function runKnockouts(state) {
  const { fighters } = state;
  let first = null;
  let sides = 0;
  for (let slot = 0; slot < fighters.length; slot++) {
    const fighter = fighters[slot];
    if (fighter.health === 0 && fighter.action !== OUT) fall(state, fighter);
    if (fighter.health === 0) continue;
    first ??= fighter;
    sides = fighter.side === first.side ? Math.max(sides, 1) : 2;
  }
  for (let slot = 0; sides > 1 && slot < fighters.length; slot++) {
    const fighter = fighters[slot];
    if (fighter.leftStar && state.tick > fighter.outTick + STAR_FALLS_FOR) offerStar(state, fighter);
    if (state.hasTeams && fighter.action === OUT) revive(state, fighter);
  }
  return sides;
}

/** Once a round, and only for a while. @param {State} state @param {Fighter} fighter */
export function canBeRevived(state, fighter) {
  return (
    fighter.action === OUT &&
    !fighter.revived &&
    state.tick < fighter.outTick + REVIVABLE_FOR &&
    state.fighters.some((mate) => mate.side === fighter.side && mate.health > 0)
  );
}

/** @param {State} state @param {Fighter} fighter */
function fall(state, fighter) {
  begin(fighter, OUT, 0);
  fighter.outTick = state.tick;
  fighter.leftStar = fighter.blow === FORFEITED ? 0 : 1;
  fighter.moveAge = fighter.item = fighter.itemFor = fighter.lull = fighter.slideX = fighter.slideY = 0;
  if (fighter.blowBy !== NOBODY) state.fighters[fighter.blowBy].knockouts++;
}

/** It lies beside the pet, towards the centre, so that it hides nobody. @param {Fighter} fallen */
export function starOf({ x, y }) {
  const aside = resize(-x, -y, STAR_ROLLS);
  return { x: x + aside.x, y: y + aside.y };
}

/** Foes who reach it on the same tick each get one. @param {State} state @param {Fighter} fallen */
function offerStar(state, fallen) {
  const { x, y } = starOf(fallen);
  for (const taker of state.fighters) {
    if (!isFoe(fallen, taker) || !isWithin(taker, x, y, STAR_RANGE)) continue;
    taker.stars = Math.min(MOST_STARS, taker.stars + 1);
    heal(taker, STAR_HEALS);
    gainCharge(taker, STAR_CHARGES);
    fallen.leftStar = 0;
  }
}

/** The teammate must stand by and do nothing else, not even guard. A blow makes them start again. @param {State} state @param {Fighter} fallen */
function revive(state, fallen) {
  const helpers = state.fighters.filter(
    (mate) =>
      mate.side === fallen.side && mate.action === FREE && isWithin(mate, fallen.x, fallen.y, REVIVE_RANGE),
  );
  fallen.reviving = helpers.length > 0 && canBeRevived(state, fallen) ? fallen.reviving + 1 : 0;
  if (fallen.reviving < REVIVE_TICKS) return;
  for (const helper of helpers) {
    helper.revives++;
    helper.lull = 0;
  }
  begin(fallen, FREE, 0);
  fallen.health = ((fallen.maxHealth * REVIVED_WITH) / 100) | 0;
  fallen.revived = 1;
  fallen.outTick = fallen.leftStar = fallen.reviving = 0;
}
