/** Shows a move, an item or a hazard outside a fight, with the fight's own rules and drawing. */

import { loadNewestRules } from "../rules/load.js";
import { Camera } from "./camera.js";
import { ARENA_LOOKS } from "./looks/arenas.js";
import { hoop, layer, readTokens } from "./looks/art.js";
import { ITEM_LOOKS } from "./looks/items.js";
import { MOVE_LOOKS } from "./looks/moves.js";
import { Painter } from "./paint/painter.js";
import { NO_COLOURS, Pen } from "./paint/pen.js";
import { reducedMotion } from "./parts.js";
import { Picture } from "./picture.js";

/** @import {Rules, Scene} from "../rules/types.js" */

const STATS = { power: 50, speed: 50, defense: 50, stamina: 50 };
const CAST_AT_TICK = 25;
const CLIP_TICKS = 170;
/** How much of the floor is in view, in rule units. */
const ACROSS = 5600;
/** @type {import("./looks/art.js").Look} */
const OPEN_FLOOR = { floor: [layer("", [hoop(110, "--accent", 14, { fill: "#4f43a6" })])] };

/** A pet uses its move on a dummy. Like the lesson, this arranges a state, which is safe because it is never stored. @param {Rules} rules @param {string} move */
function film(rules, move) {
  const fighters = [move, move].map((each) => ({ stats: STATS, move: each, bot: 0 }));
  const state = rules.replay({ seed: 1, fighters }, [], rules.COUNTDOWN_TICKS + 1);
  const [pet, dummy] = /** @type {typeof state & {fighters: object[]}} */ (state).fighters;
  const gap = MOVE_LOOKS[move].gap ?? 2600;
  Object.assign(pet, { x: -gap / 2 - 400, y: 0, charge: 100 });
  Object.assign(dummy, { x: gap / 2 - 400, y: 0 });
  return Array.from({ length: CLIP_TICKS }, (_, tick) => {
    rules.step(state, [tick === CAST_AT_TICK ? (rules.BUTTONS.special ?? 0) : 0, 0]);
    return rules.scene(state);
  });
}

/** The moment that says most about the move. @param {Scene[]} scenes */
const stillOf = (scenes) =>
  scenes.find(({ shapes }) => shapes.some(({ isWarning }) => !isWarning))?.tick ?? 0;

/** It plays only while it is in view. @param {HTMLElement} element with `data-move-preview`, and perhaps `data-sheet` */
export async function previewMove(element) {
  const rules = await loadNewestRules();
  const scenes = film(rules, element.dataset.movePreview ?? "");
  const cast = [element.dataset.sheet || null, null].map((sheet) => ({ sheet, handle: "", pet: "", bot: 0 }));
  const picture = new Picture(element, { rules, cast, ownSlot: 0 }, (...tools) => new Painter(...tools));
  const camera = new Camera();
  const still = Math.max(0, stillOf(scenes) - scenes[0].tick + 4);
  let [request, last, playedMs] = [0, 0, 0];

  /** @param {number} now */
  function draw(now) {
    const elapsedMs = Math.min(now - last, 50);
    [last, playedMs] = [now, playedMs + elapsedMs];
    const tick = reducedMotion.matches ? still : Math.floor((playedMs * rules.TICK_RATE) / 1000) % CLIP_TICKS;
    picture.draw(scenes[tick], camera, elapsedMs);
    request = requestAnimationFrame(draw);
  }

  new ResizeObserver(([{ contentRect }]) => {
    const { width, height } = contentRect;
    camera.resize({ left: 0, top: 0.06 * height, width, height });
    camera.hold(ACROSS);
    picture.size = { width, height, ratio: Math.min(devicePixelRatio, 2) };
  }).observe(element);
  new IntersectionObserver((changes) => {
    cancelAnimationFrame(request);
    if (changes.at(-1)?.isIntersecting) request = requestAnimationFrame(draw);
  }).observe(element);
}

/** @param {HTMLCanvasElement} canvas with `data-item` or `data-arena` */
export function drawLook(canvas) {
  const { item = "", arena = "" } = canvas.dataset;
  const {
    still = [],
    floor = [],
    solid,
  } = Object.values(ARENA_LOOKS[arena]?.shapes ?? {}).at(-1) ?? OPEN_FLOOR;
  const layers = item ? [ITEM_LOOKS[item].drawing] : solid ? [solid] : [...still, ...floor];
  const pen = new Pen(canvas);
  readTokens();
  pen.resize(36, 36, 2);
  pen.at({ x: 18, y: solid ? 26 : 18 });
  pen.layers(layers, NO_COLOURS, { radius: item ? 15 : solid ? 9 : 11, time: 0 });
}
