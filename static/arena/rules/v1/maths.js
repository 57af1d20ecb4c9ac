/**
 * Arithmetic that every JavaScript engine computes alike. Division and square root are exact to the last bit
 * under IEEE 754, and `| 0` rounds towards zero, so mirrored positions stay mirrored.
 */

/** @param {number} x @param {number} y */
export function length(x, y) {
  return Math.sqrt(x * x + y * y) | 0;
}

/** @param {number} value @param {number} low @param {number} high */
export function clamp(value, low, high) {
  return Math.min(high, Math.max(low, value));
}

/**
 * The seeded generator. It hashes its arguments instead of keeping state, so that no roll depends on the
 * order in which seats are visited.
 * @param {number} seed @param {number} tick @param {number} stream
 * @returns {number} 0 to 2^31 - 1
 */
export function roll(seed, tick, stream) {
  let hash = seed ^ Math.imul(tick + 1, 0x9e3779b1) ^ Math.imul(stream + 1, 0x7feb352d);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return (hash ^ (hash >>> 16)) >>> 1;
}

// Streams 0 to 7 are the bots', one for each seat.
export const SPAWN_STREAM = 8;
export const DAMAGE_STREAM = 9;
export const PICKUP_STREAM = 10;

/** Angles count 840 to the turn, which 2 to 8 fighters all divide evenly. */
export const TURN = 840;

/**
 * `radius` times the sine of `angle`, by Bhaskara's approximation (within 0.2%).
 * @param {number} angle @param {number} radius
 */
export function sine(angle, radius) {
  const half = TURN / 2;
  const within = angle % half;
  const arch = within * (half - within);
  const signed = angle % TURN < half ? radius : -radius;
  return ((signed * 16 * arch) / (5 * half * half - 4 * arch)) | 0;
}

/** @param {number} angle @param {number} radius */
export function cosine(angle, radius) {
  return sine(angle + TURN / 4, radius);
}
