/** What a run adds to the recap: its stars, its score, and the ways on. */

import { gettext, ngettext, number, pgettext } from "../../js/i18n.js";
import { showEarned } from "../render/earned.js";
import { part, setData, setText } from "../render/parts.js";
import { showRecap } from "../render/recap.js";
import { shareText } from "./share-text.js";

/** @import {Outcome, Scene} from "../rules/types.js" */
/** @import {CastMember, Fight, Result} from "./types.js" */

/**
 * @param {HTMLElement} root @param {Fight} fight
 * @param {{cast: CastMember[], outcome: Outcome, scene: Scene, result: Result | null, failure: string}} run
 */
export function showRunRecap(root, fight, { cast, outcome, scene, result, failure }) {
  const stars = result?.stars ?? outcome.trial?.stars ?? [];
  const hasWon = stars[0] === true;
  const note = failure || result?.note || (hasWon ? winNote(fight, result) : lossNote(scene));
  showRecap(root, { cast, outcome, ownSlot: 0, scene, note });
  part(root, "clip").hidden = !result?.roundId;
  if (result?.roundId) showEarned(root, result.roundId);
  const cleared = fight.daily ? gettext("Challenge cleared!") : gettext("Stage cleared!");
  setText(part(root, "recap-title"), hasWon ? cleared : gettext("Not this time"));
  for (const [index, star] of part(root, "earned-goals").querySelectorAll("i").entries()) {
    setData(star, "earned", stars[index]);
    star.setAttribute(
      "aria-label",
      stars[index] ? pgettext("star", "Earned") : pgettext("star", "Not earned"),
    );
  }
  // The next stage opens only once the referee has agreed.
  part(root, "when-cleared").hidden = !result?.stars[0];
  part(root, "again").classList.toggle("secondary", hasWon);
  const text = root.querySelector("#run-text");
  if (text && fight.daily && result) setText(text, shareText(fight.daily, result, location.origin));
}

/** @param {Fight} fight @param {Result | null} result */
function winNote({ daily, socket, account }, result) {
  if (!result) return gettext("The referee is checking your run…");
  const { score, seconds, points, isBest, rank, entries, streak } = result;
  const time = number(seconds, 1);
  if (!daily) {
    const won = gettext("Won in %(time)s s.", { time });
    if (points)
      return [
        won,
        ngettext("First clear: +%(count)s point.", "First clear: +%(count)s points.", points),
      ].join(" ");
    return account ? won : [won, gettext("Sign up to keep your stars for good.")].join(" ");
  }
  const scored = gettext("%(score)s in %(time)s s.", { score: number(score), time });
  if (!socket) return [scored, gettext("This run is unranked.")].join(" ");
  const standing = isBest
    ? gettext("You are #%(rank)s of %(entries)s.", { rank: String(rank), entries: String(entries) })
    : gettext("Your earlier best stands.");
  return [scored, standing, gettext("Streak: %(days)s.", { days: streak ?? 0 })].join(" ");
}

/** @param {Scene} scene */
function lossNote({ fighters: [own] }) {
  if (own.wounds.last === "rout") return gettext("Your ally fell.");
  if (own.health > 0) return gettext("Time ran out.");
  if (own.wounds.last === "burn") return gettext("The zone burned you. Stay inside its edge.");
  if (own.wounds.last === "fade") return gettext("You faded. Keep landing blows, or chase your foe.");
  return gettext("Guard stops an attack, a dash smashes a guard, and a dazed pet takes extra damage.");
}
