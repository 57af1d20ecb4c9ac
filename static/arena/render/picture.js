/**
 * Everything in the ring that moves, for a fight and for a move's preview alike. It has three layers:
 *
 *     a canvas     what lies on the floor
 *     elements     the pets' sprites and whatever stands among them, all under the camera's one transform
 *     a canvas     what is in the air
 */

import { PX_PER_UNIT } from "./camera.js";
import { drawOver, drawReach, drawUnder } from "./fighter-marks.js";
import { FighterView } from "./fighter-view.js";
import { box, reducedMotion, Writer } from "./parts.js";
import { NO_COLOURS, Pen, paintOnce } from "./pen.js";
import { drawItem, drawShape, drawWarningEdge, lookFor } from "./props.js";

/** @import {Scene, Shape} from "../rules/types.js" */
/** @import {Camera} from "./camera.js" */

/**
 * @typedef {object} Frame what every part draws from
 * @property {Scene} scene
 * @property {Camera} camera
 * @property {Pen} under
 * @property {Pen} over
 * @property {number} reach of an attack, in rule units
 * @property {number} time in milliseconds. Under reduced motion it stays at 0
 * @property {number} elapsedMs
 * @property {number} enteringMs since the countdown came on screen, or Infinity after it
 * @property {boolean} isStill
 */

/** @typedef {Map<string, {x: number, y: number, flight: number}>} Flights */

/** @param {Shape} shape */
const keyOf = ({ kind, slot, isWarning }) => `${kind} ${slot} ${isWarning}`;

export class Picture {
  #rules;
  #figures = box("figures");
  #camera = new Writer(this.#figures);
  #time = 1;
  #enteringMs = 0;
  /** The last frame's shapes, with the way that each was flying. @type {Flights} */
  #shapes = new Map();
  /** @type {{y: number, stack: (rank: number) => void}[]} */
  #solids = [];
  #solidsOf = "";

  /** @param {HTMLElement} parent @param {import("../rules/types.js").Rules} rules @param {import("./types.js").CastMember[]} cast @param {number | null} ownSlot */
  constructor(parent, rules, cast, ownSlot) {
    const [under, over] = [document.createElement("canvas"), document.createElement("canvas")];
    this.#rules = rules;
    this.under = new Pen(under);
    this.over = new Pen(over);
    this.views = cast.map((member, slot) => new FighterView(member, slot, ownSlot));
    this.#figures.append(...this.views.map(({ element }) => element));
    this.element = box("picture", under, this.#figures, over);
    parent.append(this.element);
  }

  /** @param {number} width @param {number} height @param {number} ratio device pixels to a CSS pixel */
  resize(width, height, ratio) {
    for (const pen of [this.under, this.over]) pen.resize(width, height, ratio);
  }

  /**
   * @param {Scene} scene @param {Camera} camera @param {number} elapsedMs
   * @param {(frame: Frame) => void} [drawGround] what lies under all else
   * @returns {{frame: Frame, appeared: Shape[]}}
   */
  draw(scene, camera, elapsedMs, drawGround) {
    const [{ under, over, views }, isStill] = [this, reducedMotion.matches];
    this.#time += elapsedMs;
    const isCountdown = scene.tick < this.#rules.COUNTDOWN_TICKS;
    this.#enteringMs = isCountdown ? this.#enteringMs + elapsedMs : 0;
    const [time, enteringMs] = [isStill ? 0 : this.#time, isCountdown ? this.#enteringMs : Infinity];
    const frame = {
      scene,
      camera,
      under,
      over,
      time,
      elapsedMs,
      enteringMs,
      isStill,
      reach: this.#rules.REACH,
    };

    this.#camera.style("transform", camera.transform);
    for (const view of views) view.draw(scene, camera, frame);
    this.#stack(frame);

    under.clear();
    over.clear();
    drawGround?.(frame);
    const present = views.filter(({ isHidden }) => !isHidden);
    const last = this.#shapes;
    this.#shapes = new Map();
    // The rules stop at the last blow, and whatever was in the air would hang there.
    const shapes = scene.shapes.filter(({ slot }) => slot === null || !scene.over);
    for (const shape of shapes) if (!shape.isWarning) this.#drawShape(shape, frame, last);
    for (const view of present) drawUnder(view, frame);
    for (const item of scene.over ? [] : scene.items) drawItem(item, frame);
    for (const shape of shapes) if (shape.isWarning) this.#drawShape(shape, frame, last);
    for (const view of present) drawReach(view, frame);
    for (const view of present) drawOver(view, frame);
    return { frame, appeared: shapes.filter((shape) => !last.has(keyOf(shape))) };
  }

  /** Call it last, after whatever else is drawn in the air. @param {Frame} frame */
  drawWarnings(frame) {
    for (const shape of frame.scene.over ? [] : frame.scene.shapes) {
      if (shape.isWarning && !this.views[shape.slot ?? -1]?.isFriend) drawWarningEdge(shape, frame);
    }
  }

  /** @param {Shape} shape @param {Frame} frame @param {Flights} last */
  #drawShape(shape, frame, last) {
    const [key, { x, y }] = [keyOf(shape), shape];
    const caster = this.views[shape.slot ?? -1];
    const from = last.get(key) ?? { ...frame.scene.fighters[shape.slot ?? 0], flight: 0 };
    const flight =
      x === from.x && y === from.y ? from.flight : Math.atan2((y - from.y) * frame.camera.tilt, x - from.x);
    this.#shapes.set(key, { x, y, flight });
    drawShape(shape, caster, frame, flight);
  }

  /** From back to front. A rank changes only when two of them pass each other. @param {Frame} frame */
  #stack(frame) {
    const { scene, camera } = frame;
    if (this.#solidsOf !== `${scene.map} ${camera.tilt}`) this.#buildSolids(frame);
    const pets = this.views.map((view) => {
      const { y, health } = scene.fighters[view.slot];
      return { y: health > 0 ? y : -Infinity, stack: (/** @type {number} */ rank) => view.stack(rank) };
    });
    const order = [...this.#solids, ...pets].sort((one, other) => one.y - other.y || 0);
    for (const [rank, { stack }] of order.entries()) stack(rank);
  }

  /** @param {Frame} frame */
  #buildSolids(frame) {
    const { scene, camera } = frame;
    this.#solidsOf = `${scene.map} ${camera.tilt}`;
    for (const old of this.#figures.querySelectorAll("canvas")) old.remove();
    this.#solids = scene.shapes.flatMap((shape) => {
      const { solid } = lookFor(shape, frame);
      if (!solid) return [];
      const half = (solid.reach * shape.radius * PX_PER_UNIT) / 100;
      const canvas = paintOnce(solid, NO_COLOURS, 2 * half * Math.min(devicePixelRatio + 0.3, 2));
      const [left, top] = [shape.x * PX_PER_UNIT - half, (shape.y * PX_PER_UNIT - half) * camera.tilt];
      canvas.style.cssText = `left:${left}px;top:${top}px;width:${2 * half}px;height:${2 * half * camera.tilt}px`;
      canvas.dataset.kind = shape.kind;
      const writer = new Writer(this.#figures.appendChild(canvas));
      return { y: shape.y, stack: (/** @type {number} */ rank) => writer.style("zIndex", rank) };
    });
  }
}
