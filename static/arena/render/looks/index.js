/** The look of every kind of shape, gathered from the tables of moves and arenas. */

import { ARENA_LOOKS } from "./arenas.js";
import { disc, hoop, inked, layer } from "./art.js";
import { MOVE_LOOKS } from "./moves.js";
import { TWIST_SHAPES, TWIST_WARNINGS } from "./twists.js";

/** @import {Look} from "./art.js" */

/** @type {Look} */
const REVIVE = {
  floor:
    layer("", disc(100, "var(--team)", 0.14) + hoop(100, "var(--team)", 5, 'stroke-dasharray="14 12"')) +
    layer("grows", disc(100, "var(--team)", 0.55) + hoop(98, "#fff", 4)),
  upright: layer(
    "bobs",
    `<path d="M-8-128h16v15h15v16H8v15H-8v-15h-15v-16h15z" ${inked("var(--team)", 5)}/>`,
  ),
};

/** Where the lesson asks the player to walk. @type {Look} */
const BEACON = {
  floor:
    layer("", disc(100, "var(--accent)", 0.3) + hoop(96, "var(--accent)", 9)) +
    layer("ripples", hoop(130, "var(--accent)", 7)),
  upright: layer("bobs", `<path d="M-14-110h28v40h22L0-26l-36-44h22z" ${inked("var(--accent)", 6)}/>`),
};

const moves = Object.values(MOVE_LOOKS);
/** @type {Record<string, Look>} */
const SHAPES = Object.assign(
  { revive: REVIVE, beacon: BEACON, ...TWIST_SHAPES },
  ...[...moves, ...Object.values(ARENA_LOOKS)].map(({ shapes }) => shapes),
);
/** @type {Record<string, Look>} */
const WARNINGS = Object.assign({ ...TWIST_WARNINGS }, ...moves.map(({ warnings }) => warnings));

/**
 * Two moves can warn with the same kind of shape, and each draws it in its own way.
 * @param {{kind: string, isWarning: boolean}} shape @param {string | null} [move] its caster's
 * @returns {Look | undefined}
 */
export function lookOf({ kind, isWarning }, move) {
  if (!isWarning) return SHAPES[kind];
  return (move ? MOVE_LOOKS[move].warnings : WARNINGS)[kind];
}
