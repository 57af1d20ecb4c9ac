/** What each action looks like: the sprite's row, how the body moves, and what is drawn round it. */

import { at, disc, haze, hoop, layer, path, star, together, turned, within } from "./art.js";
import { keyed, swing } from "./motions.js";

/** @import {Layer} from "./art.js" */

/**
 * @typedef {{x?: number, y?: number, turn?: number, lean?: number, wide?: number, tall?: number, opacity?: number}} Body
 *   in pixels of a pet that is 96 wide, and in degrees
 * @typedef {{x: number, y: number, ms: number, cast: number}} Doing the way it faces, for how long, and its warning's progress
 *
 * @typedef {object} PoseLook
 * @property {string} row of the sprite
 * @property {(doing: Doing) => Body} [body]
 * @property {number} [easeMs] how slowly the body gets there
 * @property {boolean} [mirrors] a sheet has one wave, so it is mirrored to strike leftwards
 * @property {number} [lastsMs] how long its layers take to go from `progress` 0 to 1
 * @property {Layer[]} [facing] layers on the floor that turn with the pet, in which 100 is an attack's reach
 * @property {Layer[]} [upright] layers over the pet, in which 100 is half its width
 */

/** Exactly the floor that a swing covers. */
const WEDGE = "M0 0L25.9-96.6A100 100 0 0125.9 96.6z";
const RIM = "M25.9-96.6A100 100 0 0125.9 96.6";
const STRIPES = turned(45, path("M-150 0H150", { stroke: "#ff2a55", width: 300, dash: [13], opacity: 0.75 }));
const SPARKLE = star(4, 17, 6, { fill: "--gold" });

/** @param {import("./art.js").Mark[]} marks */
const windUp = (...marks) => [layer("swells", marks, 106)];

/** By whose it is. Where a guard is no use, a foe's is striped. */
export const WIND_UPS = {
  foe: windUp(within(WEDGE, haze(25, 100, "#ff8a3d")), path(RIM, { stroke: "#ffcaa8", width: 4 })),
  hammer: windUp(
    within(WEDGE, disc(100, "#14060c", 0.5), STRIPES),
    path(RIM, { stroke: "#ffcaa8", width: 4 }),
  ),
  friend: windUp(
    within(WEDGE, haze(25, 100, "--slot", 0.35)),
    path(RIM, { stroke: "--slot", width: 3, dash: [9, 7], opacity: 0.7 }),
  ),
};

const SLASH = [
  path("M25.9-96.6A100 100 0 0125.9 96.6A135 135 0 0025.9-96.6z", { fill: "--slot" }),
  path("M25.9-96.6A100 100 0 0125.9 96.6A112 112 0 0025.9-96.6z", { fill: "#fff" }),
];
const SHIELD = together(
  disc(118, "--info", 0.08),
  haze(70, 118, "--info", 0.6),
  haze(146, 118, "--info", 0.4),
  hoop(118, "#d4f3ff", 4),
  at(-48, -74, disc(15, "#fff", 0.8)),
);

/** @type {Record<string, PoseLook>} */
export const POSE_LOOKS = {
  free: { row: "idle" },
  "wind-up": {
    row: "waving",
    mirrors: true,
    easeMs: 90,
    body: ({ x, y }) => ({ x: -8 * x, y: -5 * y, turn: -12 * x, wide: 1.1, tall: 0.88 }),
    lastsMs: 260,
  },
  strike: {
    row: "waving",
    mirrors: true,
    easeMs: 15,
    body: ({ x, y }) => ({ x: 24 * x, y: 15 * y, turn: 14 * x, wide: 0.98, tall: 1.08 }),
    lastsMs: 200,
    facing: [layer("sweeps", SLASH, 104)],
  },
  special: { row: "waving" },
  dash: { row: "jumping", body: ({ x }) => ({ lean: -14 * x, wide: 1.08, tall: 0.94, opacity: 0.85 }) },
  guard: { row: "review", lastsMs: 110, upright: [layer("swells", [SHIELD], 150)] },
  hurt: {
    row: "failed",
    easeMs: 0,
    body: ({ ms }) => ({
      y: keyed(ms, [0, 0], [110, -14], [250, 0]),
      wide: keyed(ms, [0, 1.25], [110, 0.9], [250, 1]),
      tall: keyed(ms, [0, 0.75], [110, 1.12], [250, 1]),
    }),
  },
  dazed: {
    row: "failed",
    easeMs: 0,
    body: ({ ms }) => ({ turn: 14 * swing(ms, 240) - 7 }),
    upright: [layer("bobs", [at(-50, -84, SPARKLE), at(0, -98, SPARKLE), at(50, -84, SPARKLE)])],
  },
  out: {
    row: "failed",
    easeMs: 0,
    body: ({ ms }) => ({
      y: -80 * Math.sin(Math.PI * Math.min(1, ms / 600)),
      turn: keyed(ms, [0, -360], [600, 0]),
      wide: keyed(ms, [0, 1], [300, 1.15], [600, 1.1], [1100, 0.8]),
      tall: keyed(ms, [0, 1], [300, 1.15], [600, 0.8]),
      opacity: keyed(ms, [600, 1], [1100, 0.4]),
    }),
  },
  won: {
    row: "jumping",
    easeMs: 0,
    body: ({ ms }) => ({ y: -22 * Math.abs(Math.sin((Math.PI * ms) / 840)) }),
  },
};
