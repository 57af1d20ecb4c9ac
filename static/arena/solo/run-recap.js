/** What a run adds to the recap: its stars, its score, and the ways on. */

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
  if (result?.roundId) showEarned(root, result.roundId);
  setText(
    part(root, "recap-title"),
    hasWon ? `${fight.daily ? "Challenge" : "Stage"} cleared!` : "Not this time",
  );
  for (const [index, star] of part(root, "earned-goals").querySelectorAll("i").entries()) {
    setData(star, "earned", stars[index]);
    star.setAttribute("aria-label", stars[index] ? "Earned" : "Not earned");
  }
  // The next stage opens only once the referee has agreed.
  part(root, "when-cleared").hidden = !result?.stars[0];
  part(root, "again").classList.toggle("secondary", hasWon);
  const text = root.querySelector("#run-text");
  if (text && fight.daily && result) setText(text, shareText(fight.daily, result, location.origin));
}

/** @param {Fight} fight @param {Result | null} result */
function winNote({ daily, socket, account }, result) {
  if (!result) return "The referee is checking your run…";
  const { score, seconds, points, isBest, rank, entries, streak } = result;
  const time = `${seconds.toFixed(1)} s`;
  if (!daily) {
    return `Won in ${time}. ${points ? `First clear: +${points} points.` : account ? "" : "Sign up to keep your stars for good."}`;
  }
  const scored = `${score.toLocaleString("en")} in ${time}.`;
  if (!socket) return `${scored} This run is unranked.`;
  return `${scored} ${isBest ? `You are #${rank} of ${entries}.` : "Your earlier best stands."} Streak: ${streak}.`;
}

/** @param {Scene} scene */
function lossNote({ fighters: [own] }) {
  if (own.wounds.last === "rout") return "Your ally fell.";
  if (own.health > 0) return "Time ran out.";
  if (own.wounds.last === "burn") return "The zone burned you. Stay inside its edge.";
  if (own.wounds.last === "fade") return "You faded. Keep landing blows, or chase your foe.";
  return "Guard stops an attack, a dash smashes a guard, and a dazed pet takes extra damage.";
}
