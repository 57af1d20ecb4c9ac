// Walks at the nearest foe and swings.
// It never guards, so a brain that does will beat it.

/** @param {import("../types.js").View} view */
export function think({ me, foes: [foe], zone, reach }) {
  const isBurning = Math.hypot(me.x - zone.x, me.y - zone.y) > zone.radius - 400;
  const goal = isBurning ? zone : foe;
  const isNear = foe.distance < reach;
  return { x: goal.x - me.x, y: goal.y - me.y, attack: isNear, special: isNear && me.canSpecial };
}
