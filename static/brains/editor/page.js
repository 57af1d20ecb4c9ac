/** The editor's page. Each change is saved as a draft, and fought in the sandbox. */

import { pageData, part, reducedMotion, setText } from "../../arena/render/parts.js";
import { loadRules } from "../../arena/rules/load.js";
import { gettext, pgettext } from "../../js/i18n.js";
import { inBrowser } from "../../js/storage.js";
import { RemoteSandbox } from "../sandbox/remote.js";
import { Code } from "./code.js";
import { translated } from "./faults.js";
import { Fight } from "./fight.js";

const FIGHTS_AFTER_MS = 700;
/** Only a brain that the server would stop too takes this long. */
const LONGEST_MS = 15_000;

const data = pageData("editor");
const rules = await loadRules(data.rules);
const form = /** @type {HTMLFormElement} */ (part(document, "editor"));
const field = (/** @type {string} */ name) =>
  /** @type {HTMLSelectElement} */ (form.elements.namedItem(name));
const source = /** @type {HTMLTextAreaElement} */ (form.elements.namedItem("source"));
const [original, draftKey] = [source.value, `codexarena.brain.${form.dataset.editor}`];
const fight = new Fight(part(form, "fight"), rules);
/** @type {RemoteSandbox | null} */
let sandbox = null;
let [timer, seed, isBusy] = [0, 1, false];

/** @param {string} text */
function changed(text) {
  source.value = text;
  if (text === original) inBrowser.remove(draftKey);
  else inBrowser.set(draftKey, text);
  part(form, "draft").hidden = text === original;
  clearTimeout(timer);
  timer = setTimeout(run, FIGHTS_AFTER_MS);
}

/** @param {string} text @param {"win" | "loss" | "error" | "busy"} state */
function tell(text, state) {
  setText(part(form, "verdict"), text);
  part(form, "verdict").dataset.verdict = state;
}

function arrange() {
  const against = field("against").value;
  const boss = data.bosses[against];
  const own = data.pets[field("pet")?.selectedOptions[0]?.dataset.slug ?? data.own];
  const rival = data.pets[(boss ?? data.bosses.blocker).pet];
  const fighters = [
    { stats: data.stats, bot: 0, move: own.move },
    { stats: data.stats, bot: data.bots[against] ?? 0, move: boss?.move ?? own.move },
  ];
  return {
    setup: { seed: Math.imul(seed, 0x9e3779b1) >>> 0, map: field("arena").value, fighters },
    sources: [source.value, boss?.source ?? null],
    cast: [{ ...own, handle: pgettext("brain in the editor", "Yours"), bot: 0 }, rival],
  };
}

async function run() {
  if (isBusy) sandbox?.end();
  if (isBusy || !sandbox) sandbox = new RemoteSandbox(String(form.dataset.sandbox));
  const [own, { setup, sources, cast }] = [sandbox, arrange()];
  let limit = 0;
  isBusy = true;
  tell(gettext("Fighting…"), "busy");
  try {
    await own.ask({ type: "ready" });
    limit = setTimeout(() => own.end(gettext("It did too much work, and was stopped.")), LONGEST_MS);
    const played = await own.ask({ type: "play", version: data.rules, setup, sources });
    if (played.loaded) fight.show(setup, played.log, cast);
    report(played);
  } catch (error) {
    if (own !== sandbox) return; // A newer fight has taken its place.
    tell(translated(/** @type {Error} */ (error).message), "error");
    sandbox = null;
  } finally {
    clearTimeout(limit);
  }
  isBusy = false;
}

/** @param {ReturnType<import("../duel.js").Duel["result"]> & {printed: string}} played */
function report({ outcome, stories: [own, rival], printed }) {
  const faults = own.faults.slice(0, 1).map(({ line, message }) => ({ line, message: translated(message) }));
  const [fault] = faults;
  code.mark(faults);
  setText(part(form, "console"), printed);
  part(form, "console").hidden = !printed;
  if (fault) tell(fault.line ? gettext("Line %(line)s: %(message)s", fault) : fault.message, "error");
  else if (outcome.winner === 0)
    tell(gettext("Your brain wins, with %(health)s health left.", { health: own.health }), "win");
  else if (outcome.winner === null) tell(gettext("This one is a draw."), "loss");
  else
    tell(gettext("Your brain loses. Its foe has %(health)s health left.", { health: rival.health }), "loss");
}

/** @param {boolean} isPaused */
function pause(isPaused) {
  fight.isPaused = isPaused;
  setText(part(form, "pause"), isPaused ? pgettext("playback", "Play") : gettext("Pause"));
}

source.hidden = true;
part(form, "code").hidden = false;
const code = new Code(part(form, "code"), original, changed);
const draft = inBrowser.get(draftKey);
if (draft !== null && draft !== original) code.replace(draft);
else run();
pause(reducedMotion.matches);

for (const name of ["against", "arena", "pet"]) field(name)?.addEventListener("change", run);
field("speed").addEventListener("change", () => {
  fight.speed = Number(field("speed").value);
});
part(form, "pause").addEventListener("click", () => pause(!fight.isPaused));
part(form, "discard").addEventListener("click", () => code.replace(original));
part(form, "again").addEventListener("click", () => {
  seed++;
  run();
});
