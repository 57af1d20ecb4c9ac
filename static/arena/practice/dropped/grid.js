/** Finding the grid of a sheet of any size, as pets/format/grid.py does. */

/** @import {Format, Size} from "./types.js" */

/**
 * @typedef {object} Grid one way to divide a picture into cells
 * @property {number} columns
 * @property {number} rows
 * @property {boolean} hasStandardShape whether its cells do
 * @typedef {{left: number, top: number, right: number, bottom: number}} Box
 */

const FEWEST_COLUMNS = 4;
const SMALLEST_CELL = 8;
const [SAME_SHAPE, SIMILAR_SHAPE] = [Math.log(1.02), Math.log(1.35)];
/** A line between frames crosses no art, and a line drawn at random crosses the average amount: 1. */
const MOST_CROSSING = 0.5;
const SOLID = 41;

/** @param {Size} size @param {Format} format */
export function isStandard({ width, height }, { cell, columns, rows }) {
  return width === cell[0] * columns && rows.includes(height / cell[1]);
}

/** What the size alone allows, likeliest first. @param {Size} size @param {Format} format @returns {Grid[]} */
export function possibleGrids({ width, height }, format) {
  const grids = [];
  for (let columns = FEWEST_COLUMNS; columns <= format.columns; columns++) {
    for (const rows of format.rows) {
      const cell = [width / columns, height / rows];
      const distortion = Math.abs(Math.log(((cell[0] / cell[1]) * format.cell[1]) / format.cell[0]));
      const hasStandardShape = distortion < SAME_SHAPE;
      const rank = hasStandardShape && columns === format.columns ? -1 : distortion;
      if (Math.min(...cell) >= SMALLEST_CELL && distortion < SIMILAR_SHAPE) {
        grids.push({ columns, rows, hasStandardShape, rank });
      }
    }
  }
  return grids.sort((one, other) => one.rank - other.rank);
}

/** The grid whose lines run between the frames. @param {ImageData} pixels @param {Format} format @returns {Grid | undefined} */
export function findGrid(pixels, format) {
  const grids = possibleGrids(pixels, format);
  if (isStandard(pixels, format)) return grids[0];
  return grids
    .map((grid) => ({ grid, crossing: worstCrossing(pixels, grid) }))
    .filter(({ crossing }) => crossing <= MOST_CROSSING)
    .sort((one, other) => Math.round(one.crossing * 10) - Math.round(other.crossing * 10))[0]?.grid;
}

/** @param {Size} size @param {Grid} grid @param {number} row @param {number} column @returns {Box} */
export function cellBox({ width, height }, { columns, rows }, row, column) {
  const [left, right] = [column, column + 1].map((line) => Math.round((width * line) / columns));
  const [top, bottom] = [row, row + 1].map((line) => Math.round((height * line) / rows));
  return { left, top, right, bottom };
}

/** How many pixels are at least as opaque as `alpha`. @param {ImageData} pixels @param {Box} box @param {number} alpha */
export function countVisible({ data, width }, { left, top, right, bottom }, alpha) {
  let count = 0;
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) if (data[(y * width + x) * 4 + 3] >= alpha) count++;
  }
  return count;
}

/** @param {ImageData} pixels @param {Grid} grid */
function worstCrossing(pixels, grid) {
  const { width, height } = pixels;
  const solid = (/** @type {Box} */ box) => countVisible(pixels, box, SOLID);
  const rows = Array.from({ length: grid.rows }, (_, row) => {
    const box = { ...cellBox(pixels, grid, row, 0), right: width };
    return { box, amount: solid(box) };
  });
  const amounts = rows.map(({ amount }) => amount);
  const total = amounts.reduce((sum, amount) => sum + amount);
  return Math.max(
    crossing(height, grid.rows, total, (y) => solid({ left: 0, top: y, right: width, bottom: y + 1 })),
    ...rows
      // A row that holds only a stray mark says nothing about the grid.
      .filter(({ amount }) => amount > Math.max(...amounts) / 5)
      .map(({ box, amount }) =>
        crossing(width, grid.columns, amount, (x) => solid({ ...box, left: x, right: x + 1 })),
      ),
  );
}

/**
 * How much art lies on the lines that cut a length into parts, against its average line of pixels.
 * @param {number} length @param {number} parts @param {number} total @param {(line: number) => number} amountAt
 */
function crossing(length, parts, total, amountAt) {
  let sum = 0;
  for (let index = 1; index < parts; index++) {
    const line = Math.round((length * index) / parts);
    // A frame may reach its cell's edge, so only art on both sides of a line crosses it.
    sum += Math.min(amountAt(line - 1), amountAt(line));
  }
  return sum / (parts - 1) / (total / length);
}
