// Guards each swing that it sees coming, and punishes it. It believes every wind-up, so a feint will beat it.

let windUpSeen = 0; // for how many turns running
let blocks = 0;
let punishing = 0; // turns left

/** @param {import("../types.js").View} view */
export function think({ me, foes: [foe], zone, reach, items }) {
  const towards = (/** @type {{x: number, y: number}} */ goal) => ({ x: goal.x - me.x, y: goal.y - me.y });
  windUpSeen = foe.pose === "wind-up" && foe.distance < 2 * reach ? windUpSeen + 1 : 0;
  // Our own pet is current, so we feel a block long before we see the foe dazed by it.
  punishing = me.feats.blocks > blocks ? 3 : punishing - 1;
  blocks = me.feats.blocks;

  if (Math.hypot(me.x - zone.x, me.y - zone.y) > zone.radius - 400) return { ...towards(zone), attack: true };
  if (punishing > 0) return { ...towards(foe), attack: true };
  // The wind-up began 14 ticks before we saw it, so it lands within three turns.
  if (windUpSeen > 0 && windUpSeen <= 3) return { guard: true };
  if (foe.distance < 1.5 * reach && me.canSpecial) return { ...towards(foe), special: true };
  if (foe.distance < 1.1 * reach) return { ...towards(foe), attack: foe.pose !== "guard" };
  return towards(items.find((item) => Math.hypot(item.x - me.x, item.y - me.y) < foe.distance) ?? foe);
}
