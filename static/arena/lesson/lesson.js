/** The lesson's fight: the real rules, a coach who plays to the current step, and the count of what the player has done. */

import { Playback } from "../render/playback.js";
import { firstTick, keepSafe } from "./safety-net.js";
import { BEACONS, gapBetween, STEPS } from "./steps.js";

/** @import {Rules, Scene, Setup, State} from "../rules/types.js" */

export const PLAYER = 0;
const COACH = 1;
const BEACON_RADIUS = 800;
/** How long a finished step stays up. */
const PRAISE_TICKS = 120;
/** The pace of the coach's wind-up, for a player who has yet to raise their guard. */
const SLOWED = 0.3;

export class Lesson {
  /** Into STEPS. */
  index = 0;
  /** How much of the step is done, up to its `needs`. */
  done = 0;
  #rules;
  #playback;
  #inputs = new Uint8Array(2);
  /** @type {import("./steps.js").Tally} */
  #tally = { beacons: 0, hits: 0, blocks: 0, breaks: 0, moveHits: 0, knockouts: 0 };
  /** What the player did before they were asked does not count. */
  #countedFrom = 0;
  #praisedFor = 0;
  /** @type {Scene | null} */
  #last = null;

  /** @param {Rules} rules @param {Setup} setup in which neither fighter is a bot */
  constructor(rules, setup) {
    this.#rules = rules;
    /** @type {Rules["step"]} */
    const step = (state, inputs) => {
      rules.step(state, inputs);
      this.#afterTick(state);
    };
    this.#playback = new Playback({ ...rules, step }, setup, () => this.#inputs);
    this.#playback.skipTo(firstTick(rules));
  }

  get step() {
    return STEPS[this.index];
  }

  get isStepDone() {
    return this.done === this.step.needs;
  }

  /** Whether this is the moment to guard. */
  get isUrgent() {
    const [player, coach] = this.#last?.fighters ?? [];
    return this.step.name === "guard" && coach.pose === "wind-up" && player.pose !== "guard";
  }

  /** @returns {Scene} */
  get scene() {
    const { scene } = this.#playback;
    const at = BEACONS[this.#tally.beacons];
    if (!at) return scene;
    const beacon = { ...at, toX: at.x, toY: at.y, kind: "beacon", radius: BEACON_RADIUS, progress: 0 };
    return { ...scene, shapes: [...scene.shapes, { ...beacon, slot: null, isWarning: false, danger: null }] };
  }

  get outcome() {
    return this.#playback.outcome;
  }

  /** @param {number} bits */
  press(bits) {
    this.#inputs[PLAYER] = bits;
  }

  /** @param {number} elapsedMs */
  advance(elapsedMs) {
    this.#playback.advance(elapsedMs, this.isUrgent ? SLOWED : 1);
  }

  /** @param {State} state */
  #afterTick(state) {
    keepSafe(this.#rules, state, this.step.name);
    const scene = this.#rules.scene(state);
    if (this.#last) this.#count(this.#last, scene);
    this.#last = scene;
    this.done = Math.min(this.step.needs, this.#tally[this.step.counts] - this.#countedFrom);
    if (this.isStepDone && !scene.over && ++this.#praisedFor === PRAISE_TICKS) this.#nextStep();
    const { BUTTONS, REACH } = this.#rules;
    const held = this.isStepDone ? [] : this.step.coach(scene.fighters[COACH], scene.fighters[PLAYER], REACH);
    this.#inputs[COACH] = held.reduce((bits, button) => bits | BUTTONS[button], 0);
  }

  /** @param {Scene} before @param {Scene} scene */
  #count(before, { fighters: [player, coach] }) {
    const tally = this.#tally;
    const beacon = BEACONS[tally.beacons];
    if (beacon && gapBetween(player, beacon) < BEACON_RADIUS) tally.beacons++;
    tally.blocks = player.feats.blocks;
    tally.knockouts = coach.health === 0 ? 1 : 0;
    const blow = coach.wounds.blows === before.fighters[COACH].wounds.blows ? null : coach.wounds.last;
    if (blow === "hit" || blow === "counter") tally.hits++;
    if (blow === "break") tally.breaks++;
    if (blow === "signature") tally.moveHits++;
  }

  #nextStep() {
    this.index++;
    this.#countedFrom = this.#tally[this.step.counts];
    this.done = this.#praisedFor = 0;
  }
}
