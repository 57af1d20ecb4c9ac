/** One tick of a round. Each phase is over for everyone before the next begins, so that no seat goes first. */

import { act, begin } from "./actions.js";
import { botInput } from "./bots.js";
import { resolveAttacks } from "./combat.js";
import { COUNTDOWN_TICKS, FORFEIT, FORFEITED, MAX_FIGHTERS, MAX_TICKS, NOBODY, OUT } from "./constants.js";
import { resolveContact } from "./contact.js";
import { move } from "./movement.js";
import { runPickup } from "./pickup.js";
import { burnOutsiders } from "./zone.js";

/** @import {Fighter, State} from "./state.js" */

const BUTTONS = FORFEIT - 1;
const chosen = new Uint8Array(MAX_FIGHTERS);

/**
 * Advances `state` by one tick, in place, unless the round is over.
 * @param {State} state @param {ArrayLike<number>} inputs the bits that each seat holds; a bot's are ignored
 */
export function step(state, inputs) {
  if (state.over) return;
  const fighters = state.fighters;
  state.tick++;
  for (let seat = 0; seat < fighters.length; seat++) {
    if (inputs[seat] & FORFEIT && fighters[seat].action !== OUT) forfeit(state, fighters[seat]);
  }
  if (state.tick > COUNTDOWN_TICKS) fight(state, inputs);
  let standing = 0;
  for (let seat = 0; seat < fighters.length; seat++) {
    if (fighters[seat].health > 0) standing++;
    else if (fighters[seat].action !== OUT) fall(state, fighters[seat]);
  }
  state.over = standing < 2 || state.tick >= MAX_TICKS;
}

/**
 * Advances the clock and one fighter by one tick, as `step` would if nobody interfered.
 * @param {State} state @param {number} seat @param {number} bits
 */
export function predict(state, seat, bits) {
  state.tick++;
  if (state.over || state.tick <= COUNTDOWN_TICKS) return;
  const fighter = state.fighters[seat];
  if (fighter.action !== OUT) act(state, fighter, bits & BUTTONS);
  move(state, fighter, bits);
}

/** @param {State} state @param {ArrayLike<number>} inputs */
function fight(state, inputs) {
  const fighters = state.fighters;
  const count = fighters.length;
  for (let seat = 0; seat < count; seat++) {
    const fighter = fighters[seat];
    if (fighter.action === OUT) chosen[seat] = 0;
    else chosen[seat] = fighter.bot ? botInput(state, fighter) : inputs[seat] & BUTTONS;
  }
  for (let seat = 0; seat < count; seat++) {
    if (fighters[seat].action !== OUT) act(state, fighters[seat], chosen[seat]);
  }
  for (let seat = 0; seat < count; seat++) move(state, fighters[seat], chosen[seat]);
  resolveContact(state);
  resolveAttacks(state);
  burnOutsiders(state);
  runPickup(state);
}

/** @param {State} state @param {Fighter} fighter */
function forfeit(state, fighter) {
  fighter.health = 0;
  fighter.blow = FORFEITED;
  fighter.blowBy = NOBODY;
  fall(state, fighter);
}

/** @param {State} state @param {Fighter} fighter */
function fall(state, fighter) {
  begin(fighter, OUT, 0);
  fighter.outTick = state.tick;
  if (fighter.blowBy !== NOBODY) state.fighters[fighter.blowBy].knockouts++;
}
