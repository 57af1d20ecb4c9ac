/** What a brain is shown on its turn. It comes from the same late sight as a bot has. */

import { REACH } from "./constants.js";
import { distance } from "./maths.js";
import { scene } from "./scene.js";
import { seenBy } from "./sight.js";
import { zoneRadius } from "./zone.js";

/** @import {State} from "./state.js" */

/** @param {State} state between two steps @param {number} slot @returns null before there is anything to see */
export function view(state, slot) {
  const own = state.fighters[slot];
  const seen = seenBy(state, own);
  if (!seen) return null;
  const { fighters, zone, map, radius, items, shapes } = scene(seen);
  const others = fighters
    .map((fighter, index) => ({ ...fighter, slot: index, distance: distance(fighter, own) }))
    .filter((other) => other.slot !== slot && other.pose !== "out")
    .sort((one, other) => one.distance - other.distance || one.slot - other.slot);
  return {
    tick: state.tick,
    me: { ...fighters[slot], slot },
    foes: others.filter((other) => state.fighters[other.slot].side !== own.side),
    allies: others.filter((other) => state.fighters[other.slot].side === own.side),
    zone: { ...zone, radius: zoneRadius(state) },
    reach: REACH,
    ...{ map, radius, items, shapes },
  };
}
