/** What sets a rare, epic or legendary copy apart. Each has its own figure as well as its own colour. */

import { around, at, circle, disc, hoop, inked, layer, path, star } from "./art.js";
import { easeOut, keyed } from "./motions.js";

/** @import {Layer} from "./art.js" */

/**
 * @typedef {object} RarityLook
 * @property {Layer[]} aura on the floor, round its feet
 * @property {Layer[]} [motes] in the air, round its body
 * @property {Layer[]} entrance behind it, as the countdown starts
 * @property {(ms: number) => import("./poses.js").Body} enters how its body moves meanwhile
 * @property {Layer} burst from it, when it uses its signature move
 * @property {Layer} trim of that move's shapes
 */

export const ENTRANCE_MS = 1900;

const COLOUR = "--rarity";
const PEARL = circle(7, inked(COLOUR, 2));
const GEM = path("M0-15L9 0 0 15-9 0z", inked(COLOUR, 2));
const STAR = star(5, 15, 7, inked(COLOUR, 2));

/** @param {import("./art.js").Mark} mark */
const flourish = (mark) => ({ burst: layer("enters", [mark], 132), trim: layer("wanes", [mark], 132) });

/** @type {Record<string, RarityLook | undefined>} */
export const RARITY_LOOKS = {
  rare: {
    aura: [layer("spins", [hoop(88, COLOUR, 4, { opacity: 0.7 }), around(4, at(0, -88, PEARL, 1.6))], 104)],
    entrance: [
      layer("enters", [hoop(130, COLOUR, 8), hoop(95, "#fff", 4), around(8, at(0, -130, PEARL, 2))], 150),
    ],
    enters(ms) {
      const share = easeOut(ms / 700);
      return { wide: (0.3 + 0.7 * share) * Math.cos(4 * Math.PI * share), tall: 0.3 + 0.7 * share };
    },
    ...flourish(around(10, at(0, -100, PEARL))),
  },
  epic: {
    aura: [
      layer("spins", [disc(96, COLOUR, 0.3), hoop(96, COLOUR, 4), around(8, at(0, -100, GEM, 1.5))], 128),
    ],
    motes: [layer("rises", [at(-84, 20, GEM), at(86, -16, GEM)], 100)],
    entrance: [
      layer(
        "enters",
        [star(6, 175, 100, { fill: COLOUR, opacity: 0.55 }), around(6, at(0, -195, GEM, 2))],
        232,
      ),
    ],
    enters: (ms) => ({
      wide: keyed(ms, [225, 1.6], [500, 0.9], [900, 1]),
      tall: keyed(ms, [225, 0], [500, 1.15], [900, 1]),
    }),
    ...flourish(around(8, at(0, -100, GEM))),
  },
  legendary: {
    aura: [layer("spins", [star(14, 135, 80, { fill: COLOUR, opacity: 0.6 }), hoop(84, "#fff3c4", 5)], 138)],
    motes: [
      layer(
        "rises",
        [at(-88, 30, STAR), at(90, 0, STAR, 1.2), at(-62, -50, STAR, 0.8), at(64, 66, STAR, 0.8)],
        112,
      ),
    ],
    entrance: [
      layer(
        "beams",
        [
          path("M-30-900h60l75 990h-210z", { fill: COLOUR, opacity: 0.5 }),
          path("M-10-900h20l40 990H-50z", { fill: "#fff", opacity: 0.6 }),
        ],
        0,
      ),
      layer(
        "enters",
        [star(16, 215, 90, { fill: COLOUR, opacity: 0.7 }), around(8, at(0, -230, STAR, 2))],
        268,
      ),
    ],
    enters: (ms) => ({
      y: -340 * Math.max(0, 1 - (ms / 780) ** 2),
      opacity: Math.min(1, ms / 780),
      wide: keyed(ms, [780, 1], [900, 1.4], [1200, 1]),
      tall: keyed(ms, [780, 1], [900, 0.7], [1200, 1]),
    }),
    ...flourish(around(8, at(0, -100, STAR), path("M26-62L48-116 34-58z", { fill: "#fff3c4" }))),
  },
};
