/** The scenery: the ropes and the arena's floor, which are drawn once, and the zone. */

import { PX_PER_UNIT } from "./camera.js";
import { part, Writer } from "./parts.js";
import { NO_COLOURS, Pen } from "./pen.js";
import { lookFor } from "./props.js";

/** @import {Frame} from "./picture.js" */

/** The ring's radius in the drawings of _battle.html. */
const DRAWN_RADIUS = 500;
const STRIPES = 40;

export class Ring {
  #ground;
  #plane;
  #floor;
  #pen;
  #drawn = "";

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#ground = new Writer(part(root, "ground"));
    this.#plane = new Writer(part(root, "plane"));
    this.#floor = /** @type {HTMLCanvasElement} */ (part(root, "arena-floor"));
    this.#pen = new Pen(this.#floor);
  }

  /** @param {Frame} frame */
  draw(frame) {
    const { scene, camera } = frame;
    const scale = (scene.radius * PX_PER_UNIT) / DRAWN_RADIUS;
    this.#ground.style("transform", camera.transform);
    this.#plane.style("transform", `scale(${scale}, ${scale * camera.tilt})`);
    if (this.#drawn !== `${scene.map} ${scene.radius}`) this.#drawFloor(frame);
    if (scene.tick > scene.zone.startsAt) drawZone(frame);
  }

  /** @param {Frame} frame */
  #drawFloor(frame) {
    const { map, radius, shapes } = frame.scene;
    const perUnit = DRAWN_RADIUS / radius;
    this.#drawn = `${map} ${radius}`;
    this.#floor.dataset.arena = map;
    this.#pen.resize(2 * DRAWN_RADIUS, 2 * DRAWN_RADIUS, innerWidth * devicePixelRatio > 1400 ? 2 : 1);
    for (const shape of shapes) {
      this.#pen.at({ x: DRAWN_RADIUS + shape.x * perUnit, y: DRAWN_RADIUS + shape.y * perUnit });
      this.#pen.layers(lookFor(shape, frame).still, NO_COLOURS, { radius: shape.radius * perUnit, time: 0 });
    }
  }
}

/** Everything between the zone's edge and the ropes, with stripes for those who do not see its colour. @param {Frame} frame */
function drawZone({ scene, camera, under }) {
  const context = under.at(camera.project(scene.zone), camera.flatScale, camera.tilt);
  const [safe, rim] = [Math.max(0, scene.zone.radius * PX_PER_UNIT), scene.radius * PX_PER_UNIT];
  /** @param {number} radius @param {number} lineWidth @param {string} strokeStyle */
  const hoop = (radius, lineWidth, strokeStyle) => {
    context.beginPath();
    context.arc(0, 0, radius, 0, 2 * Math.PI);
    Object.assign(context, { lineWidth, strokeStyle }).stroke();
  };
  const band = Math.min(26, rim - safe);
  hoop((safe + rim) / 2, rim - safe, "#ff3d6e78");
  context.setLineDash([(Math.PI * (safe + band / 2)) / STRIPES]);
  hoop(safe + band / 2, band, "#ff3d6ea0");
  context.setLineDash([]);
  hoop(safe, 5, "#ffd6df");
}
