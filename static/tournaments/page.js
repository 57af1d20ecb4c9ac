/** A tournament's page. The server sends each part that changes as HTML, and this adds what is the reader's own. */

import { stayAwake } from "../arena/render/awake.js";
import { part } from "../arena/render/parts.js";
import { wakeOnGesture } from "../arena/render/sound.js";
import { ControllerSwitch } from "../arena/room/controller-switch.js";
import { Picker } from "../arena/room/picker.js";
import { ChatPanel } from "../chat/panel.js";
import { gettext } from "../js/i18n.js";
import { answerCall, showStanding } from "./call.js";
import { Follower } from "./follow.js";
import { showTimes } from "./times.js";

/** @import {Standing} from "./follow.js" */

const root = part(document, "tournament");
/** @type {number | null} */
let ownEntry = null;

const follower = new Follower(root.dataset.tournament ?? "", {
  message(message) {
    if (message.type === "parts") showParts(message.parts);
    else if (message.type === "standing") showOwn(message);
    else if (message.type.startsWith("chat")) chat.receive(message);
  },
  online: (isOnline) => part(root, "offline").toggleAttribute("hidden", isOnline),
  gone: () => location.assign(root.dataset.tournament ?? ""),
});
const chat = new ChatPanel(part(root, "chat"), (line) => follower.send(line));
if (root.querySelector("[data-chat-is=off]")) chat.setClosed(gettext("The organiser has turned chat off."));

/** @param {Record<string, string>} parts by id */
function showParts(parts) {
  const { activeElement } = document;
  const scrolled = root.querySelector(".bracket")?.scrollLeft ?? 0;
  for (const [id, html] of Object.entries(parts)) {
    const element = document.getElementById(id);
    if (element) element.outerHTML = html;
  }
  root.querySelector(".bracket")?.scrollTo({ left: scrolled });
  if (activeElement && !activeElement.isConnected) {
    const twins = [...root.querySelectorAll("a, button")].filter((each) => each.isEqualNode(activeElement));
    /** @type {HTMLElement | undefined} */ (twins[0])?.focus({ preventScroll: true });
  }
  if (parts.entrants) listReportable();
  markOwn();
  showTimes();
}

/** @param {Standing} standing */
function showOwn(standing) {
  // They entered or withdrew in another tab, or the organiser edited it. The live parts show neither.
  const isOutdated =
    String(standing.entry ?? "") !== root.dataset.entryShown || standing.edits !== Number(root.dataset.edits);
  if (isOutdated) return location.replace(root.dataset.tournament ?? "");
  ownEntry = standing.entry;
  part(root, "keep-trophy").hidden = !standing.isVisitorChampion;
  Object.assign(root.dataset, { status: standing.status, state: standing.state });
  showStanding(standing);
  for (const form of root.querySelectorAll("[data-takes-entries]"))
    form.toggleAttribute("hidden", !standing.takesEntries);
  part(root, "watch-next").hidden = !standing.canWatch || standing.room !== null;
  answerCall(standing, standing.leaveAfter.page);
  markOwn();
}

function markOwn() {
  for (const line of root.querySelectorAll(`[data-entry="${ownEntry}"]`))
    line.setAttribute("data-is-you", "");
}

function listReportable() {
  const menu = /** @type {HTMLSelectElement} */ (part(root, "reportable"));
  const listed = new Set([...menu.options].map(({ value }) => value));
  for (const line of root.querySelectorAll(".entrants [data-entry]")) {
    const id = line.getAttribute("data-entry") ?? "";
    if (!listed.has(id)) menu.add(new Option(part(line, "name").textContent ?? "", id));
  }
}

root.addEventListener("click", ({ target }) => {
  const warning = root.dataset.status !== "open" && root.querySelector("[data-trophy-warning]")?.textContent;
  if (warning && target instanceof HTMLElement && target.matches("[data-for-organiser]:not([data-warns])")) {
    Object.assign(target.dataset, { confirm: `${target.dataset.confirm} ${warning}`, warns: "" });
  }
});

const edit = root.querySelector("[data-edit]");
edit?.addEventListener("click", () => {
  edit.setAttribute("aria-pressed", String(root.toggleAttribute("data-is-editing")));
});

const picker = root.querySelector("[data-picker]");
if (picker instanceof HTMLElement)
  new Picker(picker).allowBorrowing(part(root, "pet-form").dataset.petForm === "any");
new ControllerSwitch();
wakeOnGesture();
stayAwake();
