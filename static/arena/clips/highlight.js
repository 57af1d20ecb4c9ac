/** Finds the seconds of a round in which the most happens. Times are seconds on the round's clock. */

import { eventsBetween } from "../render/events.js";
import { windTo } from "../replay/tape.js";

/** @import {Scene} from "../rules/types.js" */

export const CLIP_SECONDS = 6;
/** Clips start at multiples of this. */
export const STEP_SECONDS = 0.5;
/** A blow at either end of a clip is hardly seen. The last one also leaves time for the winner's pose. */
const [LEAD_SECONDS, TAIL_SECONDS] = [0.5, 1.5];
/** A blow at the end counts this much more than one at the start, so that a clip builds up. */
const BUILD_UP = 0.25;

/** In points of damage, on top of the damage done. @type {Record<string, number>} */
const THRILLS = {
  out: 60,
  revive: 30,
  signature: 10,
  hazard: 10,
  reflect: 10,
  counter: 5,
  break: 5,
  dodge: 3,
};
const DULL = ["burn", "fade", "forfeit", "rout", "heal", "take"];

/** @param {import("./types.js").Round} round @returns {{best: number, latest: number}} when a clip should start, and may */
export function findHighlight({ rules, setup, log }) {
  const playback = windTo(rules, setup, log, rules.COUNTDOWN_TICKS);
  /** For each step. @type {number[]} */
  const thrills = [];
  for (let before = playback.scene; !before.over; ) {
    playback.skipTo(before.tick + STEP_SECONDS * rules.TICK_RATE);
    const { scene } = playback;
    thrills.push(thrillBetween(before, scene));
    before = scene;
  }
  const [from, to] = [LEAD_SECONDS / STEP_SECONDS, (CLIP_SECONDS - TAIL_SECONDS) / STEP_SECONDS];
  const last = Math.max(0, thrills.length - to);
  const scores = Array.from({ length: last + 1 }, (_, start) =>
    thrills
      .slice(start + from, start + to)
      .reduce((sum, thrill, step) => sum + thrill * (1 + (BUILD_UP * step) / (to - from)), 0),
  );
  return { best: scores.lastIndexOf(Math.max(...scores)) * STEP_SECONDS, latest: last * STEP_SECONDS };
}

/** @param {Scene} from @param {Scene} to */
function thrillBetween(from, to) {
  return eventsBetween(from, to)
    .filter(({ kind, slot }) => !DULL.includes(kind) && to.fighters[slot].wounds.last !== "forfeit")
    .reduce((sum, { kind, amount }) => sum + amount + (THRILLS[kind] ?? 0) * (to.over ? 1.5 : 1), 0);
}
