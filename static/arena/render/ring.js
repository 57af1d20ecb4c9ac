/** The scenery: the ropes and the arena's floor, which are drawn once. */

import { PX_PER_UNIT } from "./camera.js";
import { lookFor } from "./looks/index.js";
import { NO_COLOURS, Pen } from "./paint/pen.js";
import { part, Writer } from "./parts.js";

/** @import {Scene} from "../rules/types.js" */

/** The ring's radius in the drawings of _battle.html. */
const DRAWN_RADIUS = 500;

export class Ring {
  #ground;
  #plane;
  #floor;
  #drawn = "";

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#ground = new Writer(part(root, "ground"));
    this.#plane = new Writer(part(root, "plane"));
    this.#floor = part(root, "arena-floor");
  }

  /** @param {Scene} scene @param {import("./camera.js").Camera} camera */
  draw(scene, camera) {
    const scale = (scene.radius * PX_PER_UNIT) / DRAWN_RADIUS;
    this.#ground.style("transform", camera.transform);
    this.#plane.style("transform", `scale(${scale}, ${scale * camera.tilt})`);
    if (this.#drawn !== `${scene.map} ${scene.radius}`) this.#drawFloor(scene);
  }

  /** It becomes a picture, because a canvas would be one more layer to scale for every frame. @param {Scene} scene */
  #drawFloor(scene) {
    const { map, radius, shapes } = scene;
    const [perUnit, floor, canvas] = [DRAWN_RADIUS / radius, this.#floor, document.createElement("canvas")];
    const pen = new Pen(canvas);
    this.#drawn = `${map} ${radius}`;
    floor.dataset.arena = map;
    floor.style.removeProperty("--still");
    const lying = shapes.filter((shape) => lookFor(shape, scene).still);
    if (lying.length === 0) return;
    pen.resize(2 * DRAWN_RADIUS, 2 * DRAWN_RADIUS, innerWidth * devicePixelRatio > 1400 ? 1.6 : 0.8);
    for (const shape of lying) {
      pen.at({ x: DRAWN_RADIUS + shape.x * perUnit, y: DRAWN_RADIUS + shape.y * perUnit });
      pen.layers(lookFor(shape, scene).still, NO_COLOURS, { radius: shape.radius * perUnit, time: 0 });
    }
    floor.style.setProperty("--still", `url("${canvas.toDataURL()}")`);
  }
}
