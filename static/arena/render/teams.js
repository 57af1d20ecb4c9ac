/** Teams are told apart by a letter and an outline, as well as by a colour. */

import { gettext } from "../../js/i18n.js";

/** By team. Each is drawn in a box from -50 to 50. */
export const OUTLINES = [
  "M-46 0a46 46 0 1092 0 46 46 0 10-92 0",
  "M-42-42h84v84h-84z",
  "M0-62L58 40H-58z",
  "M0-56L56 0 0 56-56 0z",
];

/** @param {number} team */
export const letterOf = (team) => "ABCD"[team];

/** @param {number} team */
export const teamName = (team) => gettext("Team %(letter)s", { letter: letterOf(team) });

/** @param {string} text */
const escaped = (text) => text.replace(/[&<\x22]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** Markup for the badge beside a name. @param {number} team */
export const teamBadge = (team) =>
  `<svg class="team-badge" data-team="${team}" viewBox="-58 -58 116 116" role="img" aria-label="${escaped(teamName(team))}">` +
  `<path d="${OUTLINES[team]}"/><text y="25">${letterOf(team)}</text></svg>`;

/** Whether one slot is the other, or on its team. @param {import("../rules/types.js").Scene} scene @param {number} slot @param {number | null} other */
export function isFriend({ fighters }, slot, other) {
  if (other === null) return false;
  return slot === other || (fighters[slot].team !== null && fighters[slot].team === fighters[other].team);
}
