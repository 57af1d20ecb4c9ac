/** The replay page: plays a stored round through the rules that it was fought under. */

import { copyText } from "../../js/clipboard.js";
import { gettext, number, pgettext } from "../../js/i18n.js";
import { offerClips } from "../clips/offer.js";
import { clock, pageData, part, setData, setText } from "../render/parts.js";
import { everyFrame } from "../render/playback.js";
import { hideRecap, showRecap } from "../render/recap.js";
import { Renderer } from "../render/renderer.js";
import { loadRules } from "../rules/load.js";
import { findKnockouts, markOf } from "./knockouts.js";
import { linkTo, momentIn } from "./moment.js";
import { windTo } from "./tape.js";

/** @import {Setup} from "../rules/types.js" */
/** @import {Rating} from "../render/rating.js" */
/** @import {CastMember} from "../render/types.js" */

const SKIP_SECONDS = 5;
/** A jump to a knockout lands this long before it, to show how it came about. */
const LEAD_SECONDS = 2;
const NOTICE_MS = 4000;

/** @type {{id: string, rules: number, setup: Setup, cast: CastMember[], log: number[][], outcome: {winners: number[]}, points: number[] | null, ratings?: (Rating | null)[] | null, fouls?: string[]}} */
const { id, rules: version, setup, cast, log, outcome: verdict, points, ratings, fouls } = pageData("replay");
const rules = await loadRules(version);
// The referee also bars a host that lied, and under version 2 a fallen teammate who left.
const outcome = { ...rules.outcome(rules.replay(setup, log)), winners: verdict.winners };
const knockouts = findKnockouts(rules, setup, log, cast);

const root = part(document, "battle");
const renderer = new Renderer(root, { rules, cast, ownSlot: null });
const toggle = part(root, "toggle");
const elapsed = part(root, "elapsed");
const slider = /** @type {HTMLInputElement} */ (part(root, "seek"));
const speed = /** @type {HTMLSelectElement} */ (part(root, "speed"));
// By its id, because a pet may have been taken down since the page was loaded.
const clipDialog = offerClips(root, () => id);
let playback = windTo(rules, setup, log, 0);
let isPlaying = true;
let isScrubbing = false;
let isRecapped = false;
let noticeTimer = 0;

/** @param {number} tick */
const secondsAt = (tick) => (tick - rules.COUNTDOWN_TICKS) / rules.TICK_RATE;
/** @param {number} tick */
const timeAt = (tick) => clock(secondsAt(tick));
/** @param {{tick: number}} knockout */
const leadUpTo = ({ tick }) => Math.max(0, tick - LEAD_SECONDS * rules.TICK_RATE);

/** The stars and the score, if this was a run that was won. */
function runResult() {
  const { stars = [], score = 0 } = outcome.trial ?? {};
  const drawn = stars.map((isEarned) => (isEarned ? "★" : "☆")).join("");
  const values = { stars: drawn, score: number(score), seconds: number(secondsAt(outcome.ticks), 1) };
  return stars[0] ? gettext("%(stars)s %(score)s in %(seconds)s s", values) : "";
}

/** @param {string} text */
function tell(text) {
  renderer.notice(text);
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => renderer.notice(null), NOTICE_MS);
}

/** @param {number} tick */
function seek(tick) {
  playback = windTo(rules, setup, log, tick);
  isRecapped = false;
  hideRecap(root);
  renderer.cut();
}

/** @param {boolean} playing */
function setPlaying(playing) {
  if (playing && playback.scene.over) seek(0);
  isPlaying = playing;
  toggle.setAttribute("aria-label", playing ? pgettext("playback", "Pause") : pgettext("playback", "Play"));
  setData(root, "paused", !playing);
}

/** @param {import("./knockouts.js").Knockout} knockout */
function showKnockout(knockout) {
  const hadEnded = playback.scene.over;
  seek(leadUpTo(knockout));
  if (hadEnded) setPlaying(true);
  tell(`${timeAt(knockout.tick)} ${knockout.text}`);
}

/** After the last one, it goes back to the first. */
function showNextKnockout() {
  const next = knockouts.find((each) => leadUpTo(each) > playback.scene.tick) ?? knockouts[0];
  if (next) showKnockout(next);
}

async function copyMoment() {
  const { tick } = playback.scene;
  const link = linkTo(location.href, secondsAt(tick));
  history.replaceState(null, "", link);
  if (await copyText(link)) tell(gettext("Copied a link to %(time)s.", { time: timeAt(tick) }));
  else tell(gettext("Copy the link from the address bar."));
}

function startAtLinkedMoment() {
  const seconds = momentIn(location.href);
  if (seconds === null) return;
  const tick = rules.COUNTDOWN_TICKS + Math.round(seconds * rules.TICK_RATE);
  if (tick <= outcome.ticks) seek(tick);
  else if (Number.isNaN(tick)) tell(gettext("The link’s time is not like 42 or 0:42, so this is the start."));
  else {
    const time = timeAt(outcome.ticks);
    tell(gettext("The round ended at %(time)s, before the link’s time, so this is the start.", { time }));
  }
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const target = /** @type {Element} */ (event.target);
  if (event.altKey || event.ctrlKey || event.metaKey || target === speed || clipDialog.open) return;
  const skip = { ArrowLeft: -SKIP_SECONDS, ArrowRight: SKIP_SECONDS }[event.code];
  if (skip) seek(playback.scene.tick + skip * rules.TICK_RATE);
  else if (event.code === "KeyK") showNextKnockout();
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
part(root, "next-knockout").addEventListener("click", showNextKnockout);
part(root, "next-knockout").toggleAttribute("disabled", knockouts.length === 0);
part(root, "copy-moment").addEventListener("click", copyMoment);
addEventListener("keydown", onKey);
for (const knockout of knockouts) {
  const mark = markOf(knockout, outcome.ticks, timeAt(knockout.tick));
  mark.addEventListener("click", () => showKnockout(knockout));
  part(root, "marks").append(mark);
}
startAtLinkedMoment();

everyFrame((elapsedMs) => {
  if (clipDialog.open) return;
  if (isPlaying && !isScrubbing) playback.advance(elapsedMs, Number(speed.value));
  const { scene } = playback;
  renderer.draw(scene);
  slider.valueAsNumber = scene.tick;
  slider.setAttribute("aria-valuetext", timeAt(scene.tick));
  setText(elapsed, `${timeAt(scene.tick)} / ${timeAt(outcome.ticks)}`);
  if (!scene.over || isScrubbing || isRecapped || renderer.isReplaying) return;
  setPlaying(false);
  showRecap(root, {
    cast,
    outcome,
    ownSlot: null,
    scene,
    points,
    ratings,
    note: fouls?.join(" ") || runResult(),
  });
  isRecapped = true;
});
