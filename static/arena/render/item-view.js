/** An item on the floor, or on its way down to the mark where it will land. */

import { depthOf } from "./camera.js";
import { layer } from "./looks/art.js";
import { ITEM_LOOKS } from "./looks/items.js";
import { part, setData, setText, setVariable, stamp } from "./parts.js";

export class ItemView {
  #floor;
  #figure;

  /** @param {HTMLElement} root @param {string} kind */
  constructor(root, kind) {
    const { name, colour, drawing } = ITEM_LOOKS[kind];
    this.element = stamp(root, "item");
    this.element.dataset.kind = kind;
    this.#floor = part(this.element, "floor");
    this.#figure = part(this.element, "figure");
    setVariable(this.element, "--tone", colour);
    part(this.element, "icon").innerHTML = layer("bobs", drawing);
    setText(part(this.element, "label"), name);
  }

  /** @param {import("../rules/types.js").Item} item @param {import("./camera.js").Camera} camera */
  draw(item, camera) {
    setData(this.element, "falling", item.falling > 0);
    setVariable(this.element, "--falling", item.falling.toFixed(3));
    this.#floor.style.transform = camera.flatAt(item);
    this.#figure.style.transform = camera.uprightAt(item);
    this.#figure.style.zIndex = String(depthOf(item));
  }
}
