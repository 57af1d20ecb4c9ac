/** The scenery: the arena's floor, its ropes and the zone. */

import { part, setData } from "./parts.js";

/** @import {Camera} from "./camera.js" */
/** @import {Scene} from "../rules/types.js" */

/** The ring's radius in the drawings of _ring.html. */
const DRAWN_RADIUS = 500;

export class Ring {
  #safe = -1;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.planes = /** @type {HTMLElement[]} */ ([...root.querySelectorAll("[data-plane]")]);
    this.zone = part(root, "zone");
    this.floor = part(root, "arena-floor");
  }

  /** @param {Scene} scene @param {Camera} camera */
  draw(scene, camera) {
    const centre = camera.project({ x: 0, y: 0 });
    const scale = (camera.zoom * scene.radius) / DRAWN_RADIUS;
    for (const plane of this.planes) {
      plane.style.transform = `translate(${centre.x}px, ${centre.y}px) scale(${scale}, ${scale * camera.tilt})`;
    }
    this.#drawZone(scene);
    setData(this.floor, "arena", scene.map);
  }

  /** @param {Scene} scene */
  #drawZone(scene) {
    setData(this.zone, "closing", scene.tick > scene.zone.startsAt);
    // Whole pixels, because every change repaints the floor.
    const safe = Math.round((DRAWN_RADIUS * scene.zone.radius) / scene.radius);
    if (safe === this.#safe) return;
    this.#safe = safe;
    const [outside, ...edges] = this.zone.querySelectorAll("circle");
    // One thick stroke covers the floor from the zone's edge to the ropes.
    outside.setAttribute("r", String((DRAWN_RADIUS + safe) / 2));
    outside.setAttribute("stroke-width", String(DRAWN_RADIUS - safe));
    for (const edge of edges) edge.setAttribute("r", String(safe));
  }
}
