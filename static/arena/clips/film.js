/** Draws a clip's frames, as fast as they are taken. */

import { Camera } from "../render/camera.js";
import { windTo } from "../replay/tape.js";
import { creditsOf, paintFooter } from "./footer.js";
import { CLIP_SECONDS } from "./highlight.js";
import { easel } from "./pictures.js";
import { Stage } from "./stage.js";

/** @import {Scene} from "../rules/types.js" */
/** @import {Film, Round} from "./types.js" */
/**
 * @typedef {object} Stock
 * @property {number} ratio pixels of the file to each of the stage's
 * @property {number} frameMs
 * @property {boolean} isSteady the camera neither moves nor shakes
 */

const SIDE = 480;
/** The tags of pets at the back need room above them. */
const FRAME = { left: 4, top: 24, width: SIDE - 8, height: SIDE - 28 };
/** Long enough for a pet that is already out to be lying still. */
const SETTLE_MS = 3000;
/** The page gets a turn this often. */
const BUSY_MS = 40;

/**
 * @param {HTMLElement} battle @param {Round} round @param {number} start in seconds on the round's clock
 * @param {Stock} stock @param {(share: number) => void} onProgress
 * @param {AbortSignal} signal which also clears the stage away, so it must come in the end
 * @returns {Promise<Film & {credits: string[]}>}
 */
export async function shoot(battle, round, start, { ratio, frameMs, isSteady }, onProgress, signal) {
  signal.throwIfAborted();
  const scenes = scenesFrom(round, start, frameMs);
  const everywhere = isSteady ? scenes.flatMap(subjectsOf) : null;
  const camera = new Camera();
  /** @param {Scene} scene */
  const aim = (scene) => camera.follow(scene.radius, everywhere ?? subjectsOf(scene), frameMs);
  camera.resize(FRAME);
  aim(scenes[0]);

  const stage = new Stage(battle, round, { width: SIDE, height: SIDE, ratio });
  signal.addEventListener("abort", () => stage.remove());
  await stage.prepare(scenes[0], camera);
  signal.throwIfAborted();
  const credits = creditsOf(stage.dressed.map((slot) => round.cast[slot]));
  const footer = paintFooter(credits, SIDE, ratio);
  const context = easel(SIDE * ratio, SIDE * ratio + footer.height, { alpha: false });
  for (const elapsedMs of [0, SETTLE_MS]) stage.draw(scenes[0], camera, elapsedMs);

  async function* frames() {
    let restedAt = performance.now();
    for (const [index, scene] of scenes.entries()) {
      signal.throwIfAborted();
      aim(scene);
      stage.draw(scene, camera, frameMs);
      stage.copyTo(context, !isSteady);
      context.drawImage(footer, 0, SIDE * ratio);
      yield index;
      if (performance.now() - restedAt < BUSY_MS) continue;
      onProgress(index / scenes.length);
      await rest();
      restedAt = performance.now();
    }
  }
  return { canvas: context.canvas, frameMs, frames: frames(), credits };
}

/** After the round's end, its last scene goes on. @param {Round} round @param {number} start @param {number} frameMs */
function scenesFrom({ rules, setup, log }, start, frameMs) {
  const playback = windTo(rules, setup, log, rules.COUNTDOWN_TICKS + start * rules.TICK_RATE);
  return Array.from({ length: Math.round((1000 * CLIP_SECONDS) / frameMs) }, () => {
    playback.advance(frameMs);
    return playback.scene;
  });
}

/** Those who are standing, and anyone who has only just fallen. @param {Scene} scene */
function subjectsOf({ fighters, tick }) {
  return fighters.filter(({ wounds: { outTick } }) => outTick === null || tick - outTick < 60);
}

/** A timer would wait a whole second in a hidden tab. */
function rest() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resume) => {
    port1.onmessage = () => resume(port1.close());
  });
}
