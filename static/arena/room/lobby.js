/** The room between rounds: its seats and buttons. */

import { dress, part, setPing, setText } from "../stage/parts.js";
import { SettingsPanel } from "./settings.js";
import { isOneTeam, showTeam } from "./teams.js";

/** @import {Room, Seat, Send} from "./types.js" */

/** @param {Room} room */
export const ownSeat = (room) => room.seats.find((seat) => seat.number === room.you.seat);

/** The people whom a round is still waiting for. @param {Room} room */
export const notReady = (room) => room.seats.filter((seat) => !seat.bot && seat.present && !seat.ready);

/** @param {Room} room */
export const canStart = (room) => room.seats.filter((seat) => seat.present).length > 1 && !isOneTeam(room);

export class Lobby {
  #root;
  #cards;
  #settings;

  /** @param {HTMLElement} root @param {Send} send */
  constructor(root, send) {
    this.#root = root;
    this.#cards = /** @type {HTMLElement[]} */ ([...root.querySelectorAll("[data-seat-number]")]);
    this.#settings = new SettingsPanel(part(root, "settings"), send);
    for (const type of ["sit", "stand", "ready", "launch", "shuffle"]) {
      root.querySelector(`[data-${type}]`)?.addEventListener("click", () => send({ type }));
    }
    for (const button of root.querySelectorAll("[data-add-bot]")) {
      const level = Number(button.getAttribute("data-add-bot"));
      button.addEventListener("click", () => send({ type: "add-bot", level }));
    }
    this.#cards.forEach((card, seat) => {
      part(card, "remove").addEventListener("click", () => send({ type: "remove", seat }));
      const picker = /** @type {HTMLSelectElement} */ (part(card, "team-picker"));
      picker.addEventListener("change", () => send({ type: "team", seat, team: Number(picker.value) }));
    });
    root.querySelector("[data-pet-picker]")?.addEventListener("change", ({ target }) => {
      if (target instanceof HTMLInputElement) send({ type: "choose", pet: Number(target.value) });
    });
  }

  /** @param {Room} room */
  show(room) {
    const own = ownSeat(room);
    const isFull = room.seats.length === this.#cards.length;
    this.#cards.forEach((card, number) => {
      const seat = room.seats.find((each) => each.number === number);
      showSeat(card, seat, own);
      showTeam(card, seat, own, room.settings.teams);
    });
    this.#settings.show(room.settings, own?.owner === true);
    this.#offer("shuffle", own?.owner === true && room.settings.teams > 0);
    this.#offer("sit", !own, !isFull);
    this.#offer("stand", Boolean(own));
    this.#offer("own-pets", Boolean(own));
    this.#offer("ready", own?.owner === false, !own?.ready);
    this.#offer("launch", own?.owner === true, canStart(room));
    this.#offer("add-bots", own?.owner === true && !isFull);
    this.#offer("last-round", room.round?.status === "judged");
    part(this.#root, "last-round").setAttribute("href", room.round?.url ?? "");
    setText(part(this.#root, "watching"), room.watching ? `${room.watching} watching` : "");
    setText(part(this.#root, "status"), status(room, isFull));
    for (const radio of this.#root.querySelectorAll("input[name=pet]")) {
      if (radio instanceof HTMLInputElement) radio.checked = Number(radio.value) === own?.ownedPet;
    }
  }

  /** @param {(number | null)[]} pings by seat */
  showPings(pings) {
    for (const [number, card] of this.#cards.entries())
      setPing(part(card, "seat-ping"), pings[number] ?? null);
  }

  /** @param {string} name @param {boolean} shown */
  #offer(name, shown, enabled = true) {
    const element = this.#root.querySelector(`[data-${name}]`);
    element?.toggleAttribute("hidden", !shown);
    element?.toggleAttribute("disabled", !enabled);
  }
}

/** @param {HTMLElement} card @param {Seat | undefined} seat @param {Seat | undefined} own */
function showSeat(card, seat, own) {
  card.toggleAttribute("data-free", !seat);
  card.toggleAttribute("data-own", Boolean(seat) && seat === own);
  card.toggleAttribute("data-away", seat?.present === false);
  card.dataset.rarity = seat?.rarity ?? "";
  if (!seat) return;
  const sprite = part(card, "sprite");
  dress(sprite, seat);
  sprite.dataset.state = seat.ready ? "running" : "waiting";
  setText(part(card, "handle"), seat.handle);
  setText(part(card, "pet"), seat.pet);
  const move = part(card, "move");
  move.dataset.move = seat.move;
  setText(move, seat.move);
  const badge = part(card, "badge");
  setText(badge, badgeFor(seat, own));
  badge.classList.toggle("on", seat.ready);
  const remove = part(card, "remove");
  remove.hidden = !own?.owner || seat === own;
  remove.setAttribute("aria-label", `Remove ${seat.handle}`);
}

/** @param {Seat} seat @param {Seat | undefined} own */
function badgeFor(seat, own) {
  if (!seat.present) return "away";
  if (seat.ready) return "ready";
  if (seat.owner) return "owner";
  return seat === own ? "you" : "";
}

/** @param {Room} room @param {boolean} isFull */
function status(room, isFull) {
  const own = ownSeat(room);
  const owner = room.seats.find((seat) => seat.owner);
  if (!own && isFull) return "This room is full, so you are watching.";
  if (!own) return `${owner?.handle ?? "This room"} has a seat for you. Until you take it, you are watching.`;
  if (isOneTeam(room)) return "Everyone is on one team. Somebody must switch before the round can start.";
  if (!own.owner && own.ready) return `You are ready. ${owner?.handle} starts the round.`;
  if (!own.owner)
    return `Pick your pet${room.settings.teams ? " and your team" : ""}. ${owner?.handle} starts the round.`;
  if (!canStart(room)) return "Send the invite link to a friend, or add a bot.";
  return "Start whenever you like. Anyone who comes later joins the next round.";
}
