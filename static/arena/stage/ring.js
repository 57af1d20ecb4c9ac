/** The scenery: the floor and its ropes, the zone and the heart. */

import { part, setData } from "./parts.js";

/** @import {Camera} from "./camera.js" */
/** @import {Rules, State} from "./types.js" */

/** The ring's radius in the drawings of _ring.html. */
const DRAWN_RADIUS = 500;
/** The width that the heart and the fighters have in CSS before they are scaled. */
export const DRAWN_PET_PX = 96;

export class Ring {
  #safe = -1;

  /** @param {HTMLElement} root @param {Rules} rules */
  constructor(root, rules) {
    this.rules = rules;
    this.planes = /** @type {HTMLElement[]} */ ([...root.querySelectorAll("[data-plane]")]);
    this.zone = part(root, "zone");
    this.heart = part(root, "pickup");
  }

  /** @param {State} state @param {Camera} camera */
  draw(state, camera) {
    const centre = camera.project({ x: 0, y: 0 });
    const scale = (camera.zoom * state.radius) / DRAWN_RADIUS;
    for (const plane of this.planes) {
      plane.style.transform = `translate(${centre.x}px, ${centre.y}px) scale(${scale}, ${scale * camera.tilt})`;
    }
    this.#drawZone(state);
    this.heart.hidden = state.pickup.wait > 0;
    if (this.heart.hidden) return;
    const at = camera.project(state.pickup);
    this.heart.style.transform = `translate(${at.x}px, ${at.y}px) scale(${camera.petWidth / DRAWN_PET_PX})`;
  }

  /** @param {State} state */
  #drawZone(state) {
    setData(this.zone, "closing", state.tick > this.rules.ZONE_STARTS);
    // Whole pixels, because every change repaints the floor.
    const safe = Math.round((DRAWN_RADIUS * this.rules.zoneRadius(state)) / state.radius);
    if (safe === this.#safe) return;
    this.#safe = safe;
    const [outside, ...edges] = this.zone.querySelectorAll("circle");
    // One thick stroke covers the floor from the zone's edge to the ropes.
    outside.setAttribute("r", String((DRAWN_RADIUS + safe) / 2));
    outside.setAttribute("stroke-width", String(DRAWN_RADIUS - safe));
    for (const edge of edges) edge.setAttribute("r", String(safe));
  }
}
