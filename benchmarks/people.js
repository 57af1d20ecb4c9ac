/**
 * Scripted people. One knows its own pet now, and sees everything else late: by a reaction of 250 ms that varies
 * by 50, and by whatever lag it is given. It leads walking targets, and stays in the zone.
 */

/** @import {Fighter, Point, Rules, Scene} from "../static/arena/rules/types.js" */
/**
 * @typedef {object} View
 * @property {Fighter} own
 * @property {Fighter} foe the nearest, where it is thought to be
 * @property {number} gap between them, in reaches
 * @property {number} reach of an attack
 * @property {number} foes how many are standing
 * @property {number} toward direction bits
 * @property {number} away
 * @property {number} toCentre
 * @property {number} tap attack on every other look, so that it is a fresh press
 * @property {number} sinceWindUp looks since a wind-up was last seen nearby
 * @property {number} sinceDash the same for a dash
 * @property {Record<string, number>} notes the script's own, which last for the round
 * @property {Scene} seen the scene as it was a reaction ago
 * @property {(way: Point) => number} steer direction bits
 * @typedef {(view: View, buttons: Rules["BUTTONS"]) => number} Script
 */

const REACTION_TICKS = 15;
const REACTION_VARIES = 3;
const LOOKS_PER_MOOD = 20;
/** People do not change keys on every frame. */
const LOOKS_EVERY = 3;
const FASTEST_WALK = 70;

export class Person {
  #rules;
  #script;
  #slot;
  #random;
  #lagTicks;
  /** @type {Scene[]} */
  #seen = [];
  #reaction = REACTION_TICKS;
  #frames;
  #looks = 0;
  #sinceWindUp = Infinity;
  #sinceDash = Infinity;
  /** @type {View["notes"]} */
  #notes = {};
  #bits = 0;

  /** @param {Rules} rules @param {Script} script @param {number} slot @param {() => number} random */
  constructor(rules, script, slot, random, lagTicks = 0) {
    this.#rules = rules;
    this.#script = script;
    this.#slot = slot;
    this.#random = random;
    this.#lagTicks = lagTicks;
    this.#frames = Math.floor(random() * LOOKS_EVERY);
  }

  /** Call it 60 times a second. @param {Scene} scene what is on screen @returns {number} the keys that are down */
  look(scene) {
    const seen = this.#seen;
    if (seen.push(scene) > this.#lagTicks + 2 * REACTION_TICKS) seen.shift();
    if (this.#frames++ % LOOKS_EVERY) return this.#bits;
    if (this.#looks++ % LOOKS_PER_MOOD === 0) {
      this.#reaction = REACTION_TICKS + Math.round((2 * this.#random() - 1) * REACTION_VARIES);
    }
    const view = this.#view(scene);
    this.#bits = view ? this.#decide(view, scene) : 0;
    return this.#bits;
  }

  /** @param {View} view @param {Scene} scene */
  #decide(view, { zone }) {
    const buttons = this.#rules.BUTTONS;
    let bits = this.#script(view, buttons);
    if (distance(view.own, zone) > zone.radius - 250) {
      bits = (bits & ~(buttons.up | buttons.down | buttons.left | buttons.right)) | view.toCentre;
    }
    return view.own.canSpecial && view.gap < 1.5 ? bits | (buttons.special ?? 0) : bits;
  }

  /** @param {Scene} scene @returns {View | null} */
  #view(scene) {
    const delay = this.#reaction + this.#lagTicks;
    const [before, late] = [delay + 4, delay].map((ago) => this.#seen.at(-1 - ago) ?? this.#seen[0]);
    const own = scene.fighters[this.#slot];
    const foes = late.fighters
      .map((fighter, slot) => lead(fighter, before.fighters[slot], delay / 4))
      .filter((fighter, slot) => slot !== this.#slot && isFoe(own, fighter));
    if (own.health <= 0 || foes.length === 0) return null;
    const foe = foes.reduce((one, other) => (distance(own, other) < distance(own, one) ? other : one));
    const gap = distance(own, foe) / this.#rules.REACH;
    this.#sinceWindUp = foe.pose === "wind-up" && gap < 1.6 ? 0 : this.#sinceWindUp + 1;
    this.#sinceDash = foe.pose === "dash" && gap < 2 ? 0 : this.#sinceDash + 1;
    const { zone } = scene;
    const inwards = (distance(own, zone) / Math.max(zone.radius, 1)) ** 4;
    const [flee, home] = [unit(foe, own), unit(own, zone)];
    return {
      own,
      foe,
      gap,
      reach: this.#rules.REACH,
      foes: foes.length,
      toward: gap < 0.65 ? 0 : this.#steer(unit(own, foe)),
      // Near the edge it slides along it, as people do.
      away: this.#steer({
        x: flee.x + inwards * (1.2 * home.x - 0.6 * home.y),
        y: flee.y + inwards * (1.2 * home.y + 0.6 * home.x),
      }),
      toCentre: distance(own, zone) < 200 ? 0 : this.#steer(home),
      tap: this.#bits & this.#rules.BUTTONS.attack ? 0 : this.#rules.BUTTONS.attack,
      sinceWindUp: this.#sinceWindUp,
      sinceDash: this.#sinceDash,
      notes: this.#notes,
      seen: late,
      steer: (way) => this.#steer(way),
    };
  }

  /** The nearest of the eight directions. @param {Point} way */
  #steer({ x, y }) {
    const { up, down, left, right } = this.#rules.BUTTONS;
    const least = 0.38 * Math.hypot(x, y);
    return (x > least ? right : x < -least ? left : 0) | (y > least ? down : y < -least ? up : 0);
  }
}

/** Someone in their first minute looks twice a second, walks at the nearest pet, and never guards or dashes. */
export class Newcomer {
  #rules;
  #slot;
  #bits = 0;

  /** @param {Rules} rules @param {number} slot */
  constructor(rules, slot) {
    this.#rules = rules;
    this.#slot = slot;
  }

  /** @param {Scene} scene */
  look({ tick, fighters }) {
    if (tick % 30) return this.#bits;
    const { up, down, left, right, attack, special = 0 } = this.#rules.BUTTONS;
    const own = fighters[this.#slot];
    const foes = fighters.filter((foe) => foe !== own && isFoe(own, foe));
    const [foe] = foes.sort((one, other) => distance(own, one) - distance(own, other));
    if (!foe) return 0;
    const [x, y] = [foe.x - own.x, foe.y - own.y];
    this.#bits = (x > 460 ? right : x < -460 ? left : 0) | (y > 460 ? down : y < -460 ? up : 0);
    if (distance(own, foe) < 1.5 * this.#rules.REACH) this.#bits |= own.canSpecial ? special : attack;
    return this.#bits;
  }
}

/** Whether another pet is in the fight, and not on one's team. @param {Fighter} own @param {Fighter} other */
export function isFoe(own, other) {
  return other.pose !== "out" && (own.team === null || other.team !== own.team);
}

/** Where a pet that keeps walking would be by now. @param {Fighter} late @param {Fighter} before 4 ticks earlier @param {number} spans */
function lead(late, before, spans) {
  const isWalking = late.pose === "free" && distance(late, before) <= 4 * FASTEST_WALK;
  if (!isWalking) return late;
  return { ...late, x: late.x + (late.x - before.x) * spans, y: late.y + (late.y - before.y) * spans };
}

/** @param {Point} one @param {Point} other */
export function distance(one, other) {
  return Math.sqrt((one.x - other.x) ** 2 + (one.y - other.y) ** 2);
}

/** @param {Point} from @param {Point} to */
export function unit(from, to) {
  const length = distance(from, to) || 1;
  return { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
}
