/** Plays batches of rounds for `benchmarks.balance`, which loads it beside the rules. */

/** @typedef {typeof import("../static/arena/rules/v1/index.js")} Rules */
/** @import {Setup, State} from "../static/arena/rules/v1/state.js" */

/** Someone in their first minute looks twice a second, walks at the nearest pet, and never guards or dashes. */
const NEWCOMER_LOOKS_EVERY = 30;

/** @param {Rules} rules @param {State} state */
function newcomerInput(rules, state) {
  const [own, ...foes] = state.fighters;
  const [[dx, dy]] = foes
    .filter((foe) => foe.health > 0)
    .map((foe) => [foe.x - own.x, foe.y - own.y])
    .sort((one, other) => Math.hypot(...one) - Math.hypot(...other));
  const horizontal = Math.abs(dx) < rules.BODY_RADIUS ? 0 : dx > 0 ? rules.RIGHT : rules.LEFT;
  const vertical = Math.abs(dy) < rules.BODY_RADIUS ? 0 : dy > 0 ? rules.DOWN : rules.UP;
  return horizontal | vertical | (Math.hypot(dx, dy) < 1.5 * rules.REACH ? rules.ATTACK : 0);
}

/**
 * @param {Rules} rules
 * @param {Setup["fighters"]} fighters people among them stand idle, but for a newcomer in seat 0
 * @param {number[]} seeds one for each round
 * @param {boolean} newcomer
 * @returns {[winner: number | null, ticks: number][]}
 */
export function play(rules, fighters, seeds, newcomer) {
  return seeds.map((seed) => {
    const state = rules.createState({ seed, fighters });
    const inputs = new Uint8Array(fighters.length);
    while (!state.over) {
      if (newcomer && state.tick % NEWCOMER_LOOKS_EVERY === 0) inputs[0] = newcomerInput(rules, state);
      rules.step(state, inputs);
    }
    return [rules.outcome(state).winner, state.tick];
  });
}
