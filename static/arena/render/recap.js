/** The card that ends a round: who won, the awards, and everyone's place, damage, points and rating. */

import { gettext, listOf, ngettext, place } from "../../js/i18n.js";
import { awardsFor } from "./awards.js";
import { clearEarned } from "./earned.js";
import { BRAIN, dress, nameOf, part, setMarkup, setText, stamp } from "./parts.js";
import { changeText, ratingText } from "./rating.js";
import { letterOf, teamBadge } from "./teams.js";

/** @import {Outcome, Scene} from "../rules/types.js" */
/** @import {Rating} from "./rating.js" */
/** @import {CastMember} from "./types.js" */

/** By the name that the rules give each. @type {Record<string, string | undefined>} */
const TEMPERS = {
  brawler: gettext("brawler bot"),
  sentry: gettext("sentry bot"),
  hunter: gettext("hunter bot"),
  magpie: gettext("magpie bot"),
};

/**
 * May be called again, as when the referee's result comes.
 * @param {HTMLElement} root
 * @param {object} recap
 * @param {CastMember[]} recap.cast
 * @param {Outcome} recap.outcome
 * @param {number | null} recap.ownSlot
 * @param {Scene | null} [recap.scene] the last one drawn, for teams, tempers and most of the awards
 * @param {number[] | null} [recap.points] by slot; null while unknown, or when the round pays none
 * @param {(Rating | null)[] | null} [recap.ratings] by slot; null unless the round was rated
 * @param {string | null} [recap.note]
 * @param {number[]} [recap.away] the slots that have lost their connection
 */
export function showRecap(
  root,
  { cast, outcome, ownSlot, scene = null, points = null, ratings = null, note = null, away = [] },
) {
  const recap = part(root, "recap");
  const { winners, fighters } = outcome;
  const hasWon = ownSlot !== null && winners.includes(ownSlot);
  const winner = hasWon ? ownSlot : (winners[0] ?? null);
  const teams = cast.map((member, slot) =>
    scene?.trial ? null : (scene?.fighters[slot].team ?? member.team ?? null),
  );
  const ranking = [...fighters.keys()].sort(
    (one, other) => fighters[one].place - fighters[other].place || (teams[one] ?? 0) - (teams[other] ?? 0),
  );
  const hero = part(recap, "hero");
  dress(hero, cast[winner ?? ownSlot ?? ranking[0]]);
  hero.dataset.hero = String(winner ?? ownSlot ?? ranking[0]);
  hero.dataset.state = winner === null ? "failed" : "waving";
  recap.dataset.result = winner === null ? "draw" : hasWon ? "won" : "decided";
  recap.toggleAttribute("data-pays", points !== null);
  recap.toggleAttribute("data-rated", ratings !== null);
  setText(part(recap, "recap-title"), title(cast, winners, hasWon, teams[winners[0]] ?? null));
  setText(part(recap, "recap-note"), note ?? "");
  part(recap, "placings").replaceChildren(
    ...ranking.map((slot) => {
      const row = stamp(root, "placing");
      const member = cast[slot];
      row.toggleAttribute("data-own", slot === ownSlot);
      row.dataset.placing = String(slot);
      dress(part(row, "sprite"), member);
      setText(part(row, "place"), place(fighters[slot].place));
      setText(part(row, "name"), nameOf(member));
      setMarkup(part(row, "badge"), teams[slot], teamBadge);
      setText(part(row, "detail"), detail(member, away.includes(slot), scene?.fighters[slot].temper));
      setText(part(row, "damage"), fighters[slot].damage);
      setText(part(row, "knockouts"), fighters[slot].knockouts);
      setText(part(row, "points"), points?.[slot] ? `+${points[slot]}` : "–");
      showRating(row, ratings?.[slot] ?? null);
      return row;
    }),
  );
  part(recap, "awards").replaceChildren(
    ...awardsFor(outcome, scene?.over ? scene : null, ownSlot).map((award) => {
      const card = stamp(root, "award");
      card.toggleAttribute("data-own", award.slot === ownSlot);
      setText(part(card, "title"), award.title);
      setText(part(card, "holder"), award.slot === ownSlot ? gettext("You") : nameOf(cast[award.slot]));
      setText(part(card, "reason"), award.reason);
      return card;
    }),
  );
  if (!recap.hidden) return;
  recap.hidden = false;
  root.toggleAttribute("data-has-recap", true);
  if (document.activeElement?.matches("[data-chat-input]")) return;
  // Focus goes to the card and not to a button, which a player still hammering Space would press.
  recap.focus({ preventScroll: true });
}

/** @param {HTMLElement} root */
export function hideRecap(root) {
  part(root, "recap").hidden = true;
  root.toggleAttribute("data-has-recap", false);
  clearEarned(root);
}

/** Presses Skip, the way out of a warm-up, or the recap's first button, for players whose hands are not on a mouse. @param {HTMLElement} root */
export function pressFirstAction(root) {
  /** @type {NodeListOf<HTMLElement>} */
  const buttons = root.querySelectorAll(
    ".battle-skip, [data-end-warm-up], [data-recap-actions] :is(button, [data-leads-on])",
  );
  [...buttons].find((button) => button.offsetParent)?.click();
}

/** @param {HTMLElement} row @param {Rating | null} rating */
function showRating(row, rating) {
  const change = part(row, "rating-change");
  setText(part(row, "rating"), rating ? ratingText(rating) : "–");
  setText(change, rating ? changeText(rating) : "");
  change.dataset.sign = String(Math.sign(rating?.change ?? 0));
}

/** @param {CastMember[]} cast @param {number[]} winners @param {boolean} hasWon @param {number | null} team the winners' */
function title(cast, winners, hasWon, team) {
  if (winners.length === 0) return gettext("It’s a draw");
  const isSeries = winners.some((slot) => cast[slot].wonSeries);
  if (team !== null && hasWon)
    return isSeries ? gettext("Your team wins the series!") : gettext("Your team wins!");
  if (team !== null) {
    const letter = letterOf(team);
    return isSeries
      ? gettext("Team %(letter)s wins the series", { letter })
      : gettext("Team %(letter)s wins", { letter });
  }
  if (hasWon) return isSeries ? gettext("You win the series!") : gettext("You win!");
  const names = listOf(winners.map((slot) => nameOf(cast[slot])));
  return isSeries
    ? ngettext("%(names)s wins the series", "%(names)s win the series", winners.length, { names })
    : ngettext("%(names)s wins", "%(names)s win", winners.length, { names });
}

/** @param {CastMember} member @param {boolean} isAway @param {string | null} [temper] */
function detail(member, isAway, temper) {
  if (member.left) return gettext("left the fight");
  if (isAway) return gettext("lost their connection");
  if (member.visitor) return gettext("visitor · %(pet)s", { pet: member.pet });
  if (member.bot === BRAIN) return gettext("brain");
  return member.bot ? (TEMPERS[temper ?? ""] ?? gettext("bot")) : member.pet;
}
