/** Draws on one canvas. Each layer and each label is painted once into a bitmap, and only copied after that. */

import { colourOf } from "../looks/art.js";

/** @import {Colours, Layer} from "../looks/art.js" */
/** @import {Moment} from "../looks/motions.js" */
/** @typedef {{size: number, colour: string, back?: string}} Lettering with no `back`, it has a dark outline */

/** @type {Colours} */
export const NO_COLOURS = {};
/** A bitmap is painted this much larger than it is needed, so that the camera can close in a little. */
const SPARE = 1.25;
const MOST_LABELS = 300;
/** Below this size, the strokes of a Chinese character run together. */
const SMALLEST_HAN_PX = 11;

/** @type {WeakMap<Colours, Map<Layer, ImageBitmap>>} */
const bitmaps = new WeakMap();
const easel = /** @type {CanvasRenderingContext2D} */ (
  /** @type {unknown} */ (new OffscreenCanvas(1, 1).getContext("2d"))
);

/** @param {number} width @param {number} height @param {(context: CanvasRenderingContext2D) => void} paint */
export function paintBitmap(width, height, paint) {
  const canvas = /** @type {OffscreenCanvas} */ (/** @type {unknown} */ (easel.canvas));
  Object.assign(canvas, { width: Math.ceil(width), height: Math.ceil(height) });
  paint(easel);
  return canvas.transferToImageBitmap();
}

/** @param {Layer} layer @param {Colours} colours @param {number} pixels across */
export function paintOnce({ paint, reach }, colours, pixels) {
  return paintBitmap(pixels, pixels, (context) => {
    const half = context.canvas.width / 2;
    context.setTransform(half / reach, 0, 0, half / reach, half, half);
    paint(context, colours);
  });
}

/** @param {Layer} layer @param {Colours} colours @param {number} pixels */
function bitmapOf(layer, colours, pixels) {
  const known = bitmaps.get(colours) ?? new Map();
  const width = known.get(layer)?.width ?? 0;
  if (width < pixels || width > 4 * pixels + 2) {
    known.get(layer)?.close();
    bitmaps.set(colours, known.set(layer, paintOnce(layer, colours, SPARE * pixels)));
  }
  return known.get(layer);
}

export class Pen {
  /** Device pixels to a CSS pixel. */
  #ratio = 1;
  #scale = 1;
  /** @type {Map<string, ImageBitmap>} */
  #labels = new Map();

  /** @param {HTMLCanvasElement | OffscreenCanvas} canvas */
  constructor(canvas) {
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  }

  /** @param {number} width @param {number} height @param {number} ratio */
  resize(width, height, ratio) {
    this.#ratio = ratio;
    this.#labels.clear();
    Object.assign(this.context.canvas, {
      width: Math.round(width * ratio),
      height: Math.round(height * ratio),
    });
  }

  clear() {
    const { context } = this;
    context.resetTransform();
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
  }

  /** What follows is drawn from this point, at this scale. @param {{x: number, y: number}} point */
  at({ x, y }, scale = 1, tilt = 1) {
    this.#scale = scale * this.#ratio;
    this.context.setTransform(this.#scale, 0, 0, this.#scale * tilt, x * this.#ratio, y * this.#ratio);
    return this.context;
  }

  /** @param {Layer[] | undefined} layers @param {Colours} colours @param {Moment} moment */
  layers(layers, colours, moment) {
    const { context } = this;
    const unit = moment.radius / 100;
    for (const layer of layers ?? []) {
      context.save();
      for (const motion of layer.motions) motion(context, moment);
      const half = layer.reach * unit;
      if (context.globalAlpha > 0 && half > 0) {
        context.drawImage(
          bitmapOf(layer, colours, 2 * half * this.#scale + 1),
          -half,
          -half,
          2 * half,
          2 * half,
        );
      } else if (context.globalAlpha > 0) {
        context.scale(unit, unit);
        layer.paint(context, colours);
      }
      context.restore();
    }
  }

  /** @param {string} text @param {Lettering} lettering */
  widthOf(text, lettering) {
    return text ? this.#labelOf(text, lettering).width / this.#ratio : 0;
  }

  /** @param {string} text @param {number} x its middle @param {number} y its middle @param {Lettering} lettering */
  label(text, x, y, lettering) {
    if (!text) return;
    const [bitmap, ratio] = [this.#labelOf(text, lettering), this.#ratio];
    const [left, top] = [Math.round(x * ratio - bitmap.width / 2), Math.round(y * ratio - bitmap.height / 2)];
    this.context.drawImage(bitmap, left / ratio, top / ratio, bitmap.width / ratio, bitmap.height / ratio);
  }

  /** @param {string} text @param {Lettering} lettering */
  #labelOf(text, lettering) {
    const key = `${lettering.size} ${lettering.colour} ${lettering.back} ${text}`;
    let bitmap = this.#labels.get(key);
    if (bitmap) return bitmap;
    if (this.#labels.size >= MOST_LABELS) this.#labels.clear();
    bitmap = this.#letter(text, lettering);
    this.#labels.set(key, bitmap);
    return bitmap;
  }

  /** @param {string} text @param {Lettering} lettering */
  #letter(text, { size: wanted, colour, back }) {
    const size = /\p{Script=Han}/u.test(text) ? Math.max(wanted, SMALLEST_HAN_PX) : wanted;
    const ratio = this.#ratio;
    const font = `800 ${size * ratio}px ${colourOf("--font-display")}`;
    easel.font = font;
    return paintBitmap(easel.measureText(text).width + 8 * ratio, (1.2 * size + 4) * ratio, (context) => {
      const { width, height } = context.canvas;
      Object.assign(context, { font, textAlign: "center", textBaseline: "middle", lineJoin: "round" });
      Object.assign(context, { strokeStyle: colourOf("--shadow"), lineWidth: 4 * ratio });
      if (back) {
        context.fillStyle = colourOf(back);
        context.roundRect(0, ratio, width, height - 2 * ratio, 4 * ratio);
        context.fill();
      } else context.strokeText(text, width / 2, height / 2 + ratio);
      context.fillStyle = colourOf(colour);
      context.fillText(text, width / 2, height / 2 + ratio);
    });
  }
}
