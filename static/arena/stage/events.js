/** What happened between two scenes. It reads running totals, so the scenes need not be neighbours. */

/** @import {Blow, Scene} from "../rules/types.js" */
/**
 * @typedef {object} GameEvent
 * @property {Blow | "heal" | "out"} kind
 * @property {number} slot whom it happened to
 * @property {number | null} by the slot that did it
 * @property {number} amount of health
 */

/** Several blows on one fighter read as one, with their damage summed. @param {Scene} from @param {Scene} to */
export function eventsBetween(from, to) {
  /** @type {GameEvent[]} */
  const events = [];
  to.fighters.forEach(({ health, wounds }, slot) => {
    const before = from.fighters[slot];
    if (before.wounds.outTick !== null) return;
    const lost = wounds.lost - before.wounds.lost;
    const healed = health - before.health + lost;
    if (wounds.blows !== before.wounds.blows)
      events.push({ kind: wounds.last, slot, by: wounds.by, amount: lost });
    else if (lost > 0) events.push({ kind: "burn", slot, by: null, amount: lost });
    if (healed > 0) events.push({ kind: "heal", slot, by: null, amount: healed });
    if (wounds.outTick !== null) events.push({ kind: "out", slot, by: wounds.by, amount: 0 });
  });
  return events;
}
