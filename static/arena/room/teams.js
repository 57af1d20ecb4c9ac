/** Teams between rounds. */

import { gettext } from "../../js/i18n.js";
import { part, setText } from "../render/parts.js";

/** @import {Room, Seat} from "./types.js" */

/** Whether there are fighters enough for a round, but nobody for them to fight. @param {Room} room */
export function isOneTeam(room) {
  const teams = room.seats.filter((seat) => seat.present).map((seat) => seat.team);
  return teams.length > 1 && teams.every((team) => team !== null && team === teams[0]);
}

/**
 * The band across the top of a seat, which is a menu for whoever may move that seat.
 * @param {HTMLElement} card @param {Seat | undefined} seat @param {Room} room
 */
export function showTeam(card, seat, { settings, you, owner }) {
  const band = part(card, "seat-team");
  band.hidden = !seat || seat.team === null;
  if (!seat || seat.team === null) return;
  band.dataset.team = String(seat.team);
  const picker = /** @type {HTMLSelectElement} */ (part(card, "team-picker"));
  for (const option of picker.options) option.hidden = option.disabled = option.index >= settings.teams;
  picker.value = String(seat.team);
  const isOwn = seat.number === you.seat;
  picker.hidden = !(isOwn || (seat.bot && owner !== null && owner === you.player));
  picker.setAttribute(
    "aria-label",
    isOwn ? gettext("Your team") : gettext("Team of %(pet)s", { pet: seat.pet }),
  );
  const name = part(card, "team-name");
  name.hidden = !picker.hidden;
  setText(name, picker.selectedOptions[0].text);
}

/** @param {Room} room */
export function areTeamsUneven(room) {
  const teams = room.seats.filter((seat) => seat.present).map((seat) => seat.team);
  return new Set(teams.map((team) => teams.filter((other) => other === team).length)).size > 1;
}
