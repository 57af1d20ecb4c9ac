/** How each signature move looks and sounds. To add one, add its entry here. */

import { gettext, pgettext } from "../../../js/i18n.js";
import {
  around,
  at,
  circle,
  disc,
  group,
  hoop,
  INK,
  inked,
  layer,
  MAIN,
  path,
  SECOND,
  star,
  strip,
  together,
} from "./art.js";

/** @import {Voice} from "../sound.js" */
/** @import {Look} from "./art.js" */
/**
 * @typedef {object} MoveLook
 * @property {string} name
 * @property {string} tip what it does, for the player who has it. With the name, it fits one line on a phone
 * @property {string} icon a path of strokes, 24 by 24
 * @property {import("./poses.js").PoseLook} pose how the pet moves while it casts
 * @property {number} [gap] between the two pets in its preview, in rule units
 * @property {Voice[]} sound as the cast begins
 * @property {Record<string, Look>} warnings by kind. Each is drawn over the marked floor that every warning has
 * @property {Record<string, Look>} shapes by kind
 */

const RIM = "M-86-14A87 87 0 0186-14";
/** Half of an open trap, from above. */
const OPEN_JAW = [
  path("M-88-12A89 89 0 0188-12L60-14 64-40 36-30 32-64 0-38-32-64-36-30-64-40-60-14z", inked("#eef1f8", 6)),
  path(RIM, { stroke: INK, width: 26 }),
  path(RIM, { stroke: MAIN, width: 15 }),
];
const JAWS = [
  disc(86, INK, 0.75),
  path("M-112 0h224", { stroke: "#8993ab", width: 14 }),
  around(2, ...OPEN_JAW),
  circle(19, inked(SECOND, 6)),
];
const JAW = path("M0 0C-95-10-95-150 0-165L-38-138 0-120-42-98 0-80-42-58 0-40-34-24z", inked(MAIN));
const HOOK = path(
  "M150 0C130-110 40-185-95-175-20-135 15-90 25-35H-90v70H25C15 90-20 135-95 175 40 185 130 110 150 0z",
  inked(SECOND, 20),
);
const EMBER = together(star(9, 112, 84, inked(MAIN, 12)), disc(62, SECOND), disc(34, "#fff"));
const FLAME = [
  path(
    "M0-100C-90-105-150-70-250-85L-185-38-340 0-185 38-250 85C-150 70-90 105 0 100A100 100 0 000-100z",
    inked(MAIN, 12),
  ),
  path("M5-70C-70-70-110-35-210 0-110 35-70 70 5 70A70 70 0 005-70z", { fill: SECOND }),
  at(18, 0, disc(46, "#fff")),
];
const CHAIN = strip(
  path("M0-6h240v12H0z", { fill: INK }),
  path("M0-1.5h240v3H0z", { fill: SECOND }),
  path("M0 0h240", { stroke: MAIN, width: 8, dash: [14, 6] }),
);
const SHELL = [
  star(4, 116, 116, { fill: MAIN, opacity: 0.35 }),
  star(4, 116, 116, { stroke: INK, width: 14 }),
  around(
    8,
    path("M-12-110L0-146 12-110z", inked(SECOND, 5)),
    path("M0-116V-76L54-54", { stroke: SECOND, width: 3, opacity: 0.8 }),
  ),
  star(4, 116, 116, { stroke: SECOND, width: 7 }),
];
const DROP = path("M0-16C12 0 12 11 0 11S-12 0 0-16z", inked("#bfeeff", 2));
const PLUS = path("M-4-12h8v8h8v8h-8v8h-8v-8h-8v-8h8z", inked("#fff", 2));
const ARROWS = [30, 80, 130, 180].map((x) => `M${x}-6l16 6-16 6h9l16-6-16-6z`).join("");

/** @type {Record<string, MoveLook>} */
export const MOVE_LOOKS = {
  fireball: {
    name: pgettext("signature move", "Fireball"),
    tip: gettext("shoot a foe from afar"),
    icon: "M12 2c1 5 7 7 7 13a7 7 0 01-14 0c0-3 2-4 3-7l2 3c2-3 2-6 2-9z",
    pose: {
      row: "waving",
      mirrors: true,
      body: ({ x, cast }) => ({ turn: -22 * x * cast, wide: 1 + 0.22 * cast, tall: 1 + 0.22 * cast }),
    },
    sound: [["sawtooth", 110, 520, 0.36, 0.3]],
    warnings: { aim: { upright: [layer("lifted aims readied", [at(210, 0, EMBER)], 335)] } },
    shapes: {
      fireball: {
        floor: [layer("", [disc(130, MAIN, 0.35)], 134)],
        upright: [layer("lifted aims", FLAME, 352)],
        sound: [["noise", 500, 2400, 0.3, 0.8]],
      },
      burst: {
        floor: [layer("spreads", [disc(100, MAIN, 0.5), hoop(100, SECOND, 8)], 108)],
        upright: [
          layer("lifted spreads", [
            star(10, 115, 70, inked(MAIN, 5)),
            star(8, 80, 48, { fill: SECOND }),
            disc(34, "#fff"),
          ]),
        ],
        sound: [
          ["noise", 900, 70, 0.45, 1],
          ["sine", 150, 40, 0.35, 0.8],
        ],
        shake: 6,
      },
    },
  },
  slam: {
    name: pgettext("signature move", "Slam"),
    tip: gettext("throw back everyone near you"),
    icon: "M12 2v13M7 10l5 5 5-5M3 21h18M2 14l3 3M22 14l-3 3",
    pose: {
      row: "jumping",
      easeMs: 0,
      // Slowly up, and fast down.
      body: ({ cast }) =>
        cast < 1 ? { y: -260 * cast * (1 - cast ** 3), wide: 1.12, tall: 1.12 } : { wide: 1.4, tall: 0.65 },
    },
    sound: [["sine", 160, 900, 0.5, 0.45]],
    gap: 1500,
    warnings: { slam: {} },
    shapes: {
      quake: {
        floor: [
          layer(
            "fades",
            [
              disc(100, MAIN, 0.3),
              around(7, path("M0-8l9-22-12-16 11-20-5-28 13 30-10 19 11 17z", inked(SECOND, 2))),
            ],
            104,
          ),
          layer(
            "spreads",
            [
              hoop(92, MAIN, 16),
              hoop(99, "#fff", 4),
              around(11, path("M-6-72l3-10 9 2 1 9z", inked(SECOND, 2))),
            ],
            104,
          ),
        ],
        sound: [
          ["sine", 110, 28, 0.55, 1],
          ["noise", 400, 50, 0.5, 1],
        ],
        shake: 12,
      },
    },
  },
  hook: {
    name: pgettext("signature move", "Hook"),
    tip: gettext("drag a foe to you, dazed"),
    icon: "M15 7v9a5.5 5.5 0 01-11 0v-4l4 3M15 2a2.5 2.5 0 100 5 2.5 2.5 0 000-5",
    pose: {
      row: "waving",
      mirrors: true,
      easeMs: 0,
      body: ({ cast }) => ({ turn: 16 * Math.sin(5 * Math.PI * cast) }),
    },
    sound: [0, 0.1, 0.2].map((delay) => ["noise", 1500, 4200, 0.09, 0.6, delay]),
    warnings: { aim: { upright: [layer("lifted aims readied", [at(300, 0, HOOK, 0.8)], 435)] } },
    shapes: {
      hook: {
        floor: [CHAIN, layer("at-end", [HOOK], 196)],
        sound: [0, 0.04, 0.08, 0.12, 0.16].map((delay) => ["square", 2100, 1500, 0.035, 0.2, delay]),
      },
    },
  },
  blink: {
    name: pgettext("signature move", "Blink"),
    tip: gettext("vanish, and strike from behind"),
    icon: "M14 3l2 6 6 2-6 2-2 6-2-6-6-2 6-2zM3 18h4M2 5h4",
    pose: {
      row: "review",
      easeMs: 0,
      body: ({ cast }) =>
        cast < 1 ? { wide: 1 - 0.8 * cast, tall: 1 + 0.5 * cast, opacity: 1.1 - cast } : {},
    },
    sound: [
      ["sine", 1800, 300, 0.35, 0.35],
      ["sine", 1850, 320, 0.35, 0.25],
    ],
    warnings: {
      blink: {
        floor: [
          layer("spins", [around(3, path("M0-12C40-20 58 10 44 52 44 16 28 2 0-12z", inked(SECOND, 3)))], 75),
        ],
      },
    },
    shapes: {
      slash: {
        floor: [layer("spreads", [hoop(96, MAIN, 10)], 105)],
        upright: [
          layer("lifted spreads", [
            path("M-110-85Q30-40 110 85-10 20-110-85z", inked(MAIN, 4)),
            path("M110-85Q-30-40-110 85 10 20 110-85z", inked(SECOND, 4)),
            star(4, 42, 10, { fill: "#fff" }),
          ]),
        ],
        sound: [
          ["noise", 7000, 1500, 0.16, 0.9],
          ["sine", 500, 2400, 0.1, 0.3],
        ],
      },
    },
  },
  trap: {
    name: pgettext("signature move", "Trap"),
    tip: gettext("hold whoever steps in"),
    icon: "M2 13a10 7 0 0020 0l-2-7-3 7-2.5-7-2.5 7-2.5-7L7 13 4 6z",
    pose: { row: "waving", mirrors: true, body: ({ x }) => ({ y: -14, turn: 20 * x }) },
    sound: [["triangle", 900, 260, 0.3, 0.4]],
    warnings: { trap: { upright: [layer("drops", JAWS)] } },
    shapes: {
      trap: {
        floor: [layer("wanes", JAWS)],
        sound: [0, 0.07].map((delay) => ["square", 1400, 1300, 0.03, 0.25, delay]),
      },
      snap: {
        floor: [layer("spreads", [star(12, 150, 95, { fill: SECOND })], 154)],
        upright: [layer("fades shuts", [JAW, group((context) => context.scale(-1, 1), [JAW])], 175)],
        sound: [
          ["square", 1600, 120, 0.09, 0.6],
          ["noise", 5000, 2500, 0.12, 0.9],
        ],
        shake: 5,
      },
    },
  },
  shell: {
    name: pgettext("signature move", "Shell"),
    tip: gettext("bounce every blow back"),
    icon: "M12 2l9 5v10l-9 5-9-5V7zM12 8l4 2v4l-4 2-4-2v-4z",
    pose: { row: "review", body: () => ({ wide: 1.05, tall: 0.72 }) },
    sound: [523, 784, 1568].map((hz) => ["triangle", hz, hz, 0.4, 0.25]),
    gap: 1500,
    warnings: { shatter: {} },
    shapes: {
      shell: { upright: [layer("lifted", SHELL, 153)] },
      shards: {
        floor: [
          layer(
            "spreads",
            [
              disc(100, MAIN, 0.25),
              around(
                9,
                path("M0-112l13 32-13 22-10-26z", inked(SECOND, 3)),
                path("M22-74l6 20-14 10z", inked(MAIN, 3)),
              ),
            ],
            118,
          ),
        ],
        sound: [3100, 2300, 3700, 2700].map((hz, index) => [
          "triangle",
          hz,
          0.8 * hz,
          0.14,
          0.3,
          0.04 * index,
        ]),
        shake: 4,
      },
    },
  },
  ram: {
    name: pgettext("signature move", "Ram"),
    tip: gettext("charge through a line of foes"),
    icon: "M11 4l10 8-10 8v-5H7V9h4zM2 9h2M2 15h2",
    pose: {
      row: "running",
      body: ({ x, cast }) =>
        cast < 1 ? { x: -18 * x * cast, wide: 1.12, tall: 0.86 } : { turn: 24 * x, wide: 1.15, tall: 1.15 },
    },
    sound: [0, 0.14, 0.28].map((delay) => ["sawtooth", 70, 150, 0.13, 0.5, delay]),
    warnings: { lane: { floor: [strip(path(ARROWS, { fill: "#fff", opacity: 0.85 }))] } },
    shapes: {
      ram: {
        floor: [
          strip(
            path("M0 0L240-10v20z", { fill: MAIN, opacity: 0.75 }),
            path("M60 0L240-4v8zM70-8l150-1v2zM70 8l150 1V7z", { fill: SECOND }),
          ),
          layer(
            "at-end",
            [path("M-10-140Q130-100 185 0 130 100-10 140 90 70 100 0 90-70-10-140z", inked("#fff"))],
            194,
          ),
        ],
        sound: [
          ["noise", 200, 900, 0.32, 1],
          ["sawtooth", 90, 220, 0.3, 0.4],
        ],
        shake: 4,
      },
    },
  },
  fountain: {
    name: pgettext("signature move", "Fountain"),
    tip: gettext("stand in it to heal"),
    icon: "M12 2c3 5 7 8 7 13a7 7 0 01-14 0c0-5 4-8 7-13zM12 12v6M9 15h6",
    pose: {
      row: "jumping",
      body: ({ cast }) => ({ y: -22 * cast, wide: 1.15 - 0.25 * cast, tall: 0.8 + 0.4 * cast }),
    },
    sound: [0, 0.08, 0.16, 0.24].map((delay) => [
      "sine",
      300 + 900 * delay,
      700 + 1800 * delay,
      0.08,
      0.4,
      delay,
    ]),
    gap: 1500,
    warnings: { fountain: {} },
    shapes: {
      fountain: {
        floor: [
          layer(
            "wanes",
            [
              around(14, at(0, -91, disc(14, MAIN))),
              hoop(92, SECOND, 6, { fill: "#35b6f2" }),
              disc(62, "#fff", 0.18),
            ],
            108,
          ),
          layer("ripples", [hoop(85, "#fff", 3), hoop(55, "#fff", 2)], 90),
        ],
        upright: [
          layer("rises", [at(-62, -30, DROP), at(58, -48, DROP), at(-28, -92, DROP), at(30, -104, DROP)]),
          layer("rises for-friends", [at(-72, 8, PLUS), at(70, -4, PLUS), at(0, 42, PLUS)], 90),
        ],
        sound: [["noise", 700, 3000, 0.6, 0.7]],
      },
    },
  },
};

/** @param {string} move */
export const moveIcon = (move) =>
  `<svg class="battle-icon" viewBox="0 0 24 24" aria-hidden="true"><path d="${MOVE_LOOKS[move].icon}"/></svg>`;
