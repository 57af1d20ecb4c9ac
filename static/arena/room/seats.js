/** The cards of a room's seats. */

import { gettext, pgettext } from "../../js/i18n.js";
import { MOVE_LOOKS } from "../render/looks/moves.js";
import { dress, part, setPing, setText } from "../render/parts.js";
import { ratingText } from "../render/rating.js";
import { onOneClick } from "./one-click.js";
import { isOwner, isRated, ownSeat } from "./standing.js";
import { showTeam } from "./teams.js";

/** @import {Room, Seat, Send} from "./types.js" */

export class SeatCards {
  #cards;

  /** @param {HTMLElement} root @param {Send} send */
  constructor(root, send) {
    this.#cards = /** @type {HTMLElement[]} */ ([...root.querySelectorAll("[data-seat-number]")]);
    this.#cards.forEach((card, seat) => {
      for (const button of card.querySelectorAll("[data-command]")) {
        onOneClick(button, () => {
          part(card, "seat-menu").removeAttribute("open");
          const [player, bot] = [Number(card.dataset.player), Number(card.dataset.seat)];
          send({ type: button.getAttribute("data-command") ?? "", player, bot });
        });
      }
      const picker = /** @type {HTMLSelectElement} */ (part(card, "team-picker"));
      picker.addEventListener("change", () => send({ type: "team", seat, team: Number(picker.value) }));
    });
  }

  /** @param {Room} room */
  show(room) {
    const own = ownSeat(room);
    let free = room.settings.seats - room.seats.length;
    this.#cards.forEach((card, number) => {
      const seat = room.seats.find((each) => each.number === number);
      card.hidden = !seat && free-- <= 0;
      showSeat(card, seat, own, isOwner(room));
      showTeam(card, seat, room);
      const rating = part(card, "seat-rating");
      rating.hidden = !isRated(room);
      setText(
        rating,
        seat?.rating
          ? gettext("rated %(rating)s", { rating: ratingText(seat.rating) })
          : gettext("no rating"),
      );
    });
  }

  /** @param {(number | null)[]} pings by seat */
  showPings(pings) {
    for (const [number, card] of this.#cards.entries())
      setPing(part(card, "seat-ping"), pings[number] ?? null);
  }
}

/** @param {HTMLElement} card @param {Seat | undefined} seat @param {Seat | undefined} own @param {boolean} runsRoom */
function showSeat(card, seat, own, runsRoom) {
  card.toggleAttribute("data-free", !seat);
  card.toggleAttribute("data-own", Boolean(seat) && seat === own);
  card.toggleAttribute("data-away", seat?.present === false);
  card.dataset.rarity = seat?.rarity ?? "";
  // A menu that was opened for one person must not pass to the next.
  if (card.dataset.seat !== String(seat?.id)) part(card, "seat-menu").removeAttribute("open");
  Object.assign(card.dataset, { seat: seat?.id, player: seat?.player });
  part(card, "free-seat").hidden = !(runsRoom && seat?.signingUp);
  if (!seat) return;
  const sprite = part(card, "sprite");
  dress(sprite, seat);
  sprite.dataset.state = seat.ready ? "running" : "waiting";
  setText(part(card, "handle"), seat.handle);
  part(card, "visitor").hidden = !seat.visitor;
  setText(part(card, "pet"), seat.pet);
  const move = part(card, "move");
  move.dataset.move = seat.move;
  setText(move, MOVE_LOOKS[seat.move]?.name ?? seat.move);
  const badge = part(card, "badge");
  setText(badge, badgeFor(seat, own));
  badge.classList.toggle("on", seat.ready);
  const remove = part(card, "remove-bot");
  remove.hidden = !runsRoom || !seat.bot;
  remove.setAttribute("aria-label", gettext("Remove %(name)s", { name: seat.handle }));
  const menu = part(card, "seat-menu");
  menu.hidden = !runsRoom || Boolean(seat.bot) || seat === own;
  menu.children[0].setAttribute("aria-label", gettext("Options for %(name)s", { name: seat.handle }));
}

/** @param {Seat} seat @param {Seat | undefined} own */
function badgeFor(seat, own) {
  if (seat.signingUp) return pgettext("seat", "signing up");
  if (!seat.present) return pgettext("seat", "away");
  if (seat.ready) return pgettext("seat", "ready");
  if (seat.owner) return pgettext("seat", "owner");
  return seat === own ? gettext("you") : "";
}
