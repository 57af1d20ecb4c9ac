/** A match's room, which also follows the tournament, to take its reader to their next match or to the podium. */

import "../arena/room/room.js";
import { gettext } from "../js/i18n.js";
import { answerCall, leaveFor, showStanding } from "./call.js";
import { Follower } from "./follow.js";

/** @import {Standing} from "./follow.js" */

/** Long enough for the last knockout and the recap. */
const PODIUM_AFTER_S = 9;

let hasSeenItRun = false;
const page = document.querySelector("[data-follow-tournament]")?.getAttribute("data-follow-tournament") ?? "";

new Follower(`${page}?brief`, {
  message(message) {
    if (message.type === "standing") show(message);
  },
});

/** @param {Standing} standing */
function show(standing) {
  showStanding(standing);
  for (const link of document.querySelectorAll("[data-watch-next]")) {
    link.toggleAttribute("hidden", !standing.canWatch || standing.room !== null);
  }
  for (const link of document.querySelectorAll("[data-to-page]")) {
    link.textContent = standing.status === "finished" ? gettext("The podium") : gettext("The tournament");
  }
  // Somebody who comes Back here from the podium stays.
  hasSeenItRun ||= standing.status !== "finished";
  if (standing.status !== "finished") answerCall(standing, standing.leaveAfter.room);
  else if (hasSeenItRun) leaveFor(page, PODIUM_AFTER_S);
}
