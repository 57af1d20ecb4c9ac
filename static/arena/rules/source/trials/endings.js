/** The two endings that only a trial has: a vital fighter falls, or slot 0 holds out. The losing side gives up. */

import { begin } from "../body.js";
import { NOBODY, OUT, ROUTED } from "../constants.js";
import { formOf } from "./roles.js";

/** @import {State} from "../state.js" */

/** @param {State} state @param {import("./index.js").Trial} trial */
export function endIfDecided(state, { endsAt }) {
  const { fighters } = state;
  const fallen = fighters.filter((each) => each.health === 0 && formOf(state, each).isVital);
  const hasHeldOut = fallen.length === 0 && endsAt > 0 && state.tick >= endsAt;
  if (fallen.length === 0 && !hasHeldOut) return;
  for (const fighter of fighters) {
    const { side } = fighter;
    const isBeaten = hasHeldOut ? side !== fighters[0].side : fallen.some((each) => each.side === side);
    if (!isBeaten || fighter.health === 0) continue;
    begin(fighter, OUT, 0);
    fighter.health = fighter.moveAge = 0;
    fighter.outTick = state.tick;
    fighter.blow = ROUTED;
    fighter.blowBy = NOBODY;
  }
}
