/** One tick of a round. Each phase is over for everyone before the next begins, so that no slot goes first. */

import { act, settleActions } from "./actions.js";
import { MAP_TABLE } from "./arenas/index.js";
import { landAttack } from "./attack.js";
import { resolveBlows } from "./blows.js";
import { botInput } from "./bots/index.js";
import { COUNTDOWN_TICKS, FORFEIT, MAX_FIGHTERS, MAX_TICKS, OUT } from "./constants.js";
import { resolveContact } from "./contact.js";
import { runDrops } from "./drops.js";
import { fade } from "./fading.js";
import { forfeit, runKnockouts } from "./knockouts.js";
import { move } from "./movement.js";
import { runMove } from "./moves/index.js";
import { isTurn, remember } from "./sight.js";
import { createState } from "./state.js";
import { runTrial, settleTrial } from "./trials/index.js";
import { burnOutsiders } from "./zone.js";

/** @import {Setup, State} from "./state.js" */

const chosen = new Uint8Array(MAX_FIGHTERS);
const places = Array.from({ length: MAX_FIGHTERS }, () => ({ x: 0, y: 0 }));

/**
 * Advances `state` by one tick, in place, unless the round is over.
 * @param {State} state @param {ArrayLike<number>} inputs the bits that each slot holds; a bot's are ignored
 */
export function step(state, inputs) {
  if (state.over) return;
  const { fighters } = state;
  // Bots choose first, from the state between two steps, as a brain does.
  const isBotsTurn = state.tick >= COUNTDOWN_TICKS && isTurn(state);
  for (let slot = 0; slot < fighters.length; slot++) {
    const fighter = fighters[slot];
    if (!fighter.bot) chosen[slot] = inputs[slot];
    else chosen[slot] = isBotsTurn && fighter.action !== OUT ? botInput(state, fighter) : fighter.held;
  }
  state.tick++;
  for (let slot = 0; slot < fighters.length; slot++) {
    if (inputs[slot] === FORFEIT) forfeit(state, fighters[slot]);
  }
  if (state.tick > COUNTDOWN_TICKS) fight(state);
  if (state.trial) settleTrial(state, state.trial);
  // Rivals who are left once a trial's player has fallen need not fight it out.
  const isLost = state.trial !== undefined && fighters[0].health === 0;
  state.over = runKnockouts(state) < 2 || isLost || state.tick >= MAX_TICKS;
  remember(state);
}

/** @param {State} state */
function fight(state) {
  const standing = state.fighters.filter((fighter) => fighter.action !== OUT);
  const count = standing.length;
  for (let index = 0; index < count; index++) {
    const fighter = standing[index];
    places[index].x = fighter.x;
    places[index].y = fighter.y;
    act(fighter, chosen[fighter.slot]);
  }
  for (let index = 0; index < count; index++) settleActions(state, standing[index]);
  for (let index = 0; index < count; index++) move(state, standing[index]);
  resolveContact(state, standing);
  for (let index = 0; index < count; index++) {
    landAttack(state, standing[index]);
    runMove(state, standing[index]);
  }
  MAP_TABLE[state.map].run?.(state, standing);
  if (state.trial) runTrial(state, state.trial, standing);
  resolveBlows(state);
  burnOutsiders(state, standing);
  fade(state, standing, places);
  runDrops(state, standing);
}

/**
 * Rebuilds a round from its setup and its log.
 * @param {Setup} setup
 * @param {ReadonlyArray<ReadonlyArray<number>>} log `[tick, slot, bits]` in tick order: from the step taken when
 *   `state.tick` is `tick`, that slot holds those bits
 */
export function replay(setup, log, untilTick = Infinity) {
  const state = createState(setup);
  const held = new Uint8Array(state.fighters.length);
  for (let next = 0; !state.over && state.tick < untilTick; step(state, held)) {
    while (next < log.length && log[next][0] <= state.tick) held[log[next][1]] = log[next++][2];
  }
  return state;
}

/** @param {State} state */
export function heldInputs(state) {
  return state.fighters.map((fighter) => fighter.held);
}
