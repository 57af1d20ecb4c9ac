/** The look of every kind of shape, gathered from the tables of moves and arenas. */

import { ARENA_LOOKS } from "./arenas.js";
import { disc, hoop, inked, layer, path, star } from "./art.js";
import { MOVE_LOOKS } from "./moves.js";
import { POSE_LOOKS } from "./poses.js";

/** @import {Look} from "./art.js" */

/** @type {Look} */
const REVIVE = {
  floor: [
    layer("", [disc(100, "--team", 0.14), hoop(100, "--team", 5, { dash: [14, 12] })], 106),
    layer("grows", [disc(100, "--team", 0.55), hoop(98, "#fff", 4)], 106),
  ],
  upright: [layer("bobs", [path("M-8-128h16v15h15v16H8v15H-8v-15h-15v-16h15z", inked("--team", 5))], 135)],
};

/** Where the lesson asks the player to walk. @type {Look} */
const BEACON = {
  floor: [
    layer("", [disc(100, "--accent", 0.3), hoop(96, "--accent", 9)]),
    layer("ripples", [hoop(130, "--accent", 7)], 138),
  ],
  upright: [layer("bobs", [path("M-14-110h28v40h22L0-26l-36-44h22z", inked("--accent", 6))])],
};

/** A trial's twist. */
const ROCK = [star(7, 46, 38, inked("#8a6f66", 5)), star(5, 24, 16, { fill: "#ffb52e" })];
/** @type {Look} */
const METEOR = { upright: [layer("drops", ROCK, 52)] };
/** @type {Look} */
const IMPACT = {
  floor: [layer("spreads", [disc(100, "#ff7a2e", 0.5), hoop(100, "#ffe08a", 8)], 108)],
  upright: [
    layer("spreads", [star(10, 90, 55, inked("#ff7a2e", 5)), star(8, 58, 34, { fill: "#ffe08a" })], 96),
  ],
  sound: [["noise", 700, 60, 0.4, 0.9]],
  shake: 5,
};

const moves = Object.values(MOVE_LOOKS);
/** @type {Record<string, Look>} */
const SHAPES = Object.assign(
  { revive: REVIVE, beacon: BEACON, impact: IMPACT },
  ...[...moves, ...Object.values(ARENA_LOOKS)].map(({ shapes }) => shapes),
);
/** @type {Record<string, Look>} */
const WARNINGS = Object.assign({ meteor: METEOR }, ...moves.map(({ warnings }) => warnings));

/**
 * Two moves can warn with the same kind of shape, and each draws it in its own way.
 * @param {{kind: string, isWarning: boolean}} shape @param {string | null} [move] its caster's
 * @returns {Look | undefined}
 */
export function lookOf({ kind, isWarning }, move) {
  if (!isWarning) return SHAPES[kind];
  return (move ? MOVE_LOOKS[move].warnings : WARNINGS)[kind];
}

/** @param {import("../../rules/types.js").Shape} shape @param {import("../../rules/types.js").Scene} scene */
export function lookFor(shape, scene) {
  return lookOf(shape, shape.slot === null ? null : scene.fighters[shape.slot].move) ?? {};
}

/** @param {string} pose @param {string | null} move */
export const lookOfPose = (pose, move) =>
  pose === "special" && move ? MOVE_LOOKS[move].pose : POSE_LOOKS[pose];
