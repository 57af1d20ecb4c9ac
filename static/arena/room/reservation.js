/** A reserved room, which starts its rounds by itself: what it is waiting for, and for how much longer. */

import { setText } from "../render/parts.js";

/** @import {Room} from "./types.js" */

const together = new Intl.ListFormat("en-GB");
let waitsUntil = Infinity;

/** @param {Room} room */
export const isPlaying = ({ round }) => round?.status === "running" || round?.status === "ended";

/** Whether another round is to come. @param {Room} room */
export const isWaiting = (room) => typeof room.reserved?.startsIn === "number";

/** @param {Room} room */
export function reservedStatus(room) {
  if (isPlaying(room)) return "A round is under way.";
  if (room.afterOutage) return "The site was down. The match goes on in a moment.";
  if (!isWaiting(room)) return "This match is over.";
  const missing = room.seats.filter((seat) => !seat.present).map((seat) => seat.handle);
  if (missing.length) return `Waiting for ${together.format(missing)}. Whoever is late forfeits.`;
  return "Everyone is here. The round is about to start.";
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
  const text = seconds < 100 ? `${seconds} s` : `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
  for (const clock of clocks) setText(clock, Number.isFinite(seconds) ? text : "");
}
