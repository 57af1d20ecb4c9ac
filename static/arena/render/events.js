/** What happened between two scenes. It reads running totals, so the scenes need not be neighbours. */

import { isOutside } from "./hints.js";

/** @import {Blow, Fighter, Scene} from "../rules/types.js" */
/**
 * @typedef {object} GameEvent
 * @property {Blow | "heal" | "out" | "revive" | "take" | "charged" | "winded"} kind
 * @property {number} slot whom it happened to
 * @property {number | null} by the slot that did it
 * @property {number} amount of health
 * @property {string} [item] the kind that was taken
 */

/** Several blows on one fighter read as one, with their damage summed. @param {Scene} from @param {Scene} to */
export function eventsBetween(from, to) {
  /** @type {GameEvent[]} */
  const events = [];
  to.fighters.forEach((fighter, slot) => {
    const before = from.fighters[slot];
    const { wounds } = fighter;
    /** @param {GameEvent["kind"]} kind @param {Partial<GameEvent>} [details] */
    const note = (kind, details) => events.push({ kind, slot, by: null, amount: 0, ...details });
    if (before.wounds.outTick !== null) {
      if (wounds.outTick === null) note("revive", { by: reviverOf(fighter, from, to) });
      return;
    }
    const lost = wounds.lost - before.wounds.lost;
    const healed = Math.max(0, fighter.health - before.health + lost);
    const isFading = before.fading !== null && !isOutside(to, fighter);
    if (wounds.blows !== before.wounds.blows) note(wounds.last, { by: wounds.by, amount: lost });
    else if (lost > 0) note(isFading ? "fade" : "burn", { amount: lost });
    const item = itemTaken(before, fighter, from);
    if (item) note("take", { item, amount: healed });
    else if (healed > 0) note("heal", { amount: healed });
    if (fighter.charge >= 1 && before.charge < 1) note("charged");
    if (before.canGuard && !fighter.canGuard) note("winded");
    if (wounds.outTick !== null) note("out", { by: wounds.by });
  });
  return events;
}

/** @param {Fighter} before @param {Fighter} fighter @param {Scene} from */
function itemTaken(before, fighter, from) {
  if (fighter.stars > before.stars) return "star";
  if (fighter.feats.pickups <= before.feats.pickups) return undefined;
  const gap = (/** @type {{x: number, y: number}} */ { x, y }) => Math.hypot(x - fighter.x, y - fighter.y);
  return from.items.filter(({ kind }) => kind !== "star").sort((one, other) => gap(one) - gap(other))[0]
    ?.kind;
}

/** @param {Fighter} revived @param {Scene} from @param {Scene} to */
function reviverOf(revived, from, to) {
  const slot = to.fighters.findIndex(
    ({ team, feats }, each) => team === revived.team && feats.revives > from.fighters[each].feats.revives,
  );
  return slot < 0 ? null : slot;
}
