/** One of a scene's shapes: what a move or the arena has put on the floor. Its look is in ./looks. */

import { depthOf, PX_PER_UNIT } from "./camera.js";
import { layer } from "./looks/art.js";
import { lookOf } from "./looks/index.js";
import { RARITY_LOOKS } from "./looks/rarities.js";
import { part, setData, setVariable, stamp } from "./parts.js";

/** @import {Camera} from "./camera.js" */
/** @import {Shape} from "../rules/types.js" */
/** @typedef {{isFriend: boolean, team: number | null, move: string | null, rarity?: string, palette: string[]}} Caster */

export class ShapeView {
  #floor;
  #figure;
  #aims;
  #last = { x: 0, y: 0 };

  /** @param {HTMLElement} root @param {Shape} shape @param {Caster | null} caster */
  constructor(root, shape, caster) {
    this.look = lookOf(shape, caster?.move) ?? {};
    this.element = stamp(root, "shape");
    this.#floor = part(this.element, "floor");
    this.#figure = part(this.element, "figure");
    const { floor = "", solid, upright } = this.look;
    const isMarked = shape.isWarning || (caster !== null && shape.danger !== null);
    if (!isMarked) part(this.element, "marking").remove();
    const flourish = this.look.sound && !isLine(shape) && RARITY_LOOKS[caster?.rarity ?? ""]?.flourish;
    this.#floor.insertAdjacentHTML("beforeend", floor + (flourish ? layer("wanes", flourish) : ""));
    this.#figure.innerHTML = solid ?? upright ?? "";
    this.#figure.hidden = !(solid ?? upright);
    this.#aims = this.#figure.querySelector(".aims") !== null;
    this.element.dataset.kind = shape.kind;
    this.element.toggleAttribute("data-warning", shape.isWarning);
    this.element.toggleAttribute("data-line", isLine(shape));
    if (shape.danger) this.element.dataset.threat = shape.danger;
    if (!caster) return;
    setData(this.element, "friend", caster.isFriend);
    setData(this.element, "team", caster.team ?? "");
    setData(this.element, "rarity", caster.rarity ?? "");
  }

  /** Sets what would cost a layout on every frame. @param {Shape} shape @param {Caster | null} caster */
  appear(shape, caster) {
    this.#last = shape;
    setVariable(this.element, "--radius", `${Math.round(shape.radius * PX_PER_UNIT)}px`);
    setVariable(this.element, "--span", `${Math.round(lengthOf(shape) * PX_PER_UNIT)}px`);
    if (!caster) return;
    setVariable(this.element, "--main", caster.palette[0]);
    setVariable(this.element, "--second", caster.palette[1]);
  }

  /** @param {Shape} shape @param {Camera} camera */
  draw(shape, camera) {
    const { element, look } = this;
    let turn = "";
    if (isLine(shape)) {
      const heading = `${Math.atan2(shape.toY - shape.y, shape.toX - shape.x).toFixed(3)}rad`;
      turn = ` rotate(${heading})`;
      setVariable(element, "--heading", heading);
      setVariable(element, "--length", (lengthOf(shape) * PX_PER_UNIT).toFixed(0));
    } else if (this.#aims && (shape.x !== this.#last.x || shape.y !== this.#last.y)) {
      const heading = Math.atan2((shape.y - this.#last.y) * camera.tilt, shape.x - this.#last.x);
      setVariable(element, "--heading", `${heading.toFixed(1)}rad`);
    }
    this.#last = shape;
    setVariable(element, "--progress", shape.progress.toFixed(2));
    const flat = camera.flatAt(shape);
    this.#floor.style.transform = flat + turn;
    if (this.#figure.hidden) return;
    this.#figure.style.transform = look.solid ? flat : camera.uprightAt(shape);
    // What is drawn on a pet stays just in front of it.
    this.#figure.style.zIndex = String(depthOf(shape) + (look.solid ? 0 : 4));
  }
}

/** @param {Shape} shape */
const lengthOf = ({ x, y, toX, toY }) => Math.hypot(toX - x, toY - y);

/** @param {Shape} shape */
export const isLine = ({ x, y, toX, toY }) => x !== toX || y !== toY;
