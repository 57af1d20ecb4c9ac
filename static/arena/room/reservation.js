/** A reserved room, which starts its rounds by itself: what it is waiting for, and for how much longer. */

import { gettext, listOf } from "../../js/i18n.js";
import { setText } from "../render/parts.js";

/** @import {Room} from "./types.js" */

let waitsUntil = Infinity;

/** @param {Room} room */
export const isPlaying = ({ round }) => round?.status === "running" || round?.status === "ended";

/** Whether another round is to come. @param {Room} room */
export const isWaiting = (room) => typeof room.reserved?.startsIn === "number";

/** @param {Room} room */
export function reservedStatus(room) {
  if (isPlaying(room)) return gettext("A round is under way.");
  if (room.afterOutage) return gettext("The site was down. The match goes on in a moment.");
  if (!isWaiting(room)) return gettext("This match is over.");
  const missing = room.seats.filter((seat) => !seat.present).map((seat) => seat.handle);
  if (missing.length)
    return gettext("Waiting for %(names)s. Whoever is late forfeits.", { names: listOf(missing) });
  return gettext("Everyone is here. The round is about to start.");
}

/** @param {Room} room @param {number} now */
export function noteReservation(room, now) {
  waitsUntil = now + 1000 * (room.reserved?.startsIn ?? Infinity);
  const isOver = Boolean(room.reserved) && !isWaiting(room) && !isPlaying(room) && !room.afterOutage;
  document.body.toggleAttribute("data-match-is-over", isOver);
}

const clocks = [...document.querySelectorAll("[data-seconds-left]")];

/** @param {number} now */
export function showSecondsLeft(now) {
  const seconds = Math.max(0, Math.ceil((waitsUntil - now) / 1000));
  for (const clock of clocks) setText(clock, Number.isFinite(seconds) ? timeText(seconds) : "");
}

/** @param {number} seconds */
function timeText(seconds) {
  if (seconds < 100) return gettext("%(seconds)s s", { seconds });
  return gettext("%(minutes)s min %(seconds)s s", {
    minutes: Math.floor(seconds / 60),
    seconds: seconds % 60,
  });
}
