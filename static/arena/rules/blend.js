/** @import {Scene, Shape} from "./types.js" */

/**
 * The scene `to`, with its fighters, shapes and falling items only part of the way there from `from`.
 * @param {Scene} from @param {Scene} to @param {number} share from 0 to 1 @returns {Scene}
 */
export function blend(from, to, share) {
  /** @param {number} start @param {number} end */
  const mix = (start, end) => start + (end - start) * share;
  const fighters = to.fighters.map((fighter, slot) => {
    const { x, y } = from.fighters[slot];
    return { ...fighter, x: mix(x, fighter.x), y: mix(y, fighter.y) };
  });
  const unmatched = [...from.shapes];
  const shapes = to.shapes.map((shape) => {
    const index = unmatched.findIndex((earlier) => isSame(earlier, shape));
    if (index < 0) return shape;
    const [{ x, y, toX, toY, progress }] = unmatched.splice(index, 1);
    return {
      ...shape,
      x: mix(x, shape.x),
      y: mix(y, shape.y),
      toX: mix(toX, shape.toX),
      toY: mix(toY, shape.toY),
      progress: mix(progress, shape.progress),
    };
  });
  const items = to.items.map((item) => {
    const earlier = from.items.find(({ kind, x, y }) => kind === item.kind && x === item.x && y === item.y);
    return earlier ? { ...item, falling: mix(earlier.falling, item.falling) } : item;
  });
  return { ...to, fighters, shapes, items };
}

/** Shapes that are alike, such as an arena's saws, keep their order from scene to scene. @param {Shape} one @param {Shape} other */
function isSame(one, other) {
  return one.kind === other.kind && one.slot === other.slot && one.isWarning === other.isWarning;
}
