/** A player that wins by reading its foe. It sees what a bot sees, through `view`, and decides as often as a hard one. */

import { distance } from "./people.js";

/** @import {Point, Rules, View} from "../static/arena/rules/types.js" */

/** A swing that it has seen wound up for this many turns has yet to land. */
const TURNS_TO_LAND = 3;

export class Reader {
  #rules;
  #slot;
  #bits = 0;
  #blocks = 0;
  /** How many turns running its foe has been seen winding up. */
  #watched = 0;
  #punishing = 0;

  /** @param {Rules} rules @param {number} slot */
  constructor(rules, slot) {
    this.#rules = rules;
    this.#slot = slot;
  }

  /** @param {import("../static/arena/rules/types.js").State} state @returns {number} the keys that are down */
  press(state) {
    const view = this.#rules.isTurn?.(state) && this.#rules.view?.(state, this.#slot);
    if (view && view.foes.length > 0) this.#bits = this.#decide(view);
    return this.#bits;
  }

  /** @param {View} view */
  #decide(view) {
    const { attack, dash, guard, special = 0 } = this.#rules.BUTTONS;
    const { me, reach } = view;
    const [foe] = view.foes;
    const [gap, toFoe] = [foe.distance / reach, this.#towards(view, foe)];
    const fresh = ~this.#bits;
    this.#watched = foe.pose === "wind-up" && gap < 1.9 ? this.#watched + 1 : 0;
    // It feels its own block at once, and so need not wait to see the daze.
    this.#punishing = me.feats.blocks > this.#blocks ? 3 : this.#punishing - 1;
    this.#blocks = me.feats.blocks;

    const threat = view.shapes.find((shape) => shape.isWarning && shape.danger && this.#isIn(shape, me));
    if (threat && foe.pose === "special") {
      const aside = { x: me.x + foe.y - me.y, y: me.y + me.x - foe.x };
      return threat.danger === "blockable" && me.canGuard
        ? guard
        : this.#towards(view, aside) | (dash & fresh);
    }
    const isShelled = view.shapes.some((shape) => shape.kind === "shell" && distance(shape, foe) < 100);
    const away = this.#towards(view, { x: 2 * me.x - foe.x, y: 2 * me.y - foe.y });
    if (isShelled) return away;
    if (this.#punishing > 0 || me.pose === "dash") return toFoe | attack;
    if (this.#watched > 0 && this.#watched <= TURNS_TO_LAND) {
      // A foe that has been blocked often will feint, so it waits for the last moment, and dodges.
      if (me.feats.blocks > foe.feats.blocks + 1 && me.canDash)
        return this.#watched === TURNS_TO_LAND ? toFoe | dash : 0;
      if (me.canGuard && foe.item?.kind !== "hammer") return guard;
      return away | (dash & fresh);
    }
    if (me.canSpecial && gap < 1.5 && (me.move !== "fountain" || me.health < me.maxHealth - 40))
      return special | toFoe;
    if (foe.pose === "guard" && gap < 1.4 && me.canDash) return toFoe | (dash & fresh);
    const item = view.items.find((each) => distance(each, me) < distance(each, foe) + reach / 2);
    if (item) return this.#towards(view, item);
    if (gap > 1.1) return toFoe;
    return me.item?.kind === "hammer" || foe.pose !== "guard" ? attack : 0;
  }

  /** Round whatever is on the floor, and never out of the zone. @param {View} view @param {Point} place */
  #towards({ me, zone, shapes }, place) {
    const goal = distance(me, zone) > zone.radius - 500 ? zone : place;
    const far = distance(me, goal) || 1;
    let [x, y] = [(goal.x - me.x) / far, (goal.y - me.y) / far];
    for (const shape of shapes.filter(({ danger }) => danger === "floor")) {
      const push =
        Math.max(0, shape.radius + 1100 - distance(me, shape)) / (400 * (distance(me, shape) || 1));
      [x, y] = [x + push * (me.x - shape.x), y + push * (me.y - shape.y)];
    }
    const { up, down, left, right } = this.#rules.BUTTONS;
    const least = 0.38 * Math.hypot(x, y);
    return (x > least ? right : x < -least ? left : 0) | (y > least ? down : y < -least ? up : 0);
  }

  /** @param {View["shapes"][number]} shape @param {Point} pet */
  #isIn(shape, pet) {
    return shape.x !== shape.toX || shape.y !== shape.toY || distance(shape, pet) < shape.radius + 600;
  }
}
