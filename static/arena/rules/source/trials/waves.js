/** Foes who join later. One that waits is out of the fight with its health intact, so its side still stands. */

import { begin, isWaiting } from "../body.js";
import { FREE, OUT } from "../constants.js";
import { formOf } from "./roles.js";

/** @import {Fighter, State} from "../state.js" */

/** @param {State} state @param {Fighter} fighter */
export function holdBack(state, fighter) {
  if (formOf(state, fighter).wave === 0) return;
  begin(fighter, OUT, 0);
  fighter.revived = 1;
}

/** @param {State} state */
export function sendInWaves(state) {
  const { fighters } = state;
  const waiting = fighters.filter(isWaiting);
  if (waiting.length === 0) return;
  const next = Math.min(...waiting.map((each) => formOf(state, each).wave));
  const foes = fighters.filter(
    (each) => each.side !== fighters[0].side && each.health > 0 && !isWaiting(each),
  );
  if (foes.length > 0 && foes.every(({ phase }) => phase < next)) return;
  for (const fighter of waiting) if (formOf(state, fighter).wave === next) begin(fighter, FREE, 0);
}
