/** The practice page: you against bots, in this browser alone. */

import { Controls } from "../controls/controls.js";
import { loadRules } from "../rules/load.js";
import { pageData, part } from "../stage/parts.js";
import { everyFrame, Playback } from "../stage/playback.js";
import { hideRecap, showRecap } from "../stage/recap.js";
import { Stage } from "../stage/stage.js";

/** @import {Setup} from "../rules/types.js" */
/** @import {CastMember} from "../stage/types.js" */

const OWN_SLOT = 0;
/** Nobody wants to watch bots finish a round that they have lost, so it is played out at once after this. */
const TICKS_AFTER_FALLING = 80;
const NOTICE_MS = 6000;

const rules = await loadRules(pageData("rules"));
const root = part(document, "battle");
const settings = /** @type {HTMLDialogElement} */ (part(document, "settings"));
/** @type {(CastMember & Setup["fighters"][number])[]} */
const cast = pageData("cast");
const inputs = new Uint8Array(cast.length);
const stage = new Stage(root, { rules, cast, ownSlot: OWN_SLOT });
let playback = newRound();
let isRecapped = false;

function newRound() {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  return new Playback(rules, { seed, fighters: cast }, () => inputs);
}

function recap() {
  const { outcome } = playback;
  const hasWon = outcome.winners.includes(OWN_SLOT);
  for (const element of root.querySelectorAll("[data-after-win]")) element.toggleAttribute("hidden", !hasWon);
  const note = hasWon
    ? null
    : "Guard stops an attack, a dash smashes a guard, and a dazed pet takes extra damage.";
  showRecap(root, { cast, outcome, ownSlot: OWN_SLOT, note });
  isRecapped = true;
}

stage.notice(pageData("problems").join(" "));
setTimeout(() => stage.notice(null), NOTICE_MS);

new Controls(root, rules.BUTTONS, (bits) => {
  inputs[OWN_SLOT] = bits;
});

part(root, "rematch").addEventListener("click", () => {
  hideRecap(root);
  stage.cut();
  playback = newRound();
  isRecapped = false;
});

for (const button of document.querySelectorAll("[data-open-settings]")) {
  button.addEventListener("click", () => settings.showModal());
}

everyFrame((elapsedMs) => {
  if (!settings.open) playback.advance(elapsedMs);
  let { scene } = playback;
  const { outTick } = scene.fighters[OWN_SLOT].wounds;
  if (!scene.over && outTick !== null && scene.tick > outTick + TICKS_AFTER_FALLING) {
    playback.skipTo(Infinity);
    stage.cut();
    scene = playback.scene;
  }
  stage.draw(scene);
  if (scene.over && !isRecapped) recap();
});
