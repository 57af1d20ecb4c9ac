/** The card that ends a round: who won, and everyone's place, damage and points. */

import { dress, nameOf, part, setText, stamp } from "./parts.js";

/** @import {CastMember, Outcome} from "./types.js" */

const PLACES = ["1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th"];

/**
 * May be called again, as when the referee's result comes.
 * @param {HTMLElement} root
 * @param {object} recap
 * @param {CastMember[]} recap.cast
 * @param {Outcome} recap.outcome
 * @param {number | null} recap.ownSeat
 * @param {number[] | null} [recap.points] by seat; null while unknown, or when the round pays none
 * @param {string | null} [recap.note]
 */
export function showRecap(root, { cast, outcome, ownSeat, points = null, note = null }) {
  const recap = part(root, "recap");
  const { winner, fighters } = outcome;
  const ranking = [...fighters.keys()].sort((one, other) => fighters[one].place - fighters[other].place);
  const hero = part(recap, "hero");
  dress(hero, cast[winner ?? ownSeat ?? ranking[0]]);
  hero.dataset.state = winner === null ? "failed" : "waving";
  recap.dataset.result = winner === null ? "draw" : winner === ownSeat ? "won" : "decided";
  recap.toggleAttribute("data-pays", points !== null);
  setText(part(recap, "recap-title"), title(cast, winner, ownSeat));
  setText(part(recap, "recap-note"), note ?? "");
  part(recap, "placings").replaceChildren(
    ...ranking.map((seat) => {
      const row = stamp(root, "placing");
      const member = cast[seat];
      row.toggleAttribute("data-own", seat === ownSeat);
      dress(part(row, "sprite"), member);
      setText(part(row, "place"), PLACES[fighters[seat].place - 1]);
      setText(part(row, "name"), nameOf(member));
      setText(part(row, "detail"), member.bot ? "bot" : member.pet);
      setText(part(row, "damage"), fighters[seat].damage);
      setText(part(row, "knockouts"), fighters[seat].knockouts);
      setText(part(row, "points"), points?.[seat] ? `+${points[seat]}` : "–");
      return row;
    }),
  );
  if (!recap.hidden) return;
  recap.hidden = false;
  // Focus goes to the card and not to a button, which a player still hammering Space would press.
  recap.focus({ preventScroll: true });
}

/** @param {HTMLElement} root */
export function hideRecap(root) {
  part(root, "recap").hidden = true;
}

/** Presses the recap's first button, for players whose hands are not on a mouse. @param {HTMLElement} root */
export function pressFirstAction(root) {
  [...part(root, "recap-actions").querySelectorAll("button")].find((button) => button.offsetParent)?.click();
}

/** @param {CastMember[]} cast @param {number | null} winner @param {number | null} ownSeat */
function title(cast, winner, ownSeat) {
  if (winner === null) return "It’s a draw";
  return winner === ownSeat ? "You win!" : `${nameOf(cast[winner])} wins`;
}
