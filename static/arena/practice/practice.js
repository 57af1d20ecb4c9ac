/** The practice page: you, or up to four of you, against bots, in this browser alone. */

import { gettext } from "../../js/i18n.js";
import { offerClips } from "../clips/offer.js";
import { Controls } from "../controls/controls.js";
import { pageData, part, setData } from "../render/parts.js";
import { everyFrame, Playback } from "../render/playback.js";
import { hideRecap, showRecap } from "../render/recap.js";
import { Renderer } from "../render/renderer.js";
import { recording } from "../replay/tape.js";
import { loadRules } from "../rules/load.js";
import { enterDroppedPet } from "./dropped/entering.js";

/** @import {Setup} from "../rules/types.js" */
/** @import {Credited, Tape} from "../clips/types.js" */

const OWN_SLOT = 0;
const NOTICE_MS = 6000;

const rules = await loadRules(pageData("rules"));
const root = part(document, "battle");
const settings = /** @type {HTMLDialogElement} */ (part(document, "settings"));
const dialogs = [...document.querySelectorAll("dialog")];
/** @type {(Credited & Setup["fighters"][number])[]} */
const cast = pageData("cast");
/** @type {string[]} */
const arenas = pageData("arenas");
/** @type {string[]} */
const problems = pageData("problems");
const dropped = await enterDroppedPet(problems);
const people = cast.filter(({ bot }) => !bot).length;
const ownSlot = people > 1 ? null : OWN_SLOT;
Object.assign(
  cast[OWN_SLOT],
  dropped && { ...dropped, credit: null },
  { handle: cast[OWN_SLOT].handle },
  pageData("is-even") && { stats: cast[OWN_SLOT].stats },
);
const inputs = new Uint8Array(cast.length);
const renderer = new Renderer(root, { rules, cast, ownSlot });
/** An arena's name, "random", or null for the plain ring first and random ones after it. @type {string | null} */
const chosenArena = pageData("arena");
/** @type {Tape} */
let tape;
let playback = newRound(chosenArena ?? arenas[0]);
let isRecapped = false;
// Waiting for the page, or for a dropped pet to be read, counts as the countdown, all but its last second.
const waited = dropped ? Infinity : Math.floor(performance.now() / 1000);
playback.skipTo(Math.min(waited * rules.TICK_RATE, rules.COUNTDOWN_TICKS - rules.TICK_RATE));

/** @param {string} arena @param {string} [last] a random arena is never the same twice running */
function newRound(arena, last) {
  const [seed, luck] = crypto.getRandomValues(new Uint32Array(2));
  const others = arenas.filter((name) => name !== last);
  const chosen = arena === "random" ? others[luck % others.length] : arena;
  tape = { rules: pageData("rules"), setup: { seed, map: chosen, fighters: cast }, log: [], cast };
  return new Playback(rules, tape.setup, recording(inputs, tape.log));
}

function skipToResult() {
  playback.skipTo(Infinity);
  renderer.cut();
}

function recap() {
  const { outcome, scene } = playback;
  const hasWon = outcome.winners.some((slot) => slot < people);
  for (const element of root.querySelectorAll("[data-after-win]")) element.toggleAttribute("hidden", !hasWon);
  const note = hasWon
    ? null
    : gettext("Guard stops an attack, a dash smashes a guard, and a dazed pet takes extra damage.");
  showRecap(root, { cast, outcome, ownSlot, scene, note });
  isRecapped = true;
}

renderer.notice(problems.join(" "));
setTimeout(() => renderer.notice(null), NOTICE_MS);

if (people > 1) (await import("./sharing.js")).shareControls(root, rules.BUTTONS, inputs);
else new Controls(root, rules.BUTTONS, (bits) => inputs.set([bits], OWN_SLOT));

part(root, "rematch").addEventListener("click", () => {
  hideRecap(root);
  renderer.cut();
  playback = newRound(chosenArena ?? "random", playback.scene.map);
  isRecapped = false;
});

offerClips(root, () => tape);
part(root, "skip-round").addEventListener("click", skipToResult);
addEventListener("keydown", ({ key, target }) => {
  if (key === "Enter" && target === document.body && root.dataset.maySkip === "true") skipToResult();
});

for (const button of document.querySelectorAll("[data-open-settings]")) {
  button.addEventListener("click", () => settings.showModal());
}

everyFrame((elapsedMs) => {
  if (!dialogs.some(({ open }) => open)) playback.advance(elapsedMs);
  const { scene } = playback;
  renderer.draw(scene);
  setData(
    root,
    "maySkip",
    !scene.over && scene.fighters.slice(0, people).every(({ health }) => health === 0),
  );
  if (scene.over && !isRecapped && !renderer.isReplaying) recap();
});
