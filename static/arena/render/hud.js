/** What is written over the ring: the clock, who is standing, the countdown, the hint and your own panel. */

import { ngettext, pgettext } from "../../js/i18n.js";
import { alarmFor, hintFor } from "./hints.js";
import { OwnPanel } from "./own-panel.js";
import { clock, part, setData, setMarkup, setText } from "./parts.js";
import { teamBadge } from "./teams.js";

/** @import {Rules, Scene} from "../rules/types.js" */
/** @import {CastMember} from "./types.js" */

/** It is read, not watched, so it need not change more often. Each change makes the browser paint. */
const EVERY_TICKS = 6;

export class Hud {
  #drawn = "";

  /** @param {HTMLElement} root @param {Rules} rules @param {CastMember[]} cast @param {number | null} ownSlot */
  constructor(root, rules, cast, ownSlot) {
    this.root = root;
    this.rules = rules;
    this.ownSlot = ownSlot;
    this.time = part(root, "clock");
    this.standing = part(root, "standing");
    this.call = part(root, "call");
    this.hint = part(root, "hint");
    this.panel = ownSlot === null ? null : new OwnPanel(root, cast[ownSlot]);
    part(root, "own-panel").hidden = ownSlot === null;
  }

  /** @param {Scene} scene @returns {string | null} the big call, if it is new */
  draw(scene) {
    const own = this.ownSlot === null ? null : scene.fighters[this.ownSlot];
    const { COUNTDOWN_TICKS, TICK_RATE } = this.rules;
    const moment = `${Math.floor(scene.tick / EVERY_TICKS)} ${scene.over} ${own?.health} ${own?.canSpecial}`;
    if (moment === this.#drawn) return null;
    this.#drawn = moment;
    setText(this.time, clock((scene.tick - COUNTDOWN_TICKS) / TICK_RATE));
    setData(this.root, "solo", Boolean(scene.trial));
    drawStanding(this.standing, scene);
    setData(this.root, "phase", scene.over ? "over" : scene.tick < COUNTDOWN_TICKS ? "countdown" : "fight");
    const alarm = alarmFor(scene, own);
    setData(this.root, "danger", alarm !== null);
    setText(this.hint, alarm ?? hintFor(scene, this.rules, this.ownSlot));
    if (own) this.panel?.draw(own);
    const call = this.#callFor(scene);
    if (call === this.call.textContent) return null;
    // A new element restarts the animation.
    this.call.replaceChildren(Object.assign(document.createElement("span"), { textContent: call }));
    return call;
  }

  clear() {
    this.#drawn = "";
    for (const element of [this.call, this.hint]) element.replaceChildren();
  }

  /** @param {Scene} scene */
  #callFor(scene) {
    const { COUNTDOWN_TICKS, TICK_RATE } = this.rules;
    if (scene.over && scene.trial?.endsAt && scene.tick >= scene.trial.endsAt)
      return pgettext("the big call", "Time!");
    if (scene.over)
      return scene.fighters.some(({ health }) => health > 0)
        ? pgettext("the big call", "K.O.!")
        : pgettext("the big call", "Draw!");
    if (scene.tick < COUNTDOWN_TICKS) return String(Math.ceil((COUNTDOWN_TICKS - scene.tick) / TICK_RATE));
    return scene.tick < COUNTDOWN_TICKS + 0.6 * TICK_RATE ? pgettext("the big call", "Fight!") : "";
  }
}

/** How many are left, on each team if there are teams. @param {HTMLElement} element @param {Scene} scene */
function drawStanding(element, { fighters, trial }) {
  const left = fighters.filter(({ health }) => health > 0);
  const teams = trial ? [] : [...new Set(fighters.flatMap(({ team }) => team ?? []))].sort();
  const counts = teams.map(
    (team) => `<span>${teamBadge(team)}${left.filter((each) => each.team === team).length}</span>`,
  );
  setMarkup(element, counts.join(""), String);
  if (teams.length === 0) setText(element, ngettext("%(count)s standing", "%(count)s standing", left.length));
}
