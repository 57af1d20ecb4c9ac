/** How each item looks. To add one, add its entry here, and its name to ./words.js. */

import { pgettext } from "../../../js/i18n.js";
import { at, disc, hoop, INK, inked, layer, path, star, together, turned } from "./art.js";

/**
 * @typedef {object} ItemLook
 * @property {string} name in English. `wordOf` gives what is written under it on the floor
 * @property {string} does said when it is taken
 * @property {string} colour
 * @property {import("./art.js").Layer} drawing
 * @property {import("./art.js").Layer} [worn] on the pet that carries it, in which 100 is half the pet's width
 */

const HAMMER = turned(
  35,
  path("M-14-30h28V88q0 10-14 10T-14 88z", inked("#c98a4b", 12)),
  path("M-54-88H54q14 0 14 14v48q0 14-14 14H-54q-14 0-14-14v-48q0-14 14-14z", inked("#dfe5f2", 12)),
  path("M-18-82h36v64h-36z", { fill: "#ff8a3d" }),
);
const BOOT = together(
  path("M-38-80h66v76c40 6 62 26 62 56v22H-38z", inked("#4be3a4", 12)),
  path("M-32 56H84", { stroke: "#fff", width: 16 }),
  path("M-10-10C-60 0-92-30-98-72c30 4 70 14 88 62z", inked("#fff", 10)),
);
const SHINE = path("M-58-22A62 62 0 01-18-60", { stroke: "#fff", width: 14 });
const HEART = "M0 86C-130 0-92-84-42-80-20-78-6-64 0-48 6-64 20-78 42-80 92-84 130 0 0 86z";

/** @type {Record<string, ItemLook>} */
export const ITEM_LOOKS = {
  heart: {
    name: "Heart",
    does: pgettext("over a pet", "Health"),
    colour: "#ff7b9e",
    drawing: layer("bobs", [path(HEART, inked("#ff4f7e", 12)), at(-44, -38, disc(15, "#fff"))]),
  },
  hammer: {
    name: "Hammer",
    does: pgettext("over a pet", "Breaks guards"),
    colour: "#ffa45e",
    drawing: layer("bobs", [HAMMER]),
    worn: layer("", [at(78, 0, HAMMER, 0.55)], 145),
  },
  boots: {
    name: "Boots",
    does: pgettext("over a pet", "Faster"),
    colour: "#4be3a4",
    drawing: layer("bobs", [BOOT]),
    worn: layer("", [at(-34, 76, BOOT, 0.3), at(30, 76, BOOT, 0.3)]),
  },
  bubble: {
    name: "Bubble",
    does: pgettext("over a pet", "Stops blows"),
    colour: "#ffb8f2",
    drawing: layer("bobs", [hoop(82, INK, 26), hoop(82, "#ffd9f8", 12, { fill: "#b86fe0" }), SHINE]),
    worn: layer(
      "bobs",
      [
        disc(122, "#ffb8f2", 0.22),
        hoop(122, "#ffd9f8", 6),
        at(-18, -18, SHINE, 1.2),
        at(112, -92, hoop(16, "#ffd9f8", 5)),
        at(-122, 76, hoop(11, "#ffd9f8", 5)),
      ],
      140,
    ),
  },
  battery: {
    name: "Battery",
    does: pgettext("over a pet", "Move charged"),
    colour: "#ffe14d",
    drawing: layer("bobs", [
      path("M-22-94h44v24h-44z", inked("#dfe5f2", 12)),
      path("M-38-72h76q18 0 18 18V72q0 18-18 18h-76q-18 0-18-18V-54q0-18 18-18z", inked("#ffe14d", 12)),
      path("M14-52L-32 18h28l-10 52 46-72H4z", { fill: INK }),
    ]),
  },
  star: {
    name: "",
    does: pgettext("over a pet", "Hits harder"),
    colour: "#ffc857",
    drawing: layer("bobs", [star(5, 98, 48, inked("#ffc857", 12)), star(5, 46, 22, { fill: "#fff3c4" })]),
  },
};
