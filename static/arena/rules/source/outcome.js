/** The result of a round. */

import { result } from "./trials/goals.js";

/** @import {Fighter, State} from "./state.js" */

/**
 * A team shares the place of its last member to fall, and so do fighters who fall on the same tick. The whole of the
 * last team standing wins, except anyone who left. A draw, or a round still running, has no winner.
 * @param {State} state
 */
export function outcome(state) {
  const { fighters, tick, hasTeams, trial } = state;
  /** @type {Map<number, number>} */
  const lasted = new Map();
  for (const { side, outTick } of fighters)
    lasted.set(side, Math.max(lasted.get(side) ?? 0, outTick || Infinity));
  const placeOf = (/** @type {Fighter} */ { side }) =>
    1 + [...lasted.values()].filter((ticks) => ticks > (lasted.get(side) ?? 0)).length;
  const standing = [...lasted.keys()].filter((side) => lasted.get(side) === Infinity);
  const winners = fighters
    .filter(({ side, hasLeft }) => standing.length === 1 && side === standing[0] && !hasLeft)
    .map(({ slot }) => slot);
  return {
    winner: hasTeams ? null : (winners[0] ?? null),
    winners,
    ticks: tick,
    fighters: fighters.map((fighter) => ({
      place: placeOf(fighter),
      damage: fighter.damage,
      knockouts: fighter.knockouts,
      outTick: fighter.outTick || null,
    })),
    ...(trial && { trial: result(state, trial, winners.includes(0)) }),
  };
}
