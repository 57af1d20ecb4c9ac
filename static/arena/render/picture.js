/**
 * Everything in the ring that moves, for a fight and for a move's preview alike. It has three layers:
 *
 *     a canvas     what lies on the floor
 *     elements     the pets' sprites and whatever stands among them, all under the camera's one transform
 *     a canvas     what is in the air
 */

import { PX_PER_UNIT } from "./camera.js";
import { FighterView } from "./fighter-view.js";
import { readTokens } from "./looks/art.js";
import { lookFor } from "./looks/index.js";
import { NO_COLOURS, paintOnce } from "./paint/pen.js";
import { box, reducedMotion, Writer } from "./parts.js";

/** @import {Rules, Scene} from "../rules/types.js" */
/** @import {Camera} from "./camera.js" */
/** @import {Extras, Order} from "./paint/painter.js" */

export class Picture {
  /** `ratio` is device pixels to a CSS pixel. */
  size = { width: 1, height: 1, ratio: 1 };
  #rules;
  #painter;
  #figures = box("figures");
  #camera = new Writer(this.#figures);
  #time = 1;
  #enteringMs = 0;
  /** @type {{y: number, stack: (rank: number) => void}[]} */
  #solids = [];
  #solidsOf = "";

  /**
   * @param {HTMLElement} parent @param {{rules: Rules, cast: import("./types.js").CastMember[], ownSlot: number | null}} round
   * @param {(canvases: HTMLCanvasElement[], tokens: import("./looks/art.js").Colours) => {paint(order: Order): void}} makePainter
   */
  constructor(parent, { rules, cast, ownSlot }, makePainter) {
    const [under, over] = [document.createElement("canvas"), document.createElement("canvas")];
    this.#rules = rules;
    this.#painter = makePainter([under, over], readTokens());
    this.views = cast.map((member, slot) => new FighterView(member, slot, ownSlot));
    this.#figures.append(...this.views.map(({ element }) => element));
    this.element = box("picture", under, this.#figures, over);
    parent.append(this.element);
  }

  /** @param {Scene} scene @param {Camera} camera @param {number} elapsedMs @param {Extras} [extras] */
  draw(scene, camera, elapsedMs, extras) {
    const [{ views, size }, isStill] = [this, reducedMotion.matches];
    const isCountdown = scene.tick < this.#rules.COUNTDOWN_TICKS;
    this.#time += elapsedMs;
    this.#enteringMs = isCountdown ? this.#enteringMs + elapsedMs : 0;
    const enteringMs = isCountdown ? this.#enteringMs : Infinity;
    const clock = { time: isStill ? 0 : this.#time, elapsedMs, enteringMs, isStill };
    this.#camera.style("transform", camera.transform);
    for (const view of views) view.draw(scene, camera, clock);
    const figures = views.map((view) => view.describe());
    this.#painter.paint({ scene, camera, figures, size, reach: this.#rules.REACH, ...clock, ...extras });
    this.#stack(scene, camera);
  }

  /** From back to front. A rank changes only when two of them pass each other. @param {Scene} scene @param {Camera} camera */
  #stack(scene, camera) {
    if (this.#solidsOf !== `${scene.map} ${camera.tilt}`) this.#buildSolids(scene, camera);
    const pets = this.views.map((view) => {
      const { y, health } = scene.fighters[view.slot];
      return { y: health > 0 ? y : -Infinity, stack: (/** @type {number} */ rank) => view.stack(rank) };
    });
    const order = [...this.#solids, ...pets].sort((one, other) => one.y - other.y || 0);
    for (const [rank, { stack }] of order.entries()) stack(rank);
  }

  /** @param {Scene} scene @param {Camera} camera */
  #buildSolids(scene, camera) {
    this.#solidsOf = `${scene.map} ${camera.tilt}`;
    for (const old of this.#figures.querySelectorAll("canvas")) old.remove();
    this.#solids = scene.shapes.flatMap((shape) => {
      const { solid } = lookFor(shape, scene);
      if (!solid) return [];
      const half = (solid.reach * shape.radius * PX_PER_UNIT) / 100;
      const bitmap = paintOnce(solid, NO_COLOURS, 2 * half * Math.min(devicePixelRatio + 0.3, 2));
      const canvas = Object.assign(document.createElement("canvas"), {
        width: bitmap.width,
        height: bitmap.height,
      });
      canvas.getContext("2d")?.drawImage(bitmap, 0, 0);
      const [left, top] = [shape.x * PX_PER_UNIT - half, (shape.y * PX_PER_UNIT - half) * camera.tilt];
      canvas.style.cssText = `left:${left}px;top:${top}px;width:${2 * half}px;height:${2 * half * camera.tilt}px`;
      canvas.dataset.kind = shape.kind;
      const writer = new Writer(this.#figures.appendChild(canvas));
      return { y: shape.y, stack: (/** @type {number} */ rank) => writer.style("zIndex", rank) };
    });
  }
}
