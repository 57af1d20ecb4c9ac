/**
 * A battle that nobody sees. The fight's own Ring, Picture and Feedback draw each scene on it, and their layers are
 * then copied to one canvas, as a browser would put them on the screen.
 */

import { paletteOf } from "../../js/palette.js";
import { eventsBetween } from "../render/events.js";
import { Feedback } from "../render/feedback.js";
import { lookFor } from "../render/looks/index.js";
import { Painter } from "../render/paint/painter.js";
import { box, part, reducedMotion } from "../render/parts.js";
import { Picture } from "../render/picture.js";
import { Ring } from "../render/ring.js";
import { Cutout } from "./cutout.js";
import { easel, imageAt, snapshot, squareSvgAt } from "./pictures.js";

/** @import {Scene} from "../rules/types.js" */
/** @import {Camera} from "../render/camera.js" */

const SILENCE = /** @type {import("../render/sound.js").Sound} */ (/** @type {unknown} */ ({ play() {} }));
/** Pixels to each of the ring's own, at a ratio of 1. That is enough for the camera at its nearest. */
const GROUND_DETAIL = 0.75;

export class Stage {
  #world = box("battle-world");
  #root = box("battle", this.#world);
  #holder = Object.assign(box("", this.#root), { hidden: true });
  #size;
  #ring;
  #picture;
  #feedback;
  /** @type {Cutout[]} */
  #cutouts = [];
  /** @type {HTMLCanvasElement[]} */
  #scenery = [];
  #groundArea = [0, 0, 0, 0];
  /** @type {Scene | null} */
  #before = null;
  /** @type {{jolts: Keyframe[], lastsMs: number, ms: number} | null} */
  #shake = null;

  /**
   * @param {HTMLElement} battle the page's own, which has the ring
   * @param {import("./types.js").Round} round @param {Picture["size"]} size
   */
  constructor(battle, { rules, cast }, size) {
    this.#size = size;
    this.#world.dataset.world = "";
    this.#world.append(part(battle, "ground").cloneNode(true));
    Object.assign(this.#root.style, {
      display: "block",
      width: `${size.width}px`,
      height: `${size.height}px`,
    });
    document.body.append(this.#holder);
    this.#ring = new Ring(this.#root);
    this.#picture = new Picture(
      this.#world,
      { rules, cast, ownSlot: null },
      (canvases, tokens) => new Painter(canvases, tokens),
    );
    this.#picture.size = size;
    this.#feedback = new Feedback(this.#root, SILENCE, null);
    // A shake must keep the clip's time, and not the page's.
    Object.assign(this.#world, {
      animate: (/** @type {Keyframe[]} */ jolts, /** @type {number} */ lastsMs) => {
        this.#shake = { jolts, lastsMs, ms: 0 };
      },
    });
  }

  /** Loads every picture. @param {Scene} scene @param {Camera} camera */
  async prepare(scene, camera) {
    const { views } = this.#picture;
    this.#ring.draw(scene, camera);
    [this.#cutouts, this.#scenery] = await Promise.all([
      Promise.all(views.map((view) => Cutout.of(view))),
      Promise.all([snapshot(this.#root, { left: 0, top: 0, ...this.#size }), this.#paintGround()]),
      Promise.all(views.map(({ member }) => paletteOf(member.sheet))),
    ]);
  }

  /** The slots whose art could be loaded. */
  get dressed() {
    return this.#cutouts.flatMap(({ hasArt }, slot) => (hasArt ? [slot] : []));
  }

  /** @param {Scene} scene @param {Camera} camera @param {number} elapsedMs */
  draw(scene, camera, elapsedMs) {
    if (this.#shake) this.#shake.ms += elapsedMs;
    // A file is for other people's eyes too, so it moves whatever its maker prefers.
    Object.defineProperty(reducedMotion, "matches", { value: false, configurable: true });
    try {
      this.#act(scene, camera, elapsedMs);
    } finally {
      Reflect.deleteProperty(reducedMotion, "matches");
    }
    this.#before = scene;
  }

  /** Copies what was last drawn. @param {CanvasRenderingContext2D} context @param {boolean} mayShake */
  copyTo(context, mayShake) {
    const { width, height, ratio } = this.#size;
    const [backdrop, ground] = this.#scenery;
    const [under, figures, over] = /** @type {HTMLCanvasElement[]} */ ([...this.#picture.element.children]);
    const screen = new DOMMatrix().scale(ratio);
    const world = mayShake ? screen.multiply(this.#jolt()) : screen;
    /** @param {HTMLElement[]} elements from the outermost */
    const enter = (...elements) =>
      context.setTransform(
        elements.reduce((matrix, { style }) => matrix.multiply(new DOMMatrix(style.transform)), world),
      );

    context.setTransform(screen);
    context.fillRect(0, 0, width, height);
    context.drawImage(backdrop, 0, 0);
    enter(part(this.#root, "ground"), part(this.#root, "plane"));
    const [left, top, across, down] = this.#groundArea;
    context.drawImage(ground, left, top, across, down);
    enter();
    context.drawImage(under, 0, 0, width, height);
    const standing = /** @type {HTMLElement[]} */ ([...figures.children]);
    for (const each of standing.sort((one, other) => Number(one.style.zIndex) - Number(other.style.zIndex))) {
      enter(figures, each);
      if (each instanceof HTMLCanvasElement) context.drawImage(each, ...areaOf(each.style));
      else this.#cutouts[Number(each.dataset.slot)].copyTo(context);
    }
    enter();
    context.drawImage(over, 0, 0, width, height);
    context.resetTransform();
  }

  remove() {
    this.#holder.remove();
  }

  /** @param {Scene} scene @param {Camera} camera @param {number} elapsedMs */
  #act(scene, camera, elapsedMs) {
    const [{ views }, feedback, before] = [this.#picture, this.#feedback, this.#before ?? scene];
    for (const event of eventsBetween(before, scene)) feedback.show(event, views[event.slot], scene.map);
    const poses = views.map(({ pose }) => pose);
    this.#ring.draw(scene, camera);
    this.#picture.draw(scene, camera, elapsedMs, {
      tags: { followed: null, screen: "large" },
      pops: feedback.pops.splice(0),
    });
    if (before === scene) return;
    for (const view of views)
      if (view.pose !== poses[view.slot]) feedback.posed(view, scene.fighters[view.slot].move);
    for (const shape of scene.over ? [] : scene.shapes) {
      const isOld = before.shapes.some(
        ({ kind, slot, isWarning }) =>
          kind === shape.kind && slot === shape.slot && isWarning === shape.isWarning,
      );
      if (!isOld) feedback.appeared(lookFor(shape, scene), shape.slot);
    }
  }

  #jolt() {
    const { jolts = [], lastsMs = 1, ms = 0 } = this.#shake ?? {};
    const { e, f } = new DOMMatrix(String(jolts[Math.floor((jolts.length * ms) / lastsMs)]?.transform ?? ""));
    return new DOMMatrix().translate(e, f);
  }

  /** The ring, the arena's floor and the hazards that lie still, as one picture. */
  async #paintGround() {
    const ring = /** @type {HTMLImageElement} */ (this.#root.querySelector("img"));
    const floor = part(this.#root, "arena-floor");
    const [whole, inner] = [areaOf(getComputedStyle(ring)), areaOf(getComputedStyle(floor))];
    const [floorUrl, stillUrl] = [
      getComputedStyle(floor).backgroundImage,
      floor.style.getPropertyValue("--still"),
    ].map((value) => /^url\(\x22(.*)\x22\)$/.exec(value)?.[1]);
    const detail = GROUND_DETAIL * this.#size.ratio;
    const [ropes, ...lying] = await Promise.all([
      squareSvgAt(ring.src, whole[2] * detail),
      floorUrl ? squareSvgAt(floorUrl, inner[2] * detail) : null,
      stillUrl ? imageAt(stillUrl) : null,
    ]);
    const context = easel(whole[2] * detail, whole[3] * detail);
    context.scale(detail, detail);
    context.translate(-whole[0], -whole[1]);
    context.drawImage(ropes, ...whole);
    for (const image of lying) if (image) context.drawImage(image, ...inner);
    this.#groundArea = whole;
    return context.canvas;
  }
}

/** @param {CSSStyleDeclaration} style */
function areaOf({ left, top, width, height }) {
  return /** @type {[number, number, number, number]} */ ([left, top, width, height].map(Number.parseFloat));
}
