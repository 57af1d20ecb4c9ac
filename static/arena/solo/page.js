/** The page of a gauntlet stage or a daily challenge: its briefing, and then one run after another. */

import { announceChange } from "../../js/fresh.js";
import { offerClips } from "../clips/offer.js";
import { Controls } from "../controls/controls.js";
import { Simulator } from "../net/simulator.js";
import { pageData, part, setText } from "../render/parts.js";
import { everyFrame } from "../render/playback.js";
import { hideRecap } from "../render/recap.js";
import { Renderer } from "../render/renderer.js";
import { Picker } from "../room/picker.js";
import { loadRules } from "../rules/load.js";
import { LocalRun } from "./local-run.js";
import { RecordedRun } from "./recorded-run.js";
import { showRunRecap } from "./run-recap.js";
import { shareText } from "./share-text.js";
import { StageRun } from "./stage-run.js";
import { drawTracker } from "./tracker.js";

/** @import {CastMember, Fight, Listener, Result, Run} from "./types.js" */

/** @type {Fight} */
const fight = pageData("fight");
const rules = await loadRules(fight.rules);
const root = part(document, "battle");
const startButton = part(document, "start");
const problem = part(document, "problem");
const picker = document.querySelector("[data-picker]");

/** @type {Run | null} */
let run = null;
const simulator =
  fight.socket && new Simulator(String(root.dataset.worker), fight.rules, (now) => run?.beat(now));
let isStarting = false;
/** What is on screen, from the moment that a run's cast is known. */
let shown = /** @type {{renderer: Renderer, controls: Controls, cast: CastMember[]} | null} */ (null);
/** @type {{result: Result | null, failure: string, isShown: boolean}} */
let verdict = { result: null, failure: "", isShown: false };

/** @type {Listener} */
const listener = {
  started(cast) {
    isStarting = false;
    clearBattle();
    part(document, "fight").hidden = false;
    const renderer = new Renderer(root, { rules, cast, ownSlot: 0 });
    shown = { renderer, cast, controls: new Controls(root, rules.BUTTONS, (bits) => run?.press(bits)) };
    // Space is the attack, and would otherwise press whichever button began the run.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  },
  judged(result) {
    announceChange();
    markEarned(result.stars);
    verdict = { result, failure: "", isShown: false };
    if (!run?.outcome) backToBriefing(result.note ?? "");
  },
  failed(reason, status) {
    verdict = { result: null, failure: reason, isShown: false };
    if (!run?.outcome) backToBriefing(reason, status);
  },
};

function start() {
  if (isStarting) return;
  isStarting = true;
  run?.stop();
  // The recap's links add a query to this address. If it had that already, they would scroll and not load.
  history.replaceState(null, "", location.pathname);
  verdict = { result: null, failure: "", isShown: false };
  problem.hidden = true;
  startButton.toggleAttribute("disabled", true);
  const pet = picker ? /** @type {HTMLInputElement} */ (part(picker, "picked")).value : "";
  if (fight.start) run = new StageRun(rules, fight, Number(pet) || null, listener);
  else if (simulator) run = new RecordedRun(rules, fight, simulator, listener);
  else run = new LocalRun(rules, fight, listener);
}

/** The briefing stays behind the battle, and shows again if a later run fails. @param {boolean[]} stars */
function markEarned(stars) {
  for (const [index, star] of document.querySelectorAll(".briefing .solo-star").entries()) {
    if (stars[index] && (fight.start || fight.socket)) star.setAttribute("data-earned", "true");
  }
}

function clearBattle() {
  hideRecap(root);
  shown?.controls.destroy();
  shown?.renderer.destroy();
  shown = null;
}

/** @param {string} reason @param {number} [status] of the refusal, which picks the link that helps */
function backToBriefing(reason, status) {
  isStarting = false;
  clearBattle();
  part(document, "fight").hidden = true;
  setText(part(problem, "problem-text"), reason);
  for (const link of problem.querySelectorAll("a")) link.hidden = link.dataset.helpsWith !== String(status);
  problem.hidden = false;
  startButton.toggleAttribute("disabled", false);
  startButton.focus();
}

if (picker instanceof HTMLElement) new Picker(picker);
const bestText = document.getElementById("best-text");
if (bestText && fight.daily && fight.best)
  setText(bestText, shareText(fight.daily, fight.best, location.origin));
for (const button of [startButton, part(root, "again"), part(root, "restart")])
  button.addEventListener("click", start);
startButton.toggleAttribute("disabled", false);
offerClips(root, () => verdict.result?.roundId);

everyFrame((elapsedMs) => {
  const scene = shown && run?.scene(performance.now(), elapsedMs);
  if (!shown || !scene) return;
  shown.renderer.draw(scene);
  part(root, "restart").toggleAttribute("disabled", scene.over);
  drawTracker(root, rules, fight.goals, scene);
  if (!scene.over || !run?.outcome || verdict.isShown || shown.renderer.isReplaying) return;
  verdict.isShown = true;
  showRunRecap(root, fight, { cast: shown.cast, outcome: run.outcome, scene, ...verdict });
});
