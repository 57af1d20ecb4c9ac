/** Puts the pet that this browser keeps on the practice page: among the choices, and in the fight if it was chosen. */
import { gettext } from "../../../js/i18n.js";
import { keptPet } from "../../../submit/kept-pet.js";
import { dress, pageData, part, setText, stamp } from "../../render/parts.js";
import { moveOf, newStats } from "./new-pet.js";

/** @import {CastMember} from "../../render/types.js" */
/** @typedef {{name: string, title: string, effect: string}} Move */

const GONE = gettext("This browser no longer has the pet that you dropped, so here is another.");

/**
 * @param {string[]} problems gains one if the pet was asked for and is gone
 * @returns {Promise<CastMember | null>} who takes the player's slot, if the address asks for the dropped pet
 */
export async function enterDroppedPet(problems) {
  if (new URLSearchParams(location.search).get("pet") !== "_dropped") {
    // Any other fight starts without waiting for the browser's storage.
    keptPet().then((pet) => pet && offer(pet, false));
    return null;
  }
  const pet = await keptPet();
  if (!pet) {
    problems.push(GONE);
    return null;
  }
  offerPublishing(pet.isNamed ? pet.name : gettext("your pet"));
  return offer(pet, true);
}

/** @param {import("../../../submit/kept-pet.js").KeptPet} pet @param {boolean} isChosen */
async function offer(pet, isChosen) {
  /** @type {{luckSeed: string, moves: Move[]}} */
  const { luckSeed, moves } = pageData("new-pet");
  const move = await moveOf(pet.id, moves);
  const member = {
    handle: gettext("You"),
    bot: 0,
    pet: pet.isNamed ? pet.name : gettext("Your pet"),
    sheet: URL.createObjectURL(new Blob([pet.battleSheet], { type: "image/png" })),
    rarity: "common",
    level: 1,
    stats: newStats(luckSeed || pet.id, pet.name),
    move: move.name,
  };
  addCard(member, move, isChosen);
  return member;
}

/** @param {CastMember & {stats: Record<string, number>}} member @param {Move} move @param {boolean} isChosen */
function addCard(member, move, isChosen) {
  const card = stamp(document, "dropped");
  dress(part(card, "sprite"), member);
  setText(part(card, "name"), member.pet);
  Object.assign(part(card, "move-title"), { textContent: move.title, title: move.effect });
  // The bars are in the order of the stats.
  const values = Object.values(member.stats);
  for (const [index, bar] of card.querySelectorAll(".stat").entries()) {
    const value = values[index];
    bar.setAttribute("style", `--value: ${value}%; --base: ${value}%`);
    bar.querySelector("dd")?.replaceChildren(String(value));
  }
  part(document, "dropped-template").after(card);
  /** @type {HTMLInputElement} */ (card.querySelector("input")).checked = isChosen;
}

/** @param {string} name */
function offerPublishing(name) {
  for (const element of document.querySelectorAll("[data-dropped-name]")) setText(element, name);
  for (const element of document.querySelectorAll("[data-with-dropped]")) element.removeAttribute("hidden");
  part(document, "without-dropped").hidden = true;
}
