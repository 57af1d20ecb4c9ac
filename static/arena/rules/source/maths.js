/**
 * Arithmetic that every JavaScript engine computes alike. Division and square root are exact to the last bit
 * under IEEE 754, and `| 0` rounds towards zero, so mirrored positions stay mirrored.
 *
 * @typedef {{x: number, y: number}} Point
 */

/** @param {number} x @param {number} y */
export function length(x, y) {
  return Math.sqrt(x * x + y * y) | 0;
}

/** @param {Point} one @param {Point} other */
export function distance(one, other) {
  return length(one.x - other.x, one.y - other.y);
}

/** @param {Point} point @param {number} x @param {number} y @param {number} range */
export function isWithin(point, x, y, range) {
  return (point.x - x) * (point.x - x) + (point.y - y) * (point.y - y) <= range * range;
}

/** The same direction at another length. No direction stays none. @param {number} x @param {number} y @param {number} size */
export function resize(x, y, size) {
  const was = Math.sqrt(x * x + y * y) || 1;
  return { x: ((x * size) / was) | 0, y: ((y * size) / was) | 0 };
}

/** @param {number} value @param {number} low @param {number} high */
export function clamp(value, low, high) {
  return Math.max(low, Math.min(value, high));
}

/**
 * The seeded generator. It hashes its arguments instead of keeping state, so that no roll depends on the
 * order in which slots are visited. The key of a roll that a player can cause is never the tick, because a program
 * would wait for a lucky one.
 * @param {number} seed @param {number} key @param {number} stream
 * @returns {number} 0 to 2^31 - 1
 */
export function roll(seed, key, stream) {
  let bits =
    Math.imul(seed ^ (seed >>> 15), 0x2c1b3c6d) + Math.imul(key, 0x9e3779b1) + Math.imul(stream, 0x632be5ab);
  bits = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return (bits ^ (bits >>> 15)) >>> 1;
}

/** The first of each use's streams. A bot adds its slot, and so do fading and damage. */
export const STREAMS = {
  decision: 0,
  mood: 8,
  temper: 16,
  spawn: 24,
  order: 26,
  drop: 27,
  fade: 32,
  meteor: 40,
  damage: 48,
};

/** Angles count 840 to the turn, which 2 to 8 fighters all divide evenly. */
export const TURN = 840;

/** The point at this angle and distance from the centre. @param {number} angle @param {number} radius */
export function polar(angle, radius) {
  return { x: sine(angle + TURN / 4, radius), y: sine(angle, radius) };
}

/** By Bhaskara's approximation, which is within 0.2%. @param {number} angle @param {number} radius */
function sine(angle, radius) {
  const arch = (angle % (TURN / 2)) * (TURN / 2 - (angle % (TURN / 2)));
  const height = ((radius * 16 * arch) / ((5 * TURN * TURN) / 4 - 4 * arch)) | 0;
  return angle % TURN < TURN / 2 ? height : -height | 0;
}
