/** Maps rule units to pixels. It tilts the ring to suit the screen, and closes in on whoever is still fighting. */

/** @import {Point} from "../rules/types.js" */

/** A sprite's cell is this wide, in rule units. */
export const PET_WIDTH = 1350;
/** Everything on the floor is laid out at this scale, at which a pet is 96 px wide, and then transformed. */
export const PX_PER_UNIT = 96 / PET_WIDTH;
const SMALLEST_PET_PX = 60;
const LARGEST_PET_PX = 100;
/** Room for a pet's head and name above its feet, in rule units. */
const HEADROOM = 1500;
const RIM = 300;
/** Half a pet and a little more, in pets' widths. On a phone that is wider than the rim. */
const EDGE = 0.7;
const ELBOW_ROOM = 1300;
// The camera covers 63% of its way in these times. It backs off faster, so that nobody is knocked out of view.
const CLOSE_IN_MS = 450;
const BACK_OFF_MS = 170;

/** @param {number} value @param {number} low @param {number} high */
const clamp = (value, low, high) => Math.min(high, Math.max(low, value));

/** It has no private fields, because a copy of it goes to the painter's worker. */
export class Camera {
  /** Pixels to a rule unit, across. */
  zoom = 0;
  /** How much shorter the floor looks than it is wide. */
  tilt = 1;
  centre = { x: 0, y: 0 };
  frame = { left: 0, top: 0, width: 1, height: 1 };
  smallestPet = SMALLEST_PET_PX;

  /** @param {{left: number, top: number, width: number, height: number}} frame the pixels clear of the HUD */
  resize(frame) {
    this.frame = frame;
    this.tilt = clamp((1.08 * frame.height) / Math.max(frame.width, 1), 0.58, 0.96);
    this.zoom = 0;
  }

  /**
   * @param {number} radius of the ring
   * @param {Point[]} subjects what must stay in view; with none, the whole ring does
   * @param {number} elapsedMs
   * @param {number} [closeUp] how many times nearer than usual the camera may come
   */
  follow(radius, subjects, elapsedMs, closeUp = 1) {
    const { width, height } = this.frame;
    const reach = radius + RIM;
    const widest = this.#fit(2 * reach, 2 * reach);
    const goal = { zoom: widest, x: 0, y: 0 };
    if (subjects.length > 0) {
      const [left, right] = extent(subjects.map(({ x }) => x));
      const [top, bottom] = extent(subjects.map(({ y }) => y));
      const closest = closeUp * Math.max(1.22 * widest, LARGEST_PET_PX / PET_WIDTH);
      goal.zoom = clamp(this.#fit(right - left, bottom - top), widest, closest);
      const edge = EDGE * Math.max(PET_WIDTH, SMALLEST_PET_PX / goal.zoom);
      const slackX = Math.max(0, radius + edge - width / 2 / goal.zoom);
      const slackY = Math.max(0, reach - (height / goal.zoom - HEADROOM) / 2 / this.tilt);
      goal.x = clamp((left + right) / 2, -slackX, slackX);
      goal.y = clamp((top + bottom) / 2, -slackY, slackY);
    }
    const easeMs = goal.zoom < this.zoom ? BACK_OFF_MS : CLOSE_IN_MS;
    const ease = this.zoom === 0 ? 1 : 1 - Math.exp(-elapsedMs / easeMs);
    this.zoom += (goal.zoom - this.zoom) * ease;
    this.centre.x += (goal.x - this.centre.x) * ease;
    this.centre.y += (goal.y - this.centre.y) * ease;
  }

  /** Stands still, true to scale, with this much of the floor across. @param {number} across */
  hold(across) {
    this.zoom = this.frame.width / across;
    this.smallestPet = 0;
  }

  /** How many pixels wide a pet is drawn. On a small screen that is larger than life. */
  get petWidth() {
    return Math.max(this.smallestPet, PET_WIDTH * this.zoom);
  }

  /** @param {Point} point on the floor @returns {Point} */
  project({ x, y }) {
    const { left, top, width, height } = this.frame;
    return {
      x: left + width / 2 + (x - this.centre.x) * this.zoom,
      y: top + height / 2 + ((y - this.centre.y) * this.tilt + HEADROOM / 3) * this.zoom,
    };
  }

  /** The nearest x at which something stays on the screen. @param {number} x @param {number} halfWidth */
  keepInView(x, halfWidth) {
    const { left, width } = this.frame;
    return clamp(x, halfWidth, 2 * left + width - halfWidth);
  }

  /** The scale of what lies on the floor. */
  get flatScale() {
    return this.zoom / PX_PER_UNIT;
  }

  /** The scale of what stands up, which is as large as the pets are drawn. */
  get uprightScale() {
    return this.petWidth / PET_WIDTH / PX_PER_UNIT;
  }

  /** For an element whose children are laid out from the ring's centre, at PX_PER_UNIT. */
  get transform() {
    const { x, y } = this.project({ x: 0, y: 0 });
    return `translate(${x.toFixed(2)}px, ${y.toFixed(2)}px) scale(${this.flatScale.toFixed(4)})`;
  }

  /** The zoom at which a patch of floor, and the pets on it, just fill the frame. @param {number} wide @param {number} deep */
  #fit(wide, deep) {
    return Math.min(this.frame.width / wide, this.frame.height / (deep * this.tilt + HEADROOM));
  }
}

/** @param {number[]} values */
function extent(values) {
  return [Math.min(...values) - ELBOW_ROOM, Math.max(...values) + ELBOW_ROOM];
}
