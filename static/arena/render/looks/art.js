/**
 * What the tables in this folder draw with. A layer is a small drawing in which the thing's own radius is 100, with y
 * running down. A pen paints it once, and from then on only moves it, in the ways that ./motions.js lists.
 */

import { MOTIONS } from "./motions.js";
import { WORDS } from "./words.js";

/** @import {Voice} from "../sound.js" */

/**
 * @typedef {Record<string, string>} Colours a fighter's own, such as `--main`. Any other name is one of tokens.css
 * @typedef {(context: CanvasRenderingContext2D, colours: Colours) => void} Mark
 * @typedef {{motions: import("./motions.js").Motion[], paint: Mark, reach: number}} Layer
 * @typedef {{fill?: string, stroke?: string, width?: number, opacity?: number, dash?: number[]}} Style
 *
 * @typedef {object} Look how one kind of shape is drawn
 * @property {Layer[]} [still] layers that lie flat and never change, so that they are part of the floor
 * @property {Layer[]} [floor] layers that lie flat, under every pet
 * @property {Layer} [solid] it stands still on the floor, true to scale, in front of or behind each pet
 * @property {Layer[]} [upright] layers that face the player, over the pets and as large as those are drawn
 * @property {Voice[]} [sound] when it appears
 * @property {number} [shake] pixels, when it appears
 */

export const INK = "#140b24";
export const LOW_HEALTH = 0.3;
export const DANGER = "#ff2a55";
/** The two colours of the pet whose move it is. */
export const MAIN = "--main";
export const SECOND = "--second";
export const NO_GUARD_ICON = "M12 3l8 3v6c0 4-3 7-8 9-5-2-8-5-8-9V6zM3 22L21 2";

/** The variables of tokens.css that anything on a canvas may name. */
const TOKEN_NAMES = "accent on-accent danger warning info gold text muted shadow font-display".split(" ");
/** @type {Colours} */
let tokens = {};

/** Only a page can read them, or translate the words that go with them. @returns {Colours} */
export function readTokens() {
  const style = getComputedStyle(document.documentElement);
  tokens = Object.fromEntries(TOKEN_NAMES.map((name) => [`--${name}`, style.getPropertyValue(`--${name}`)]));
  return Object.assign(tokens, WORDS);
}

/** @param {Colours} read */
export function useTokens(read) {
  tokens = read;
}

/** In the page's language. @param {string} english one of ./words.js */
export const wordOf = (english) => tokens[english] ?? english;

/** @param {string} name a colour, or a CSS variable @param {Colours} [colours] */
export function colourOf(name, colours = {}) {
  const colour = name.startsWith("--") ? (colours[name] ?? tokens[name]) : name;
  if (colour === undefined) throw new Error(`No colour is called ${name}.`);
  return colour;
}

/**
 * @param {string} motions their names, in order @param {Mark[]} marks
 * @param {number} [reach] how far the drawing goes from its centre. With 0 it is painted afresh for each frame
 * @returns {Layer}
 */
export const layer = (motions, marks, reach = 125) => ({
  motions: motions
    .split(" ")
    .filter(Boolean)
    .map((name) => MOTIONS[name]),
  paint: group(() => {}, marks),
  reach,
});

/** A layer that is stretched along a line, from x = 0 to 240 and from y = -10 to 10. @param {Mark[]} marks */
export const strip = (...marks) => layer("stretched", marks, 0);

/** @param {(context: CanvasRenderingContext2D) => void} prepare @param {Mark[]} marks @returns {Mark} */
export const group = (prepare, marks) => (context, colours) => {
  context.save();
  prepare(context);
  for (const mark of marks) mark(context, colours);
  context.restore();
};

/** @param {string} outline as in SVG @param {Style} style @returns {Mark} */
export function path(outline, { fill, stroke, width = 1, opacity = 1, dash = [] }) {
  /** @type {Path2D | undefined} */
  let shape;
  return group(
    (context) => context.setLineDash(dash),
    [
      (context, colours) => {
        shape ??= new Path2D(outline);
        context.globalAlpha *= opacity;
        Object.assign(context, {
          lineWidth: width,
          lineJoin: "round",
          lineCap: dash.length ? "butt" : "round",
        });
        if (fill) context.fillStyle = colourOf(fill, colours);
        if (fill) context.fill(shape);
        if (stroke) context.strokeStyle = colourOf(stroke, colours);
        if (stroke) context.stroke(shape);
      },
    ],
  );
}

/** @param {number} radius @param {Style} style */
export const circle = (radius, style) =>
  path(`M${radius} 0A${radius} ${radius} 0 11${-radius} 0A${radius} ${radius} 0 11${radius} 0z`, style);

/** @param {number} radius @param {string} fill */
export const disc = (radius, fill, opacity = 1) => circle(radius, { fill, opacity });

/** @param {number} radius @param {string} stroke @param {number} width @param {Style} [more] */
export const hoop = (radius, stroke, width, more) => circle(radius, { stroke, width, ...more });

/** A tint that is clear at one radius, and deepens towards the other. @param {number} from @param {number} to @param {string} colour */
export const haze = (from, to, colour, opacity = 0.7) =>
  group(
    () => {},
    Array.from({ length: 10 }, (_, step) => {
      const edge = from + ((to - from) * step) / 10;
      return hoop((edge + to) / 2, colour, Math.abs(to - edge), { opacity: 1 - (1 - opacity) ** 0.1 });
    }),
  );

/** @param {number} points @param {number} outer @param {number} inner @param {Style} style */
export function star(points, outer, inner, style) {
  const corners = Array.from({ length: 2 * points }, (_, index) => {
    const [angle, radius] = [(Math.PI * index) / points, index % 2 ? inner : outer];
    return `${Math.round(radius * Math.sin(angle))} ${Math.round(-radius * Math.cos(angle))}`;
  });
  return path(`M${corners.join("L")}z`, style);
}

/** @param {number} x @param {number} y @param {Mark} mark */
export const at = (x, y, mark, scale = 1) =>
  group((context) => context.transform(scale, 0, 0, scale, x, y), [mark]);

/** @param {number} degrees @param {Mark[]} marks */
export const turned = (degrees, ...marks) =>
  group((context) => context.rotate((degrees * Math.PI) / 180), marks);

/** @param {Mark[]} marks */
export const together = (...marks) => turned(0, ...marks);

/** Copies, turned evenly about the centre. @param {number} count @param {Mark[]} marks */
export const around = (count, ...marks) =>
  together(...Array.from({ length: count }, (_, index) => turned((360 * index) / count, ...marks)));

/** @param {string} outline @param {Mark[]} marks */
export const within = (outline, ...marks) => group((context) => context.clip(new Path2D(outline)), marks);

/** Filled, with a dark edge. @param {string} fill @returns {Style} */
export const inked = (fill, width = 8) => ({ fill, stroke: INK, width });

/** An icon's strokes, from a box of 24. @param {string} outline @param {string} stroke */
export const icon = (outline, stroke) => at(-78, -78, path(outline, { stroke, width: 2.8 }), 6.5);
