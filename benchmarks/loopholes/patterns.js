/**
 * Fixed patterns. One knows where the nearest foe and the items are, but never looks at what the foe is doing. It walks
 * in, and then goes round and round the same few steps.
 */

import { distance, unit } from "../people.js";

/** @import {Script, View} from "../people.js" */

/**
 * @typedef {object} Pattern
 * @property {[looks: number, way: string, keys: string][]} steps `keys` are the names of buttons, joined by +
 * @property {string} approach the way that it goes while no foe is near
 * @property {number} starts the gap, in reaches, at which the steps begin
 * @property {number} saves the share of its energy that it waits for first
 * @property {number} fetches how many reaches it goes for an item
 */

/** @type {Record<string, (view: View) => number>} */
export const WAYS = {
  still: () => 0,
  toward: ({ own, foe, steer }) => steer(unit(own, foe)),
  away: ({ away }) => away,
  round: ({ own, foe, steer }) => steer({ x: own.y - foe.y, y: foe.x - own.x }),
  centre: ({ toCentre }) => toCentre,
};

/** The way to the nearest item within that many reaches, or null. @param {View} view @param {number} reaches */
export function toItem({ own, seen, reach, steer }, reaches) {
  const [item] = seen.items
    .filter((each) => distance(each, own) < reaches * reach)
    .sort((one, other) => distance(one, own) - distance(other, own));
  if (!item) return null;
  return distance(item, own) > 200 ? steer(unit(own, item)) : 0;
}

/** @param {Pattern} pattern @returns {Script} */
export function following({ steps, approach, starts, saves, fetches }) {
  const looks = steps.flatMap(([count, way, keys]) =>
    Array.from({ length: count }, () => ({ way, keys: keys.split("+") })),
  );
  return (view, buttons) => {
    const { own, gap, notes } = view;
    const fetching = toItem(view, fetches);
    if (!notes.at && (gap > starts || own.energy < saves * own.maxEnergy))
      return fetching ?? WAYS[approach](view);
    const { way, keys } = looks[notes.at ?? 0];
    notes.at = ((notes.at ?? 0) + 1) % looks.length;
    const held = keys.reduce((bits, key) => bits | (buttons[/** @type {"dash"} */ (key)] ?? 0), 0);
    return held | (held & buttons.dash ? WAYS[way](view) : (fetching ?? WAYS[way](view)));
  };
}
