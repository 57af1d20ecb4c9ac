/** What moves and arenas put on the floor. The renderer draws shapes, and bots read the same ones. */

/** @import {Point} from "./maths.js" */
/**
 * @typedef {object} Shape everything within `radius` of the line from (x, y) to (toX, toY), which may be one point
 * @property {string} kind
 * @property {number} x
 * @property {number} y
 * @property {number} toX
 * @property {number} toY
 * @property {number} radius
 * @property {number | null} slot whose move it is
 * @property {boolean} isWarning it shows where something is about to happen
 * @property {number} progress from 0 to 1, through the warning or through the shape's life
 * @property {"solid" | "floor" | "blockable" | "unblockable" | null} danger
 * @typedef {Partial<Pick<Shape, "isWarning" | "progress" | "danger">>} Details
 */

/** @param {string} kind @param {Point} from @param {Point} to @param {number} radius @param {Details} [details] @returns {Shape} */
export function line(kind, from, to, radius, { isWarning = false, progress = 0, danger = null } = {}) {
  return {
    kind,
    x: from.x,
    y: from.y,
    toX: to.x,
    toY: to.y,
    radius,
    slot: null,
    isWarning,
    progress,
    danger,
  };
}

/** @param {string} kind @param {Point} centre @param {number} radius @param {Details} [details] */
export function circle(kind, centre, radius, details) {
  return line(kind, centre, centre, radius, details);
}

/** The point on a shape's line that is nearest to another. @param {Shape} shape @param {Point} point @returns {Point} */
export function nearestOn({ x, y, toX, toY }, point) {
  const [dx, dy] = [toX - x, toY - y];
  const along = Math.min(
    1,
    Math.max(0, ((point.x - x) * dx + (point.y - y) * dy) / (dx * dx + dy * dy || 1)),
  );
  return { x: x + dx * along, y: y + dy * along };
}
