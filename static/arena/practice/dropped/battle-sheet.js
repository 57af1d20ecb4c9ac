/** From a sprite sheet as it came to the one that the renderer plays, with the repairs that publishing would make. */
import { gettext, language } from "../../../js/i18n.js";
import { cellBox, countVisible, findGrid, possibleGrids } from "./grid.js";
import { describeType, readHeader } from "./picture-header.js";

/** @import {Box, Grid} from "./grid.js" */
/** @import {Format, Size} from "./types.js" */

const IDLE = 0;

/** @param {Blob} sheet @param {string} name what messages call it @param {Format} format @returns {Promise<Blob>} a PNG */
export async function battleSheetOf(sheet, name, format) {
  const damaged = () =>
    new Error(gettext("%(name)s is damaged or cut short. Export it, or download it, again.", { name }));
  const header = await readHeader(sheet);
  if (!header) throw wrongType(name, await describeType(sheet));
  if (header.isCutShort) throw damaged();
  if (header.isAnimated) {
    throw new Error(
      gettext("%(name)s is an animated image. A sprite sheet is still, with its frames in a grid.", { name }),
    );
  }
  const isTooLarge = header.width * header.height > format.maxMegapixels * 1e6;
  if (isTooLarge || !possibleGrids(header, format).length) throw wrongSize(name, header, format);

  const image = await createImageBitmap(sheet).catch(() => Promise.reject(damaged()));
  const { width, height } = image;
  const source = canvasOf(width, height);
  source.drawImage(image, 0, 0);
  image.close();
  const pixels = source.getImageData(0, 0, width, height);
  if (countVisible(pixels, { left: 0, top: 0, right: width, bottom: height }, 255) === width * height) {
    throw new Error(
      gettext("%(name)s has no transparency. A sprite sheet’s background must be transparent.", { name }),
    );
  }
  const grid = findGrid(pixels, format);
  if (!grid) throw wrongSize(name, header, format);
  const drawn = drawnFrames(pixels, grid, format);
  if (!drawn[IDLE].some(Boolean))
    throw new Error(
      gettext("%(name)s has nothing in its first row, which must show the pet standing idle.", { name }),
    );

  const png = pngOf(compose(source.canvas, grid, drawn, format).canvas);
  if (!png.size) throw new Error(gettext("%(name)s is too large for this browser’s memory.", { name }));
  return png;
}

/**
 * Chromium's `toBlob` encodes only while the page is idle, which on a busy machine took seconds.
 * @param {HTMLCanvasElement} canvas @returns {Blob} empty if the browser could not encode it
 */
function pngOf(canvas) {
  const text = atob(canvas.toDataURL().split(",")[1]);
  const bytes = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  return new Blob([bytes], { type: "image/png" });
}

/** @param {string} name @param {string} [type] */
function wrongType(name, type) {
  const found = type
    ? gettext("%(name)s is %(type)s.", { name, type })
    : gettext("%(name)s is not a picture.", { name });
  const wanted = gettext("A pet is a folder, a zip, or a WebP or PNG sprite sheet.");
  return new Error(`${found} ${wanted}`);
}

/** @param {string} name @param {Size} size @param {Format} format */
function wrongSize(name, { width, height }, { cell, columns, rows, maxMegapixels }) {
  const either = new Intl.ListFormat(language, { type: "disjunction" });
  const values = {
    name,
    size: `${width}×${height}`,
    sizes: either.format(rows.map((count) => `${cell[0] * columns}×${cell[1] * count}`)),
    rows: either.format(rows.map(String)),
    megapixels: maxMegapixels,
  };
  return new Error(
    gettext(
      "%(name)s is %(size)s. A sprite sheet is %(sizes)s, or else an even grid of %(rows)s rows of up to %(megapixels)s megapixels.",
      values,
    ),
  );
}

/** @param {number} width @param {number} height */
function canvasOf(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
}

/** How much a cell must be enlarged to fit one of another size. @param {Size} size @param {Grid} grid @param {number[]} cell */
function scaleTo({ width, height }, grid, cell) {
  return Math.min((cell[0] * grid.columns) / width, (cell[1] * grid.rows) / height);
}

/**
 * @param {ImageData} pixels @param {Grid} grid @param {Format} format
 * @returns {(Box | null)[][]} each animation's frames, with null for one that is not drawn
 */
function drawnFrames(pixels, grid, format) {
  const fewest = format.minVisiblePixels / scaleTo(pixels, grid, format.cell) ** 2;
  return format.frames.map((length, row) =>
    Array.from({ length }, (_, column) => {
      const box = cellBox(pixels, grid, row, column);
      return column < grid.columns && countVisible(pixels, box, 1) >= fewest ? box : null;
    }),
  );
}

/**
 * An empty frame repeats its own row's frames, or idle's when the row has none.
 * @param {HTMLCanvasElement} source @param {Grid} grid @param {(Box | null)[][]} drawn @param {Format} format
 */
function compose(source, grid, drawn, { battleCell, columns }) {
  const [cellWidth, cellHeight] = battleCell;
  const scale = scaleTo(source, grid, battleCell);
  const [width, height] = grid.hasStandardShape
    ? battleCell
    : [source.width / grid.columns, source.height / grid.rows].map((length) => Math.round(length * scale));
  const sheet = canvasOf(cellWidth * columns, cellHeight * drawn.length);
  // A sheet this small is pixel art, which should stay sharp.
  sheet.imageSmoothingEnabled = scale <= 1;
  sheet.imageSmoothingQuality = scale < 0.5 ? "high" : "low";
  for (const [row, frames] of drawn.entries()) {
    const spares = (frames.some(Boolean) ? frames : drawn[IDLE]).filter((box) => box !== null);
    let filled = 0;
    for (const [column, frame] of frames.entries()) {
      const { left, top, right, bottom } = frame ?? spares[filled++ % spares.length];
      const x = column * cellWidth + Math.floor((cellWidth - width) / 2);
      const y = (row + 1) * cellHeight - height;
      sheet.drawImage(source, left, top, right - left, bottom - top, x, y, width, height);
    }
  }
  return sheet;
}
