/** How each arena looks. To add one, add its entry here, and its floor to ../floors and css/battle/ring.css. */

import { gettext, pgettext } from "../../../js/i18n.js";
import { around, at, circle, disc, hoop, INK, inked, layer, path, star, together } from "./art.js";

/**
 * @typedef {object} ArenaLook
 * @property {string} name
 * @property {string} [tip] shown during the countdown
 * @property {import("../kill-feed.js").Wording} ranInto in the kill feed, when its hazard knocks a pet out
 * @property {import("../kill-feed.js").Wording} knockedInto the same, when a foe was behind that
 * @property {string} [ouch] the word over a pet that the hazard hurts
 * @property {Record<string, import("./art.js").Look>} shapes by kind
 */

/** An upright cylinder. @param {number} radius @param {number} from @param {number} to heights @param {string} side @param {string} top */
const drum = (radius, from, to, side, top) =>
  together(
    path(`M${-radius} ${-to}V${-from}a${radius} ${radius} 0 00${2 * radius} 0V${-to}z`, inked(side)),
    at(0, -to, circle(radius, inked(top))),
  );

const SHADOW = layer("", [at(12, 14, disc(112, INK, 0.4))], 0);
const BUBBLE = hoop(8, "#fff3b0", 3, { fill: "#ffb52e" });

const PILLAR = [
  drum(100, 0, 26, "#8f8468", "#c4b995"),
  drum(78, 26, 200, "#cfc39d", "#efe6c6"),
  path("M-48-135V30M-16-120V46M18-120V46M50-135V28", { stroke: "#8f8468", width: 9 }),
  path("M-30-262l22 44-18 26M-8-218l44 10", { stroke: "#8f8468", width: 7 }),
  path("M-74-186q6 44 48 58l-6 40-18-18-8 44-16-24z", { fill: "#5c9a45" }),
];
const LAVA = [
  disc(128, "#ff5a1f", 0.14),
  star(11, 116, 106, { fill: "#1a0d12", stroke: "#6b2a1c", width: 3 }),
  disc(100, "#e0300f"),
  disc(88, "#ff6a14"),
  path("M-62-20C-60-62-6-74 22-56S74-30 62 10 30 70-12 60-64 22-62-20z", { fill: "#ffa51f" }),
  path("M-30-12C-22-40 20-36 28-10S14 34-8 28-36 8-30-12z", { fill: "#ffe36b" }),
  path("M-78 22l16-6 10 16-14 12zM40-72l18 6-2 16-18-4zM48 48l18-8 4 12-14 12z", { fill: "#5a1a10" }),
];
const BUMPER = [
  drum(100, 0, 34, "#a3124f", "#ff3d8b"),
  drum(70, 34, 90, "#f3f0ff", "#fff"),
  drum(98, 90, 116, "#a3124f", "#ff3d8b"),
  at(0, -116, together(disc(68, "#fff"), star(5, 58, 26, inked("#ffc857", 6)))),
];
const TRACK = [
  hoop(100, "#ffc857", 13, { dash: [5.236], opacity: 0.7 }),
  hoop(100, "#4d4a5c", 6),
  hoop(100, INK, 3),
];
const SAW = [
  around(10, path("M-34-80L22-124 26-78z", inked("#fff", 7))),
  disc(88, "#c9d1e0"),
  hoop(62, "#8993ab", 7, { dash: [70, 60] }),
  circle(28, inked("#ff3d6e")),
];

/** @type {Record<string, ArenaLook>} */
export const ARENA_LOOKS = {
  // Its only hazard is a trial's twist.
  ring: {
    name: pgettext("arena", "Ring"),
    ranInto: [gettext("%(name)s ran into a meteor"), gettext("<b>You</b> ran into a meteor")],
    knockedInto: [
      gettext("%(by)s knocked %(name)s into a meteor"),
      gettext("%(by)s knocked <b>You</b> into a meteor"),
      gettext("<b>You</b> knocked %(name)s into a meteor"),
    ],
    ouch: pgettext("over a pet", "Meteor!"),
    shapes: {},
  },
  ruins: {
    name: pgettext("arena", "Ruins"),
    tip: gettext("knock foes into the pillars"),
    ranInto: [gettext("%(name)s ran into a pillar"), gettext("<b>You</b> ran into a pillar")],
    knockedInto: [
      gettext("%(by)s knocked %(name)s into a pillar"),
      gettext("%(by)s knocked <b>You</b> into a pillar"),
      gettext("<b>You</b> knocked %(name)s into a pillar"),
    ],
    ouch: pgettext("over a pet", "Crash!"),
    shapes: { pillar: { still: [SHADOW], solid: layer("", PILLAR, 290) } },
  },
  crater: {
    name: pgettext("arena", "Crater"),
    tip: gettext("lava burns, so dash across"),
    ranInto: [gettext("%(name)s ran into the lava"), gettext("<b>You</b> ran into the lava")],
    knockedInto: [
      gettext("%(by)s knocked %(name)s into the lava"),
      gettext("%(by)s knocked <b>You</b> into the lava"),
      gettext("<b>You</b> knocked %(name)s into the lava"),
    ],
    ouch: pgettext("over a pet", "Scorched!"),
    shapes: {
      lava: {
        still: [layer("", LAVA, 0)],
        floor: [layer("ripples", [at(-42, -38, BUBBLE), at(52, 8, BUBBLE, 1.3), at(-14, 58, BUBBLE)], 72)],
      },
    },
  },
  rink: {
    name: pgettext("arena", "Rink"),
    tip: gettext("you slide, and bumpers fling you"),
    ranInto: [gettext("%(name)s ran into a bumper"), gettext("<b>You</b> ran into a bumper")],
    knockedInto: [
      gettext("%(by)s knocked %(name)s into a bumper"),
      gettext("%(by)s knocked <b>You</b> into a bumper"),
      gettext("<b>You</b> knocked %(name)s into a bumper"),
    ],
    ouch: pgettext("over a pet", "Boing!"),
    shapes: {
      bumper: {
        still: [SHADOW],
        floor: [layer("ripples", [hoop(165, "#fff", 8)], 174)],
        solid: layer("", BUMPER, 225),
      },
    },
  },
  sawmill: {
    name: pgettext("arena", "Sawmill"),
    tip: gettext("saws cut, so dash past"),
    ranInto: [gettext("%(name)s ran into a saw"), gettext("<b>You</b> ran into a saw")],
    knockedInto: [
      gettext("%(by)s knocked %(name)s into a saw"),
      gettext("%(by)s knocked <b>You</b> into a saw"),
      gettext("<b>You</b> knocked %(name)s into a saw"),
    ],
    ouch: pgettext("over a pet", "Sawn!"),
    shapes: {
      track: { still: [layer("", TRACK, 0)] },
      saw: {
        floor: [
          layer("", [disc(148, "#ff3d6e", 0.35), disc(108, INK, 0.5)], 152),
          layer("hovers whirls", SAW, 134),
        ],
      },
    },
  },
};
