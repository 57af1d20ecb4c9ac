/** Sparks, damage numbers and words. Each stays with its pet, above any newer one, and on the screen. */

import { around, layer, path } from "../looks/art.js";
import { easeOut, keyed } from "../looks/motions.js";

/** @import {Figure, Frame} from "./painter.js" */

/**
 * @typedef {object} Pop
 * @property {number} slot
 * @property {string} tone
 * @property {string} [word]
 * @property {string} [amount]
 * @property {number} [loudness] how many times larger than the word the amount is
 * @property {number} [burst] how many pets wide its sparks fly
 * @property {boolean} [isFlourish] it is what a rare pet gives off when it uses its move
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

/** @type {Record<string, import("../looks/art.js").Colours>} */
const TONES = {};

export class Pops {
  /** From the newest. @type {(Pop & {ms: number, drift: number})[]} */
  #pops = [];

  /** @param {(Pop | null)[]} news a null clears those before it @param {number} elapsedMs */
  update(news, elapsedMs) {
    for (const pop of this.#pops) pop.ms += elapsedMs;
    this.#pops = this.#pops.filter(({ ms, staysMs }) => ms < staysMs);
    for (const pop of news) {
      this.#pops = pop ? [{ ...pop, ms: 0, drift: 2 * Math.random() - 1 }, ...this.#pops] : [];
    }
  }

  /** @param {Figure[]} figures whose to draw @param {Frame} frame */
  draw(figures, frame) {
    for (const figure of figures) {
      const pops = this.#pops.filter(({ slot }) => slot === figure.slot);
      if (!frame.isStill) for (const pop of pops) drawSparks(pop, figure, frame);
      let pile = 0;
      for (const pop of pops) {
        if (pile <= TALLEST_PILE && (pop.word || pop.amount)) drawText(pop, figure, pile, frame);
        pile += (pop.word ? 0.6 : 0) + (pop.amount ? 1 : 0);
      }
    }
  }
}

/** @param {Pop & {ms: number, drift: number}} pop @param {Figure} figure @param {Frame} frame */
function drawSparks({ tone, burst, isFlourish, ms, drift }, figure, { over, camera, time }) {
  const size = camera.petWidth;
  const context = over.at({ x: figure.at.x, y: figure.at.y - size / 2 });
  if (isFlourish && figure.rarity)
    over.layers([figure.rarity.burst], figure.colours, {
      radius: 1.05 * size,
      time,
      progress: ms / FLOURISH_MS,
    });
  if (!burst || ms > BURST_MS) return;
  TONES[tone] ??= { "--tone": tone };
  context.rotate(1.5 * drift);
  over.layers(SPARKS, TONES[tone], { radius: (size * burst) / 2, time, progress: ms / BURST_MS });
}

/** @param {Pop & {ms: number, drift: number}} pop @param {Figure} figure @param {number} pile @param {Frame} frame */
function drawText(
  { tone, word = "", amount = "", loudness = 1.9, isDistant, ms, staysMs, drift },
  figure,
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
  const x = Math.round(camera.keepInView(figure.at.x + 0.16 * drift * moved, half));
  const y = Math.round(figure.at.y - size / 2 - 0.4 * moved - LINE * size * pile);
  const context = over.at({ x, y }, keyed(share, [0, 1.4], [0.12, 1]));
  context.globalAlpha = keyed(share, [0.75, 1], [1, 0]);
  over.label(amount, 0, -large.size / 2, large);
  over.label(word, 0, -font / 2 - (amount ? large.size : 0), small);
  context.globalAlpha = 1;
}
