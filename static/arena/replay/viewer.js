/** The replay page: plays a stored round through the rules that it was fought under. */

import { loadRules } from "../rules/load.js";
import { clock, pageData, part, setData, setText } from "../stage/parts.js";
import { everyFrame } from "../stage/playback.js";
import { hideRecap, showRecap } from "../stage/recap.js";
import { Stage } from "../stage/stage.js";
import { windTo } from "./tape.js";

/** @import {Setup} from "../rules/types.js" */
/** @import {CastMember} from "../stage/types.js" */

const SKIP_SECONDS = 5;

/** @type {{rules: number, setup: Setup, cast: CastMember[], log: number[][], points: number[] | null, fouls?: string[]}} */
const { rules: version, setup, cast, log, points, fouls } = pageData("replay");
const rules = await loadRules(version);
const outcome = rules.outcome(rules.replay(setup, log));

const root = part(document, "battle");
const stage = new Stage(root, { rules, cast, ownSlot: null });
const toggle = part(root, "toggle");
const elapsed = part(root, "elapsed");
const slider = /** @type {HTMLInputElement} */ (part(root, "seek"));
const speed = /** @type {HTMLSelectElement} */ (part(root, "speed"));
let playback = windTo(rules, setup, log, 0);
let isPlaying = true;
let isScrubbing = false;
let isRecapped = false;

/** @param {number} tick */
const timeAt = (tick) => clock((tick - rules.COUNTDOWN_TICKS) / rules.TICK_RATE);

/** @param {number} tick */
function seek(tick) {
  playback = windTo(rules, setup, log, tick);
  isRecapped = false;
  hideRecap(root);
  stage.cut();
}

/** @param {boolean} playing */
function setPlaying(playing) {
  if (playing && playback.scene.over) seek(0);
  isPlaying = playing;
  toggle.setAttribute("aria-label", playing ? "Pause" : "Play");
  setData(root, "paused", !playing);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const target = /** @type {Element} */ (event.target);
  if (event.altKey || event.ctrlKey || event.metaKey || target === speed) return;
  const skip = { ArrowLeft: -SKIP_SECONDS, ArrowRight: SKIP_SECONDS }[event.code];
  if (skip) seek(playback.scene.tick + skip * rules.TICK_RATE);
  else if (event.code === "Space" && !target.closest("button")) setPlaying(!isPlaying);
  else return;
  event.preventDefault();
}

slider.max = String(outcome.ticks);
slider.addEventListener("input", () => seek(slider.valueAsNumber));
slider.addEventListener("pointerdown", () => {
  isScrubbing = true;
});
for (const type of ["pointerup", "pointercancel"]) {
  addEventListener(type, () => {
    isScrubbing = false;
  });
}
toggle.addEventListener("click", () => setPlaying(!isPlaying));
part(root, "again").addEventListener("click", () => setPlaying(true));
addEventListener("keydown", onKey);

everyFrame((elapsedMs) => {
  if (isPlaying && !isScrubbing) playback.advance(elapsedMs, Number(speed.value));
  const { scene } = playback;
  stage.draw(scene);
  slider.valueAsNumber = scene.tick;
  slider.setAttribute("aria-valuetext", timeAt(scene.tick));
  setText(elapsed, `${timeAt(scene.tick)} / ${timeAt(outcome.ticks)}`);
  if (!scene.over || isScrubbing || isRecapped || stage.isReplaying) return;
  setPlaying(false);
  showRecap(root, { cast, outcome, ownSlot: null, scene, points, note: fouls?.join(" ") });
  isRecapped = true;
});
