/** The page at /lesson. It starts at once, and runs in this browser alone. */

import { gettext } from "../../js/i18n.js";
import { Controls } from "../controls/controls.js";
import { pageData, part, setText } from "../render/parts.js";
import { everyFrame } from "../render/playback.js";
import { showRecap } from "../render/recap.js";
import { Renderer } from "../render/renderer.js";
import { loadRules } from "../rules/load.js";
import { Lesson, PLAYER } from "./lesson.js";
import { noteFinished } from "./offer.js";
import { drawPrompt } from "./prompts.js";

/** @type {Pick<import("../solo/types.js").Fight, "rules" | "setup" | "cast">} */
const { rules: version, setup, cast } = pageData("fight");
const rules = await loadRules(version);
const root = part(document, "battle");
const lesson = new Lesson(rules, setup);
const renderer = new Renderer(root, { rules, cast, ownSlot: PLAYER });
let isRecapped = false;

new Controls(root, rules.BUTTONS, (bits) => lesson.press(bits));
// The first prompt has to name the right control before any of them has been used.
addEventListener("gamepadconnected", ({ gamepad }) => {
  if (gamepad.mapping === "standard") root.dataset.device = "gamepad";
});

/** @param {import("../rules/types.js").Scene} scene */
function recap(scene) {
  isRecapped = true;
  noteFinished();
  const note = gettext("You know every button now. Your next rivals will use them too.");
  showRecap(root, { cast, outcome: lesson.outcome, ownSlot: PLAYER, scene, note });
  setText(part(root, "recap-title"), gettext("Your first win!"));
}

everyFrame((elapsedMs) => {
  lesson.advance(elapsedMs);
  const { scene } = lesson;
  renderer.draw(scene);
  drawPrompt(root, lesson);
  if (scene.over && !isRecapped && !renderer.isReplaying) recap(scene);
});
