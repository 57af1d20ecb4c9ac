/**
 * The present: the newest snapshot, run on to the tick at which a key pressed now would be applied.
 *
 * Your own pet follows the inputs that the host has yet to apply, and other people keep holding what they held.
 * When the next snapshot proves that wrong, the difference is faded out instead of jumped.
 */

import { blend } from "../rules/blend.js";
import { HostClock } from "./host-clock.js";

/** @import {Point, Rules, Scene, Setup, State} from "../rules/types.js" */
/** @import {Snapshot} from "./frames.js" */
/** @typedef {{state: State, inputs: number[], next: number, from: Scene, to: Scene}} Run `next` indexes #pending */

/** Past this the host has gone quiet, and the pets wait instead of running on through a world that is not there. */
const FURTHEST_TICKS = 30;
const LOST_AFTER_MS = 2000;
/** A correction loses 63% of its size in this time. */
const FADE_MS = 110;

export class Prediction {
  #rules;
  #setup;
  #slot;
  #clock;
  /** The newest snapshot. @type {{packed: Uint8Array, scene: Scene} | null} */
  #known = null;
  /** Kept from frame to frame, until a snapshot or a key makes it wrong. @type {Run | null} */
  #run = null;
  /** What the host last applied for us. */
  #held = 0;
  /** Sent but not yet seen applied. @type {{number: number, bits: number, at: number, tick: number}[]} */
  #pending = [];
  /** How far each pet was drawn from where it turned out to be. @type {Point[]} */
  #errors = [];
  #correctedAt = 0;

  /** @param {Rules} rules @param {Setup} setup @param {number} slot */
  constructor(rules, setup, slot) {
    this.#rules = rules;
    this.#setup = setup;
    this.#slot = slot;
    this.#clock = new HostClock(rules.TICK_RATE);
  }

  /** @param {number} number @param {number} bits @param {number} now */
  press(number, bits, now) {
    if (!this.#known) return;
    this.#pending.push({ number, bits, at: now, tick: Math.floor(this.#clock.tickAt(now)) });
    this.#run = null;
  }

  /** Forgets inputs that were never seen applied, and says whether there were any. @param {number} now */
  dropLost(now) {
    if (now - (this.#pending[0]?.at ?? now) < LOST_AFTER_MS) return false;
    this.#pending = this.#pending.filter(({ at }) => now - at < LOST_AFTER_MS);
    this.#run = null;
    return true;
  }

  /** @param {Snapshot} snapshot @param {number} now @param {number} likelyLoopMs */
  correct({ applied, packed }, now, likelyLoopMs) {
    const state = this.#rules.decodeSnapshot(packed, this.#setup);
    const shown = this.at(now);
    const scene = this.#rules.scene(state);
    this.#known = { packed, scene };
    this.#clock.noteArrival(scene.tick, now, likelyLoopMs);
    for (const { slot, number, bits, tick } of applied) {
      if (slot !== this.#slot) continue;
      this.#held = bits;
      const index = this.#pending.findIndex((input) => input.number === number && input.bits === bits);
      if (index >= 0) this.#clock.noteApplied(this.#pending[index].at, tick);
      this.#pending.splice(0, index + 1);
    }
    this.#run = this.#begin(state, scene);
    this.#errors = [];
    const { fighters } = /** @type {Scene} */ (this.at(now));
    this.#errors =
      shown?.fighters.map(({ x, y }, slot) => ({ x: x - fighters[slot].x, y: y - fighters[slot].y })) ?? [];
    this.#correctedAt = now;
  }

  /** @param {number} now @returns {Scene | null} */
  at(now) {
    if (!this.#known) return null;
    const { packed, scene: known } = this.#known;
    const target = Math.min(Math.max(this.#clock.tickAt(now), known.tick), known.tick + FURTHEST_TICKS);
    this.#run ??= this.#begin(this.#rules.decodeSnapshot(packed, this.#setup), known);
    const predicted = this.#advance(this.#run, target);
    const left = Math.exp(Math.min(0, this.#correctedAt - now) / FADE_MS);
    for (const [slot, fighter] of predicted.fighters.entries()) {
      fighter.x += (this.#errors[slot]?.x ?? 0) * left;
      fighter.y += (this.#errors[slot]?.y ?? 0) * left;
    }
    return withKnownResults(predicted, known);
  }

  /** @param {State} state @param {Scene} scene of that state @returns {Run} */
  #begin(state, scene) {
    const inputs = this.#rules.heldInputs(state);
    inputs[this.#slot] = this.#held;
    return { state, inputs, next: 0, from: scene, to: scene };
  }

  /** @param {Run} run @param {number} target */
  #advance(run, target) {
    const { state, inputs } = run;
    const hasSteps = state.tick <= target && !state.over;
    while (state.tick <= target && !state.over) {
      // One input a tick, as the host takes them.
      if (this.#pending[run.next]?.tick <= state.tick) inputs[this.#slot] = this.#pending[run.next++].bits;
      if (state.tick + 1 > target) run.from = this.#rules.scene(state);
      this.#rules.step(state, inputs);
    }
    if (hasSteps) run.to = this.#rules.scene(state);
    return blend(run.from, run.to, state.over ? 1 : Math.max(0, target - run.from.tick));
  }
}

/**
 * Damage, knockouts, items and the end of the round come only from a snapshot, so that none is ever taken back.
 * @param {Scene} predicted @param {Scene} known @returns {Scene}
 */
function withKnownResults(predicted, known) {
  for (const [slot, fighter] of predicted.fighters.entries()) {
    const { health, wounds, pose, item, stars, fading, feats } = known.fighters[slot];
    Object.assign(fighter, { health, wounds, item, stars, fading, feats });
    if (fighter.pose === "out" && pose !== "out") fighter.pose = "hurt";
    if (pose === "out") fighter.pose = pose;
  }
  return { ...predicted, tick: known.tick, over: known.over, items: known.items };
}
