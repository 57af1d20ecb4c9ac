/** The result of a round. */

/**
 * @typedef {{place: number, damage: number, knockouts: number, outTick: number | null}} Placing
 * @typedef {{winner: number | null, ticks: number, fighters: Placing[]}} Outcome
 */

/**
 * Fighters who fall on the same tick share a place. A draw, or a round still running, has no winner.
 * @param {import("./state.js").State} state @returns {Outcome}
 */
export function outcome(state) {
  const lasted = state.fighters.map((fighter) => fighter.outTick || Infinity);
  const standing = state.fighters.filter((fighter) => fighter.outTick === 0);
  return {
    winner: standing.length === 1 ? standing[0].seat : null,
    ticks: state.tick,
    fighters: state.fighters.map(({ seat, damage, knockouts, outTick }) => ({
      place: 1 + lasted.filter((ticks) => ticks > lasted[seat]).length,
      damage,
      knockouts,
      outTick: outTick || null,
    })),
  };
}
