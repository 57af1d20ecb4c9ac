/** The goals in the corner of the fight, and how each is going. */

import { gettext } from "../../js/i18n.js";
import { part, setData, setText } from "../render/parts.js";

/** @import {Rules, Scene} from "../rules/types.js" */

/** @param {number} value */
const percent = (value) => `${value}%`;
/** @param {number} seconds */
const time = (seconds) => gettext("%(seconds)s s", { seconds });
/** @type {Record<string, ((value: number) => string) | undefined>} */
const UNITS = { health: percent, allyHealth: percent, seconds: time };

/** @param {HTMLElement} root @param {Rules} rules @param {import("./types.js").Fight["goals"]} goals @param {Scene} scene */
export function drawTracker(root, { TICK_RATE, COUNTDOWN_TICKS }, goals, { trial, tick }) {
  if (!trial) return;
  const [aim, ...rows] = part(root, "tracker").querySelectorAll("li");
  const left = Math.ceil(((trial.endsAt ?? 0) - Math.max(tick, COUNTDOWN_TICKS)) / TICK_RATE);
  setText(part(aim, "count"), trial.endsAt ? time(Math.max(0, left)) : "");
  for (const [index, { value, isMet }] of trial.goals.entries()) {
    const { measure, least, most } = goals[index];
    const unit = UNITS[measure];
    const count = `${Math.min(value, least ?? value)}/${least ?? most}`;
    setText(part(rows[index], "count"), unit ? unit(value) : most === 0 ? "" : count);
    setData(part(rows[index], "earned"), "earned", isMet);
    setData(rows[index], "missed", most !== undefined && !isMet);
  }
}
