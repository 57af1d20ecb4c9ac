/** A scripted person who knows the game. It reacts no faster than the others in ../people.js. */

import { nearestOn } from "../../static/arena/rules/source/shapes.js";
import { distance, isFoe, unit } from "../people.js";

/** @import {Point, Scene} from "../../static/arena/rules/types.js" */
/** @import {Script, View} from "../people.js" */
/**
 * @typedef {object} Style
 * @property {boolean} [waits] it lets the foe swing first
 * @property {boolean} [dodges] it dashes through a swing instead of guarding
 * @property {boolean} [fetches] it crosses the ring for an item
 * @property {boolean} [herds] it keeps its foe between itself and a hazard
 * @property {boolean} [flees] it runs while it cannot attack
 * @property {boolean} [abstains] it never uses its signature move
 */

/** Lengths in rule units. */
const BODY = 460;
const THREAT = 2400;
const WIDE_BERTH = 650;
const LOOKS_GUARDED = 4;

/** @param {Style} style @param {number} slot @returns {Script} */
export function veteran(style, slot) {
  let sinceWindUp = Infinity;
  return (view, { guard, dash }) => {
    const { own, foe, gap, seen, tap, steer } = view;
    const foes = seen.fighters.filter((each, other) => other !== slot && isFoe(own, each));
    const isThreatened = foes.some((each) => each.pose === "wind-up" && isAimedAt(each, own));
    sinceWindUp = isThreatened ? 0 : sinceWindUp + 1;
    const burst = own.canDash && own.pose !== "dash" ? dash : 0;
    const theirs = seen.shapes.filter(
      (shape) => shape.slot === null || foes.includes(seen.fighters[shape.slot]),
    );

    for (const shape of theirs) {
      const core = nearestOn(shape, own);
      if (!shape.isWarning || !shape.danger || distance(core, own) > shape.radius + BODY + 150) continue;
      if (shape.danger === "blockable" && own.canGuard) return guard;
      const way =
        distance(core, own) > 50 ? unit(core, own) : { x: shape.y - shape.toY, y: shape.toX - shape.x || 1 };
      return steer(way) | (shape.slot === null ? 0 : burst);
    }
    if (theirs.some((shape) => shape.kind === "shell" && distance(shape, own) < THREAT)) {
      return own.pose === "wind-up" || sinceWindUp < LOOKS_GUARDED ? guard : view.away;
    }
    const go = (/** @type {Point} */ goal) => steer(around(theirs, own, unit(own, goal)));
    if (foe.pose === "dazed" && gap < 1.2) return view.toward | tap;
    if (sinceWindUp < LOOKS_GUARDED) {
      if (foe.item?.kind === "hammer" || !own.canGuard) return view.away | burst;
      return style.dodges && (burst || own.pose === "dash") ? view.toward | burst : guard;
    }
    if (foe.pose === "guard" && gap < 1.4 && burst) return steer(unit(own, foe)) | burst;
    const attack = gap < 1.15 && !(style.waits && !own.fading) ? tap : 0;
    const prize = seen.items.find((item) => distance(item, own) < (style.fetches ? 9000 : 2200));
    if (prize) return (distance(prize, own) > 200 ? go(prize) : 0) | attack;
    if (style.flees && !own.canAttack && own.pose !== "wind-up") return view.away;
    const post = style.herds && gap < 2 ? postBehind(view) : null;
    if (post && distance(post, own) > 700 && !own.fading) return go(post);
    return (gap < 0.8 ? 0 : go(quarry(seen, foes, view))) | attack;
  };
}

/** @param {import("../../static/arena/rules/types.js").Fighter} foe @param {Point} own */
function isAimedAt(foe, own) {
  const way = unit(foe, own);
  return distance(foe, own) < THREAT && way.x * foe.facing.x + way.y * foe.facing.y > 0.2;
}

/** A small leader is worth chasing past its guards. @param {Scene} seen @param {Scene["fighters"]} foes @param {View} view */
function quarry({ trial, fighters }, foes, { foe }) {
  const leader = fighters[trial?.roles.findLastIndex(({ isVital, isGiant }) => isVital && !isGiant) ?? -1];
  return foes.includes(leader) ? leader : foe;
}

/** The place from which a blow sends the foe at its nearest hazard. @param {View} view */
function postBehind({ foe, seen }) {
  const hazards = seen.shapes.filter(({ slot, danger }) => slot === null && danger);
  const [nearest] = hazards.sort((one, other) => distance(one, foe) - distance(other, foe));
  if (!nearest) return null;
  const way = unit(nearest, foe);
  return { x: foe.x + 1200 * way.x, y: foe.y + 1200 * way.y };
}

/** The same way, bent along the edge of whatever lies in it. @param {Scene["shapes"]} shapes @param {Point} own @param {Point} way */
function around(shapes, own, way) {
  for (const shape of shapes) {
    if (shape.danger !== "floor" && shape.danger !== "solid") continue;
    const to = unit(own, shape);
    if (distance(own, shape) > shape.radius + WIDE_BERTH || to.x * way.x + to.y * way.y < 0.2) continue;
    const side = way.y * to.x - way.x * to.y >= 0 ? 1 : -1;
    return { x: -to.y * side - 0.3 * to.x, y: to.x * side - 0.3 * to.y };
  }
  return way;
}
