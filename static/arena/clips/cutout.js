/** Copies a fighter's element to a canvas: the frame, tint and opacity that its FighterView has given it. */

import { ANIMATIONS } from "../render/fighter-view.js";
import { easel, imageAt, snapshot } from "./pictures.js";

/** @import {FighterView} from "../render/fighter-view.js" */

const [COLUMNS, ROWS] = [8, Object.keys(ANIMATIONS).length];
/** Room round a pet's feet for its sprite, its banner and a dash's ghost. */
const AREA = { left: -100, top: -140, width: 200, height: 170 };
/** Scaling samples past a cell's edge, so that is trimmed, as in css/pet.css. */
const TRIM = 0.011;
const HAS_FILTERS = "filter" in CanvasRenderingContext2D.prototype;

export class Cutout {
  #element;
  #sprite;
  #place;
  #easel = easel(AREA.width, AREA.height);
  /** @type {HTMLImageElement | null} */
  #sheet = null;
  /** For a pet whose art is gone. @type {HTMLCanvasElement | null} */
  #token = null;
  /** By the side that the pet faces. @type {Record<string, HTMLCanvasElement>} */
  #banners = {};

  /** @param {FighterView} view before it is first drawn */
  static async of({ element, member }) {
    const cutout = new Cutout(element);
    cutout.#sheet = member.sheet ? await imageAt(member.sheet).catch(() => null) : null;
    if (!cutout.#sheet) {
      cutout.#sprite.classList.add("sprite-missing");
      cutout.#token = await snapshot(cutout.#sprite, AREA);
    }
    const banner = /** @type {HTMLElement | null} */ (element.querySelector(".banner"));
    if (!banner) return cutout;
    for (const side of ["left", "right"]) {
      element.dataset.side = side;
      cutout.#banners[side] = await snapshot(banner, AREA);
    }
    return cutout;
  }

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#element = element;
    this.#sprite = /** @type {HTMLElement} */ (element.querySelector(".sprite"));
    const style = getComputedStyle(this.#sprite);
    this.#place = [style.left, style.bottom, style.width].map(Number.parseFloat);
  }

  get hasArt() {
    return this.#sheet !== null;
  }

  /** @param {CanvasRenderingContext2D} context with its origin at the pet's feet */
  copyTo(context) {
    const [{ style, dataset }, own] = [this.#element, this.#easel];
    own.clearRect(0, 0, AREA.width, AREA.height);
    own.save();
    if (HAS_FILTERS) own.filter = style.filter || "none";
    own.translate(-AREA.left, -AREA.top);
    const banner = dataset.pose !== "out" && this.#banners[String(dataset.side)];
    if (banner) own.drawImage(banner, AREA.left, AREA.top);
    if (this.#sprite.style.scale) own.scale(-1, 1);
    if (this.#sheet) this.#copyFrame(this.#sheet);
    if (this.#token) own.drawImage(this.#token, AREA.left, AREA.top);
    // Safari's canvas has no filters. Of the three tints, only the flash of a blow would be missed.
    if (!HAS_FILTERS && style.filter.includes("invert")) {
      Object.assign(own, { globalCompositeOperation: "source-atop", fillStyle: "#fff" });
      own.fillRect(AREA.left, AREA.top, AREA.width, AREA.height);
    }
    own.restore();
    context.globalAlpha = Number(style.opacity);
    context.drawImage(own.canvas, AREA.left, AREA.top);
    context.globalAlpha = 1;
  }

  /** @param {HTMLImageElement} sheet */
  #copyFrame(sheet) {
    const [across, down] = this.#sprite.style.backgroundPosition.split(" ").map(Number.parseFloat);
    const [column, row] = [Math.round((across * (COLUMNS - 1)) / 100), Math.round((down * (ROWS - 1)) / 100)];
    const [cellWidth, cellHeight] = [sheet.naturalWidth / COLUMNS, sheet.naturalHeight / ROWS];
    const [left, bottom, width] = this.#place;
    const height = (width * cellHeight) / cellWidth;
    this.#easel.drawImage(
      sheet,
      ...trimmed(column * cellWidth, row * cellHeight, cellWidth, cellHeight),
      ...trimmed(left, -bottom - height, width, height),
    );
  }
}

/**
 * @param {number} left @param {number} top @param {number} width @param {number} height
 * @returns {[number, number, number, number]}
 */
function trimmed(left, top, width, height) {
  const edge = Math.round(TRIM * width);
  return [left + edge, top + edge, width - 2 * edge, height - 2 * edge];
}
