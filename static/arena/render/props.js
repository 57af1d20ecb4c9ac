/** Draws a scene's shapes and items. */

import { PLAIN_PALETTE, paletteOf } from "../../js/palette.js";
import { ItemView } from "./item-view.js";
import { part } from "./parts.js";
import { Pool } from "./pool.js";
import { isLine, ShapeView } from "./shape-view.js";
import { isFriend } from "./teams.js";

/** @import {Scene} from "../rules/types.js" */
/** @import {Camera} from "./camera.js" */
/** @import {Look} from "./looks/art.js" */
/** @import {CastMember} from "./types.js" */

export class Props {
  #root;
  #cast;
  #ownSlot;
  #palettes;
  /** @type {Pool<ShapeView>} */
  #shapes;
  /** @type {Pool<ItemView>} */
  #items;

  /** @param {HTMLElement} root @param {CastMember[]} cast @param {number | null} ownSlot */
  constructor(root, cast, ownSlot) {
    this.#root = root;
    this.#cast = cast;
    this.#ownSlot = ownSlot;
    this.#shapes = new Pool(part(root, "props"));
    this.#items = new Pool(part(root, "props"));
    this.#palettes = cast.map(() => PLAIN_PALETTE);
    cast.forEach(async ({ sheet }, slot) => {
      this.#palettes[slot] = await paletteOf(sheet);
    });
  }

  /** @param {Scene} scene @param {Camera} camera @returns {{look: Look, slot: number | null}[]} the shapes that are new */
  draw(scene, camera) {
    const appeared = [];
    for (const shape of scene.shapes) {
      const { kind, slot, isWarning } = shape;
      const caster = slot === null ? null : this.#caster(scene, slot);
      const key = [kind, slot, isWarning, isLine(shape), caster?.isFriend].join();
      const [view, hasAppeared] = this.#shapes.take(key, () => new ShapeView(this.#root, shape, caster));
      if (hasAppeared || slot === null) view.appear(shape, caster);
      if (hasAppeared) appeared.push({ look: view.look, slot });
      view.draw(shape, camera);
    }
    for (const item of scene.items) {
      const [view] = this.#items.take(item.kind, () => new ItemView(this.#root, item.kind));
      view.draw(item, camera);
    }
    this.#shapes.hideRest();
    this.#items.hideRest();
    return appeared;
  }

  /** @param {Scene} scene @param {number} slot */
  #caster(scene, slot) {
    return {
      isFriend: isFriend(scene, slot, this.#ownSlot),
      team: scene.fighters[slot].team,
      move: scene.fighters[slot].move,
      rarity: this.#cast[slot].rarity,
      palette: this.#palettes[slot],
    };
  }
}
