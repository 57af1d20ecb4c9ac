/** What sets a rare, epic or legendary copy apart. Each has its own figure as well as its own colour. */

import { around, at, disc, hoop, inked, layer, star } from "./art.js";

/**
 * @typedef {object} RarityLook
 * @property {string} aura on the floor, round its feet
 * @property {string} motes in the air, round its body
 * @property {string} entrance behind it, as the countdown starts
 * @property {string} flourish a drawing that bursts from it, and trims its shapes, when it uses its signature move
 */

const COLOUR = "var(--rarity)";
const PEARL = `<circle r="7" ${inked(COLOUR, 2)}/>`;
const GEM = `<path d="M0-15L9 0 0 15-9 0z" ${inked(COLOUR, 2)}/>`;
const STAR = star(5, 15, 7, inked(COLOUR, 2));

/** @type {Record<string, RarityLook | undefined>} */
export const RARITY_LOOKS = {
  rare: {
    aura: layer("spins", hoop(88, COLOUR, 4, 'opacity=".7"') + around(4, at(0, -88, PEARL, 1.6))),
    motes: "",
    entrance: layer("enters", hoop(130, COLOUR, 8) + hoop(95, "#fff", 4) + around(8, at(0, -130, PEARL, 2))),
    flourish: around(10, at(0, -100, PEARL)),
  },
  epic: {
    aura: layer("spins", disc(96, COLOUR, 0.3) + hoop(96, COLOUR, 4) + around(8, at(0, -100, GEM, 1.5))),
    motes: layer("rises", at(-84, 20, GEM) + at(86, -16, GEM)),
    entrance: layer(
      "enters",
      star(6, 175, 100, `fill="${COLOUR}" opacity=".55"`) + around(6, at(0, -195, GEM, 2)),
    ),
    flourish: around(8, at(0, -100, GEM)),
  },
  legendary: {
    aura: layer("spins", star(14, 135, 80, `fill="${COLOUR}" opacity=".6"`) + hoop(84, "#fff3c4", 5)),
    motes: layer(
      "rises",
      at(-88, 30, STAR) + at(90, 0, STAR, 1.2) + at(-62, -50, STAR, 0.8) + at(64, 66, STAR, 0.8),
    ),
    entrance:
      layer(
        "beams",
        `<path d="M-30-900h60l75 990h-210z" fill="${COLOUR}" opacity=".5"/><path d="M-10-900h20l40 990H-50z" fill="#fff" opacity=".6"/>`,
      ) +
      layer("enters", star(16, 215, 90, `fill="${COLOUR}" opacity=".7"`) + around(8, at(0, -230, STAR, 2))),
    flourish: around(8, `${at(0, -100, STAR)}<path d="M26-62L48-116 34-58z" fill="#fff3c4"/>`),
  },
};
