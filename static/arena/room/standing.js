/** Where you stand in a room, as questions and as the sentence that the page shows. */

import { gettext } from "../../js/i18n.js";
import { BORROW } from "./picker.js";
import { reservedStatus } from "./reservation.js";
import { areTeamsUneven, isOneTeam } from "./teams.js";

/** @import {Room, Seat} from "./types.js" */

/** @param {Room} room */
export const ownSeat = (room) => room.seats.find((seat) => seat.number === room.you.seat);

/** @param {Room} room */
export const asWatcher = (room) => room.watchers.find((watcher) => watcher.player === room.you.player);

/** @param {Room} room */
export const isOwner = (room) => room.owner !== null && room.owner === room.you.player;

/** @param {Room} room */
export const isFull = (room) => room.seats.length >= room.settings.seats;

/** @param {Room} room */
export const isRated = (room) => room.settings.rated === "yes";

/** @param {Room} room */
export const needsAccount = (room) =>
  !room.reserved && room.you.account === null && room.settings.entry === "accounts";

/** Whether you could take a seat or join the queue now. @param {Room} room */
export function mayJoin(room) {
  const watcher = asWatcher(room);
  return !room.reserved && watcher !== undefined && !watcher.turn && !watcher.benched && !needsAccount(room);
}

/** @param {Room} room */
export const mayChoosePet = (room) =>
  room.you.seat !== null && (room.you.account !== null || room.settings.pets === "any");

/** The names of everyone else who is here, in a seat or watching. @param {Room} room */
export const otherPeople = ({ seats, watchers, you }) => [
  ...seats.filter((seat) => seat.present && !seat.bot && seat.number !== you.seat).map((seat) => seat.handle),
  ...watchers.filter((watcher) => watcher.player !== you.player).map((watcher) => watcher.name),
];

/** The people whom a round is still waiting for. @param {Room} room */
export const notReady = (room) => room.seats.filter((seat) => !seat.bot && seat.present && !seat.ready);

/** @param {Room} room */
const needsEvenTeams = (room) => isRated(room) && areTeamsUneven(room);

/** @param {Room} room */
export const canStart = (room) =>
  room.seats.filter((seat) => seat.present).length > 1 && !isOneTeam(room) && !needsEvenTeams(room);

/** A seat's pet, as the picker names it. @param {Seat} seat */
export const choiceOf = (seat) => (seat.borrowedPet ? BORROW + seat.borrowedPet : String(seat.ownedPet));

/** @param {string} choice */
export const commandFor = (choice) =>
  choice.startsWith(BORROW)
    ? { type: "borrow", slug: choice.slice(BORROW.length) }
    : { type: "choose", pet: Number(choice) };

/** Why you have no seat, or "" if you have one or could just take one. @param {Room} room */
export function whyWatching(room) {
  const watcher = asWatcher(room);
  if (room.you.seat !== null || room.reserved) return "";
  if (watcher?.turn === 1) return gettext("You are next in the queue for a seat.");
  if (watcher?.turn)
    return gettext("You are number %(turn)s in the queue for a seat.", { turn: watcher.turn });
  if (watcher?.benched)
    return gettext("The owner benched you. You can sit again once the next round has started.");
  if (needsAccount(room)) return gettext("Only accounts may sit in this room, so you are watching.");
  return isFull(room) ? gettext("You are watching. The room is full, so there is a queue for seats.") : "";
}

/** @param {Room} room */
export function status(room) {
  const away =
    room.ownerAway &&
    gettext("%(name)s opened this room and is away, probably sending the link.", { name: room.ownerAway });
  const kept = isFull(room) && room.seats.find((seat) => seat.signingUp);
  const waiting =
    kept &&
    gettext("%(name)s is signing up. Their seat is kept for 10 minutes, unless the owner frees it.", {
      name: kept.handle,
    });
  return [isRated(room) && gettext("This room is rated."), away, waiting || nextStep(room)]
    .filter(Boolean)
    .join(" ");
}

/** @param {Room} room */
function nextStep(room) {
  if (room.reserved) return reservedStatus(room);
  const own = ownSeat(room);
  const owner =
    room.seats.find((seat) => seat.owner)?.handle ??
    room.watchers.find((watcher) => watcher.player === room.owner)?.name ??
    "";
  if (!own)
    return whyWatching(room) || gettext("There is a seat for you. Until you take it, you are watching.");
  if (isOneTeam(room))
    return gettext("Everyone is on one team. Somebody must switch before the round can start.");
  if (needsEvenTeams(room)) return gettext("A rated round needs teams of the same size.");
  if (!own.owner) {
    const starts = gettext("%(name)s starts the round.", { name: owner });
    return [own.ready ? gettext("You are ready.") : whatToPick(room), starts].filter(Boolean).join(" ");
  }
  if (!canStart(room))
    return isRated(room)
      ? gettext("Send the invite link to a friend.")
      : gettext("Send the invite link to a friend, or add a bot.");
  return isFull(room)
    ? gettext("Start whenever you like. Anyone who comes later queues for a seat.")
    : gettext("Start whenever you like. Anyone who comes later joins the next round.");
}

/** @param {Room} room */
function whatToPick(room) {
  if (!mayChoosePet(room)) return room.settings.teams ? gettext("Pick your team.") : "";
  return room.settings.teams ? gettext("Pick your pet and your team.") : gettext("Pick your pet.");
}
