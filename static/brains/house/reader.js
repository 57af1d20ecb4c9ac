// Reads its foe. It guards honest swings, dodges a foe that has reason to feint, and dashes through a raised guard.
// Each rule below gives an answer or nothing, and the first answer wins.

/** @import {Answer, Point, View} from "../types.js" */

let windUpSeen = 0; // for how many turns running
let winding = 0; // the same, for our own wind-up
let punishing = 0; // turns left
let blocks = 0;
let wasDashing = false;

/** @param {View} view */
export function think(view) {
  const { me, foes, reach } = view;
  windUpSeen = foes[0].pose === "wind-up" && foes[0].distance < 1.9 * reach ? windUpSeen + 1 : 0;
  winding = me.pose === "wind-up" ? winding + 1 : 0;
  // Our own pet is current, so we feel a block long before we see the foe dazed by it.
  punishing = me.feats.blocks > blocks ? 3 : punishing - 1;
  blocks = me.feats.blocks;

  const answer = escapeMove(view) ?? punish(view) ?? answerSwing(view) ?? useMove(view) ?? press(view);
  // A dash needs a fresh press, so the key is let go for a turn after each.
  wasDashing = Boolean(answer.dash) && !wasDashing;
  return { ...answer, dash: wasDashing };
}

/** Guard a signature move, or get out of its way. @param {View} view @returns {Answer | undefined} */
function escapeMove(view) {
  const { me, shapes, foes } = view;
  const [foe] = foes;
  if (shapes.some((shape) => shape.kind === "shell" && distance(shape, foe) < 100)) return away(view, foe);
  const threat = shapes.find((shape) => shape.isWarning && shape.danger && covers(shape, me));
  if (!threat || foe.pose !== "special") return;
  if (threat.danger === "blockable" && me.canGuard) return { guard: true };
  return { ...towards(view, { x: me.x + foe.y - me.y, y: me.y + me.x - foe.x }), dash: true };
}

/** A dazed foe takes more damage, and an attack out of a dash is too quick to see. @param {View} view @returns {Answer | undefined} */
function punish(view) {
  if (punishing > 0 || view.me.pose === "dash") return { ...towards(view, view.foes[0]), attack: true };
}

/** The wind-up began 14 ticks before we saw it, so it lands within three turns. @param {View} view @returns {Answer | undefined} */
function answerSwing(view) {
  const { me, foes } = view;
  const [foe] = foes;
  if (windUpSeen < 1 || windUpSeen > 3 || me.item?.kind === "bubble") return;
  // A foe that keeps being blocked will feint, so we wait for the last moment and dash through it.
  const mayFeint = me.feats.blocks > foe.feats.blocks + 1;
  if (mayFeint && me.canDash) return windUpSeen === 3 ? { ...towards(view, foe), dash: true } : {};
  return me.canGuard && foe.item?.kind !== "hammer" ? { guard: true } : { ...away(view, foe), dash: true };
}

/** @param {View} view @returns {Answer | undefined} */
function useMove(view) {
  const { me, foes, reach } = view;
  const isUseful = me.move === "fountain" ? me.health < me.maxHealth - 40 : foes[0].distance < 1.5 * reach;
  if (me.canSpecial && isUseful) return { ...towards(view, foes[0]), special: true };
}

/** With nothing to answer, it fetches an item, or closes in and swings. @param {View} view @returns {Answer} */
function press(view) {
  const { me, foes, items, reach } = view;
  const [foe] = foes;
  const isNear = foe.distance < 1.1 * reach;
  // Half of the time, a foe that guards our swings gets a feint: the wind-up draws its guard, and the dash breaks it.
  const feints = winding === 4 && foe.feats.blocks > 0 && me.item?.kind !== "hammer" && Math.random() < 0.5;
  if (isNear && me.canDash && (feints || foe.pose === "guard")) return { ...towards(view, foe), dash: true };
  const item = items.find((each) => distance(each, me) < distance(each, foe) + reach / 2);
  return {
    ...towards(view, item ?? foe),
    attack: isNear && (foe.pose !== "guard" || me.item?.kind === "hammer"),
  };
}

/** The way to a place: round what burns, and never out of the zone. @param {View} view @param {Point} place */
function towards({ me, zone, shapes }, place) {
  const goal = distance(me, zone) > zone.radius - 500 ? zone : place;
  const way = { x: (goal.x - me.x) / distance(me, goal), y: (goal.y - me.y) / distance(me, goal) };
  for (const shape of shapes.filter(({ danger }) => danger === "floor")) {
    const push = Math.max(0, shape.radius + 1100 - distance(me, shape)) / (400 * distance(me, shape));
    way.x += push * (me.x - shape.x);
    way.y += push * (me.y - shape.y);
  }
  return way;
}

/** @param {View} view @param {Point} place */
const away = (view, place) => towards(view, { x: 2 * view.me.x - place.x, y: 2 * view.me.y - place.y });

/** A line is aimed at us. A circle may not be. @param {View["shapes"][number]} shape @param {Point} pet */
const covers = (shape, pet) => shape.x !== shape.toX || distance(shape, pet) < shape.radius + 600;

/** @param {Point} one @param {Point} other */
const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y) || 1;
