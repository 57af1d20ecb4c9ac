/** How the shapes of a trial's twists look. */

import { disc, hoop, inked, layer, star } from "./art.js";

const ROCK = star(7, 46, 38, inked("#8a6f66", 5)) + star(5, 24, 16, 'fill="#ffb52e"');

/** @type {Record<string, import("./art.js").Look>} */
export const TWIST_WARNINGS = { meteor: { upright: layer("drops", ROCK) } };

/** @type {Record<string, import("./art.js").Look>} */
export const TWIST_SHAPES = {
  impact: {
    floor: layer("spreads", disc(100, "#ff7a2e", 0.5) + hoop(100, "#ffe08a", 8)),
    upright: layer("spreads", star(10, 90, 55, inked("#ff7a2e", 5)) + star(8, 58, 34, 'fill="#ffe08a"')),
    sound: [["noise", 700, 60, 0.4, 0.9]],
    shake: 5,
  },
};
