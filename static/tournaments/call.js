/** Brings a player to their match: with a sound and the tab's title, and then by taking them there. */

import { Call } from "../js/call.js";
import { gettext } from "../js/i18n.js";
import { inTab } from "../js/storage.js";

/** @import {Standing} from "./follow.js" */

const TITLE = gettext("Your match is ready!");
const VISITED = "codexarena.match";
const call = new Call();

let destination = "";
let timer = 0;
let isDue = false;

/** Fills in the parts that the tournament's page and its rooms share. @param {Standing} standing */
export function showStanding(standing) {
  const room = standing.room === location.pathname ? null : standing.room;
  for (const text of document.querySelectorAll("[data-standing-text]")) {
    text.textContent = standing.room && !room ? "" : standing.text;
  }
  for (const link of document.querySelectorAll("[data-go]")) {
    link.toggleAttribute("hidden", !room);
    link.setAttribute("href", room ?? "");
  }
  call.setTitle(room ? TITLE : "");
}

/**
 * Go to the room that waits, if one does. Somebody who has been there and came away is not pulled back.
 * @param {Standing} standing @param {number} seconds
 */
export function answerCall({ room }, seconds) {
  if (room === location.pathname) inTab.set(VISITED, room);
  const next = room && room !== inTab.get(VISITED) ? room : "";
  if (next && next !== destination) call.ring();
  leaveFor(next, seconds);
}

/** @param {string} path "" to stay @param {number} seconds */
export function leaveFor(path, seconds) {
  if (path === destination) return;
  clearTimeout(timer);
  [destination, isDue] = [path, false];
  timer = setTimeout(() => {
    isDue = true;
    leaveIfLooking();
  }, seconds * 1000);
}

/** A hidden tab stays put, or its player would lose a round that they never saw. */
function leaveIfLooking() {
  if (destination && isDue && !document.hidden) location.assign(destination);
}

document.addEventListener("visibilitychange", leaveIfLooking);

// Somebody who has just withdrawn must not be taken to their match while the form is on its way.
document.addEventListener("submit", ({ defaultPrevented }) => defaultPrevented || clearTimeout(timer));
