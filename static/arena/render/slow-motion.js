/** Keeps the last moments of a round, and plays its last knockout again, slowly. */

import { blend } from "../rules/blend.js";

/** @import {Scene} from "../rules/types.js" */

const KEPT_TICKS = 42;
const SHORTEST_TICKS = 12;
/** A follower draws several frames for each tick that it hears of. A paused replay draws any number. */
const MOST_FRAMES_A_TICK = 8;
const MS_PER_TICK = 42;
/** The knockout is first seen as it happened, and the slow motion rests on it at the end. */
const WAIT_MS = 750;
const REST_MS = 550;

export class SlowMotion {
  /** The slots that the camera should close in on. @type {number[]} */
  subjects = [];
  /** @type {Scene[]} */
  #scenes = [];
  /** For each scene, its time in the slow motion. @type {number[]} */
  #times = [];
  /** @type {number | null} */
  #playedMs = null;

  /** From the end of the round until the slow motion is over. */
  get isRunning() {
    return this.#playedMs !== null;
  }

  /** @param {Scene} scene */
  record(scene) {
    const scenes = this.#scenes;
    if (scene.over || scenes.at(-MOST_FRAMES_A_TICK)?.tick !== scene.tick) scenes.push(scene);
    // One scene from before that is kept, because a fast replay may draw none in between.
    while (scenes[1]?.tick <= scene.tick - KEPT_TICKS) scenes.shift();
  }

  /** Starts, if the round ended in a knockout and enough of it was recorded. @param {Scene} last */
  start(last) {
    const scenes = this.#scenes;
    const first = scenes[0];
    this.subjects = last.fighters.flatMap(({ wounds }, slot) =>
      wounds.outTick === last.tick && wounds.last !== "forfeit" ? [slot, wounds.by ?? slot] : [],
    );
    if (this.subjects.length === 0 || last.tick - first.tick < SHORTEST_TICKS) return;
    const ticks = scenes.map(({ tick }) => tick);
    // Frames that share a tick are spread evenly up to the next one.
    this.#times = ticks.map((tick, index) => {
      const [from, next] = [ticks.indexOf(tick), ticks.lastIndexOf(tick) + 1];
      const extra = (((ticks[next] ?? tick) - tick) * (index - from)) / (next - from);
      return (tick + extra - first.tick) * MS_PER_TICK;
    });
    this.#playedMs = -WAIT_MS;
  }

  /** @param {number} elapsedMs @returns {Scene | null} what to draw in place of the round's last scene */
  advance(elapsedMs) {
    if (this.#playedMs === null) return null;
    const [scenes, times, now] = [this.#scenes, this.#times, this.#playedMs + elapsedMs];
    this.#playedMs = now;
    if (now > times[times.length - 1] + REST_MS) this.stop();
    if (now < 0 || !this.isRunning) return null;
    const next = times.findIndex((time) => time > now);
    // The star that the knockout leaves would hide it.
    if (next < 0)
      return { ...scenes[scenes.length - 1], items: scenes[scenes.length - 2].items, over: false };
    const share = (now - times[next - 1]) / (times[next] - times[next - 1]);
    return { ...blend(scenes[next - 1], scenes[next], share), over: false };
  }

  stop() {
    this.#playedMs = null;
    this.#scenes = [];
  }
}
