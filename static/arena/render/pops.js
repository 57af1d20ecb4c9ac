/** Sparks, damage numbers and words. Each stays with its pet, above any newer one, and on the screen. */

import { around, layer, path } from "./looks/art.js";
import { easeOut, keyed } from "./looks/motions.js";

/** @import {FighterView} from "./fighter-view.js" */
/** @import {Frame} from "./picture.js" */

/**
 * @typedef {object} Pop
 * @property {FighterView} view
 * @property {string} tone
 * @property {string} [word]
 * @property {string} [amount]
 * @property {number} [loudness] how many times larger than the word the amount is
 * @property {number} [burst] how many pets wide its sparks fly
 * @property {import("./looks/art.js").Layer} [flourish]
 * @property {boolean} [isDistant] it is another pet's fight, which should not hide your own
 * @property {number} staysMs
 */

const SPARKS = [
  layer(
    "spreads",
    [
      around(
        5,
        path("M0-54l4-30-4-16-4 16z", { fill: "#fff" }),
        path("M30-44l26-22 2-14-14 4z", { fill: "--tone" }),
      ),
    ],
    104,
  ),
];
const BURST_MS = 340;
const FLOURISH_MS = 700;
/** The height of a line, in pets' widths. */
const LINE = 0.3;
/** A number gives way once newer ones have pushed it this many lines up. */
const TALLEST_PILE = 1.6;

/** @type {Record<string, import("./looks/art.js").Colours>} */
const TONES = {};

export class Pops {
  /** From the newest. @type {(Pop & {ms: number, drift: number})[]} */
  #pops = [];

  /** @param {Pop} pop */
  add(pop) {
    this.#pops.unshift({ ...pop, ms: 0, drift: 2 * Math.random() - 1 });
  }

  clear() {
    this.#pops = [];
  }

  /** @param {Frame} frame */
  draw(frame) {
    for (const pop of this.#pops) pop.ms += frame.elapsedMs;
    this.#pops = this.#pops.filter(({ ms, staysMs }) => ms < staysMs);
    if (!frame.isStill) for (const pop of this.#pops) drawSparks(pop, frame);
    /** @type {Map<FighterView, number>} */
    const piles = new Map();
    for (const pop of this.#pops) {
      const pile = piles.get(pop.view) ?? 0;
      piles.set(pop.view, pile + (pop.word ? 0.6 : 0) + (pop.amount ? 1 : 0));
      if (pile <= TALLEST_PILE && (pop.word || pop.amount)) drawText(pop, pile, frame);
    }
  }
}

/** @param {Pop & {ms: number, drift: number}} pop @param {Frame} frame */
function drawSparks({ view, tone, burst, flourish, ms, drift }, { over, camera, time }) {
  const size = camera.petWidth;
  const context = over.at({ x: view.at.x, y: view.at.y - size / 2 });
  if (flourish)
    over.layers([flourish], view.colours, { radius: 1.05 * size, time, progress: ms / FLOURISH_MS });
  if (!burst || ms > BURST_MS) return;
  TONES[tone] ??= { "--tone": tone };
  context.rotate(1.5 * drift);
  over.layers(SPARKS, TONES[tone], { radius: (size * burst) / 2, time, progress: ms / BURST_MS });
}

/** @param {Pop & {ms: number, drift: number}} pop @param {number} pile @param {Frame} frame */
function drawText(
  { view, tone, word = "", amount = "", loudness = 1.9, isDistant, ms, staysMs, drift },
  pile,
  frame,
) {
  const { over, camera, isStill } = frame;
  const size = camera.petWidth;
  const font = Math.round(
    isDistant ? Math.min(13, Math.max(9, 0.1 * size)) : Math.min(17, Math.max(11, 0.12 * size)),
  );
  const [small, large] = [font, Math.round(font * loudness)].map((each) => ({ size: each, colour: tone }));
  const share = isStill ? 0.22 : ms / staysMs;
  const moved = isStill ? 0 : easeOut(share) * size;
  const half = Math.max(over.widthOf(word, small), over.widthOf(amount, large)) / 2;
  const x = Math.round(camera.keepInView(view.at.x + 0.16 * drift * moved, half));
  const y = Math.round(view.at.y - size / 2 - 0.4 * moved - LINE * size * pile);
  const context = over.at({ x, y }, keyed(share, [0, 1.4], [0.12, 1]));
  context.globalAlpha = keyed(share, [0.75, 1], [1, 0]);
  over.label(amount, 0, -large.size / 2, large);
  over.label(word, 0, -font / 2 - (amount ? large.size : 0), small);
  context.globalAlpha = 1;
}
