/**
 * The ways in which a layer moves. Lengths are in pixels of a pet that is 96 wide.
 * Motion that tells the player something follows `progress`, and stays under reduced motion.
 */

/**
 * @typedef {object} Moment
 * @property {number} radius of the thing
 * @property {number} time in milliseconds. Under reduced motion it stays at 0
 * @property {number} [progress] from 0 to 1
 * @property {number} [heading] in radians
 * @property {number} [length] of a line
 * @property {boolean} [isFriend]
 * @typedef {(context: CanvasRenderingContext2D, moment: Moment) => void} Motion
 */

/** A value on the straight lines between points of [time, value]. @param {number} time @param {number[][]} points */
export function keyed(time, ...points) {
  const next = points.findIndex(([at]) => at > time);
  if (next < 1) return points[next < 0 ? points.length - 1 : 0][1];
  const [[from, start], [to, end]] = [points[next - 1], points[next]];
  return start + ((end - start) * (time - from)) / (to - from);
}

/** @param {number} share from 0 to 1 */
export const easeOut = (share) => 1 - (1 - Math.min(share, 1)) ** 3;

/** From 0 to 1 and back. @param {number} time @param {number} halfMs */
export const swing = (time, halfMs) => (1 - Math.cos((Math.PI * time) / halfMs)) / 2;

/** @param {CanvasRenderingContext2D} context @param {number} opacity */
export function fade(context, opacity) {
  context.globalAlpha *= Math.min(1, Math.max(0, opacity));
}

/** @param {CanvasRenderingContext2D} context @param {number} by */
const grow = (context, by) => context.scale(by, by);

/** @type {Record<string, Motion>} */
export const MOTIONS = {
  lifted: (context) => context.translate(0, -40),
  hovers: (context) => context.translate(0, -8),
  aims: (context, { heading = 0 }) => context.rotate(heading),
  stretched: (context, { length = 0, radius }) => context.scale((length / 240) * (100 / radius), 10),
  "at-end": (context, { length = 0 }) => context.translate(length, 0),
  "for-friends": (context, { isFriend }) => fade(context, isFriend ? 1 : 0),
  fades: (context, { progress = 0 }) => fade(context, 2.2 - 2.2 * progress),
  wanes: (context, { progress = 0 }) => fade(context, 8.2 - 8 * progress),
  grows: (context, { progress = 0 }) => grow(context, progress),
  swells: (context, { progress = 0, time }) => time && grow(context, 0.45 + 0.55 * easeOut(progress)),
  spreads(context, { progress = 0, time }) {
    fade(context, 2.2 - 2.2 * progress);
    if (time) grow(context, 0.48 + 0.6 * easeOut(progress));
  },
  /** What a pet holds ready. It is gone once the warning is over. */
  readied(context, { progress = 0 }) {
    fade(context, progress < 1 ? 1 : 0);
    grow(context, 0.4 + 0.6 * progress);
  },
  drops(context, { progress = 0, time }) {
    if (time) context.translate(0, -130 * (1 - progress * progress));
    if (time) context.rotate(3.77 * progress);
  },
  shuts: (context, { progress = 0, time }) => time && context.scale(Math.max(0.9, 2 - 6 * progress), 1),
  sweeps(context, { progress = 0, time }) {
    if (time) context.rotate(-0.87 + 1.25 * easeOut(progress));
    if (time) fade(context, 2.2 - 2.2 * progress);
  },
  spins: (context, { time }) => context.rotate((time / 4000) * 2 * Math.PI),
  whirls: (context, { time }) => context.rotate((time / 600) * 2 * Math.PI),
  bobs(context, { time }) {
    context.translate(0, -5 * swing(time, 600));
    grow(context, 1 + 0.05 * swing(time, 600));
  },
  ripples(context, { time }) {
    const share = (time / 1300) % 1;
    fade(context, time && 2 - 2 * share);
    grow(context, 0.55 + 0.45 * easeOut(share));
  },
  rises(context, { time }) {
    const share = time ? (time / 1100) % 1 : 0.3;
    fade(context, keyed(share, [0, 0], [0.25, 1], [0.7, 1], [1, 0]));
    context.translate(0, 12 - 38 * share);
  },
  enters(context, { progress = 0, time }) {
    fade(context, time && 2.5 - 2.5 * progress);
    context.rotate(-1.2 * (1 - easeOut(progress)));
    grow(context, 0.15 + 0.85 * easeOut(2 * progress));
  },
  beams(context, { progress = 0, time }) {
    fade(context, time && keyed(progress, [0.65, 1], [1, 0]));
    context.scale(keyed(progress, [0, 0], [0.15, 1], [0.65, 1], [1, 0.1]), 1);
  },
};
