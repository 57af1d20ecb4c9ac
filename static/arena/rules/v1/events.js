/** What happened between two states. It reads running totals, so the states need not be neighbours. */

import { OUT } from "./constants.js";

/** @import {State} from "./state.js" */
/**
 * @typedef {object} Event
 * @property {"blow" | "burn" | "heal" | "out"} type
 * @property {number} seat whom it befell
 * @property {number} amount of health
 * @property {number} blow the kind of the fighter's last blow
 * @property {number} by the seat that dealt it, or NOBODY
 */

/** Several blows on one fighter read as one, with their damage summed. @param {State} from @param {State} to */
export function events(from, to) {
  /** @type {Event[]} */
  const found = [];
  for (const now of to.fighters) {
    const before = from.fighters[now.seat];
    if (before.action === OUT) continue;
    const about = { seat: now.seat, blow: now.blow, by: now.blowBy };
    const lost = now.lost - before.lost;
    const healed = now.health - before.health + lost;
    if (now.blows !== before.blows) found.push({ type: "blow", amount: lost, ...about });
    else if (lost > 0) found.push({ type: "burn", amount: lost, ...about });
    if (healed > 0) found.push({ type: "heal", amount: healed, ...about });
    if (now.action === OUT) found.push({ type: "out", amount: 0, ...about });
  }
  return found;
}
