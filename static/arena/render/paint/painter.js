/** Paints a picture's two canvases. This folder has no DOM, so that a fight can be painted in a worker. */

import { Camera, PX_PER_UNIT } from "../camera.js";
import { useTokens } from "../looks/art.js";
import { lookOfPose } from "../looks/index.js";
import { RARITY_LOOKS } from "../looks/rarities.js";
import { drawOver, drawReach, drawUnder } from "./fighter-marks.js";
import { Pen } from "./pen.js";
import { Pops } from "./pops.js";
import { drawItem, drawShape, drawWarningEdge } from "./props.js";
import { Tags } from "./tags.js";

/** @import {Scene, Shape} from "../../rules/types.js" */
/** @import {Colours} from "../looks/art.js" */

/**
 * @typedef {ReturnType<import("../fighter-view.js").FighterView["describe"]>} Described
 * @typedef {Described & {look: import("../looks/poses.js").PoseLook, rarity?: import("../looks/rarities.js").RarityLook}} Figure
 *
 * @typedef {object} Extras what a fight has, and a preview has not
 * @property {{followed: number | null, screen: "small" | "large" | "tv"}} [tags]
 * @property {(import("./pops.js").Pop | null)[]} [pops] the new ones. A null clears those before it
 *
 * @typedef {object} Basics
 * @property {Scene} scene
 * @property {Camera} camera
 * @property {Described[]} figures by slot
 * @property {{width: number, height: number, ratio: number}} size `ratio` is device pixels to a CSS pixel
 * @property {number} reach of an attack, in rule units
 * @property {number} time in milliseconds. Under reduced motion it stays at 0
 * @property {number} elapsedMs
 * @property {number} enteringMs since the countdown came on screen, or Infinity after it
 * @property {boolean} isStill
 *
 * @typedef {Basics & Extras} Order one frame, as plain data
 * @typedef {Order & {under: Pen, over: Pen}} Frame what every part paints from
 */

const ZONE_STRIPES = 40;

/** @param {Shape} shape */
const keyOf = ({ kind, slot, isWarning }) => `${kind} ${slot} ${isWarning}`;

export class Painter {
  #pens;
  #size = "";
  #tags = new Tags();
  #pops = new Pops();
  /** @type {Figure[]} */
  #figures = [];
  /** The last frame's shapes, with the way that each was flying. @type {Map<string, {x: number, y: number, flight: number}>} */
  #flights = new Map();

  /** @param {(HTMLCanvasElement | OffscreenCanvas)[]} canvases the one under the pets, and the one over them @param {Colours} tokens */
  constructor([under, over], tokens) {
    useTokens(tokens);
    this.#pens = { under: new Pen(under), over: new Pen(over) };
  }

  /** From the bottom up. What matters most comes last, so that nothing covers it. @param {Order} order */
  paint(order) {
    const frame = { ...order, ...this.#pens, camera: Object.assign(new Camera(), order.camera) };
    const { scene } = frame;
    this.#prepare(frame);
    const figures = this.#figures;
    const present = figures.filter(({ isHidden }) => !isHidden);
    // The rules stop at the last blow, and whatever was in the air would hang there.
    const shapes = scene.shapes.filter(({ slot }) => slot === null || !scene.over);
    const flights = this.#fly(shapes, frame);
    /** @param {Shape} shape */
    const draw = (shape) =>
      drawShape(shape, figures[shape.slot ?? -1], frame, flights.get(keyOf(shape))?.flight ?? 0);
    const warnings = shapes.filter(({ isWarning }) => isWarning);

    if (scene.tick > scene.zone.startsAt) drawZone(frame);
    for (const shape of shapes) if (!shape.isWarning) draw(shape);
    for (const figure of present) drawUnder(figure, frame);
    for (const item of scene.over ? [] : scene.items) drawItem(item, frame);
    for (const shape of warnings) draw(shape);
    for (const figure of present) drawReach(figure, frame);

    for (const figure of present) drawOver(figure, frame);
    this.#tags.drawOthers(frame.tags ? present : [], frame);
    this.#pops.draw(
      figures.filter(({ isOwn }) => !isOwn),
      frame,
    );
    this.#tags.drawOwn(frame);
    this.#pops.draw(
      figures.filter(({ isOwn }) => isOwn),
      frame,
    );
    for (const shape of warnings) if (!figures[shape.slot ?? -1]?.isFriend) drawWarningEdge(shape, frame);
  }

  /** @param {Frame} frame */
  #prepare({ size: { width, height, ratio }, figures, scene, pops = [], elapsedMs }) {
    for (const pen of Object.values(this.#pens)) {
      if (this.#size !== `${width} ${height} ${ratio}`) pen.resize(width, height, ratio);
      pen.clear();
    }
    this.#size = `${width} ${height} ${ratio}`;
    this.#figures = figures.map((figure, slot) => {
      const last = this.#figures[slot]?.colours;
      // A pen knows its bitmaps by the very object that held their colours.
      const isSame = String(Object.values(last ?? {})) === String(Object.values(figure.colours));
      const [look, rarity] = [
        lookOfPose(figure.pose, scene.fighters[slot].move),
        RARITY_LOOKS[figure.rarityName],
      ];
      return Object.assign(figure, { look, rarity, colours: isSame ? last : figure.colours });
    });
    this.#pops.update(pops, elapsedMs);
  }

  /** @param {Shape[]} shapes @param {Frame} frame */
  #fly(shapes, { scene, camera }) {
    const last = this.#flights;
    this.#flights = new Map();
    for (const shape of shapes) {
      const { x, y } = shape;
      const from = last.get(keyOf(shape)) ?? { ...scene.fighters[shape.slot ?? 0], flight: 0 };
      const flight =
        x === from.x && y === from.y ? from.flight : Math.atan2((y - from.y) * camera.tilt, x - from.x);
      this.#flights.set(keyOf(shape), { x, y, flight });
    }
    return this.#flights;
  }
}

/** Everything between the zone's edge and the ropes, with stripes for those who do not see its colour. @param {Frame} frame */
function drawZone({ scene, camera, under }) {
  const context = under.at(camera.project(scene.zone), camera.flatScale, camera.tilt);
  const [safe, rim] = [Math.max(0, scene.zone.radius * PX_PER_UNIT), scene.radius * PX_PER_UNIT];
  /** @param {number} radius @param {number} lineWidth @param {string} strokeStyle */
  const hoop = (radius, lineWidth, strokeStyle) => {
    context.beginPath();
    context.arc(0, 0, radius, 0, 2 * Math.PI);
    Object.assign(context, { lineWidth, strokeStyle }).stroke();
  };
  const band = Math.min(26, rim - safe);
  hoop((safe + rim) / 2, rim - safe, "#ff3d6e78");
  context.setLineDash([(Math.PI * (safe + band / 2)) / ZONE_STRIPES]);
  hoop(safe + band / 2, band, "#ff3d6ea0");
  context.setLineDash([]);
  hoop(safe, 5, "#ffd6df");
}
