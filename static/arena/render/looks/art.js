/**
 * What the tables in this folder draw with. A layer is a small SVG in which the thing's own radius is 100, with y
 * running down. Its classes say how it moves, and css/battle/art.css lists them.
 */

/** @import {Voice} from "../sound.js" */
/**
 * @typedef {object} Look how one kind of shape is drawn
 * @property {string} [floor] layers that lie flat, under every pet
 * @property {string} [solid] layers that stand on the floor, true to scale, in front of or behind each pet
 * @property {string} [upright] the same, but facing the player and as large as the pets are drawn
 * @property {Voice[]} [sound] when it appears
 * @property {number} [shake] pixels, when it appears
 */

export const INK = "#140b24";
/** The two colours of the pet whose move it is. */
export const MAIN = "var(--main)";
export const SECOND = "var(--second)";

/** @param {string} classes @param {string} drawing */
export const layer = (classes, drawing) =>
  `<i class="art ${classes}"><svg viewBox="-100 -100 200 200">${drawing}</svg></i>`;

/** A layer that is stretched along a line, from x = 0 to 240 and from y = -10 to 10. @param {string} drawing */
export const strip = (drawing) =>
  `<i class="art strip"><svg viewBox="0 -10 240 20" preserveAspectRatio="none">${drawing}</svg></i>`;

/** Copies of a drawing, turned evenly about the centre. @param {number} count @param {string} drawing */
export const around = (count, drawing) =>
  Array.from(
    { length: count },
    (_, index) => `<g transform="rotate(${(360 * index) / count})">${drawing}</g>`,
  ).join("");

/** @param {number} points @param {number} outer @param {number} inner @param {string} attributes */
export function star(points, outer, inner, attributes) {
  const corners = Array.from({ length: 2 * points }, (_, index) => {
    const [angle, radius] = [(Math.PI * index) / points, index % 2 ? inner : outer];
    return `${Math.round(radius * Math.sin(angle))},${Math.round(-radius * Math.cos(angle))}`;
  });
  return `<polygon points="${corners.join(" ")}" ${attributes}/>`;
}

/** @param {number} radius @param {string} colour @param {number} width @param {string} [attributes] */
export const hoop = (radius, colour, width, attributes = "") =>
  `<circle r="${radius}" stroke="${colour}" stroke-width="${width}" ${attributes}/>`;

/** @param {number} radius @param {string} colour */
export const disc = (radius, colour, opacity = 1) =>
  `<circle r="${radius}" fill="${colour}" opacity="${opacity}"/>`;

/** @param {number} x @param {number} y @param {string} drawing */
export const at = (x, y, drawing, scale = 1) =>
  `<g transform="translate(${x} ${y}) scale(${scale})">${drawing}</g>`;

/** Filled, with a dark edge. @param {string} colour */
export const inked = (colour, width = 8) => `fill="${colour}" stroke="${INK}" stroke-width="${width}"`;
