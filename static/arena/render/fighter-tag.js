/** What is written over a pet: its name, team, bars, stars and item. */

import { layer } from "./looks/art.js";
import { ITEM_LOOKS } from "./looks/items.js";
import { moveIcon } from "./looks/moves.js";
import { nameOf, part, setFill, setMarkup, setPing, setText } from "./parts.js";
import { teamBadge } from "./teams.js";

const SHORT_BAR_STEPS = 10;

export class FighterTag {
  #parts;

  /** @param {HTMLElement} element @param {import("./types.js").CastMember} member @param {boolean} isOwn */
  constructor(element, member, isOwn) {
    this.element = element;
    const names =
      "health-bar health-text energy-bar charge-bar item-bar item-icon badge move-icon stars line-ping";
    this.#parts = Object.fromEntries(names.split(" ").map((name) => [name, part(element, name)]));
    setText(part(element, "name"), isOwn ? "You" : nameOf(member));
    part(element, "bot").hidden = !member.bot;
  }

  /** @param {import("../rules/types.js").Fighter} fighter */
  draw({ health, maxHealth, energy, maxEnergy, charge, move, team, item, stars }) {
    const parts = this.#parts;
    setText(parts["health-text"], health);
    setFill(parts["health-bar"], health / maxHealth);
    setFill(parts["energy-bar"], energy / maxEnergy, SHORT_BAR_STEPS);
    setFill(parts["charge-bar"], charge, SHORT_BAR_STEPS);
    setFill(parts["item-bar"], item?.left ?? 0, SHORT_BAR_STEPS);
    setText(parts.stars, stars > 0 ? `★${stars}` : "");
    setMarkup(parts.badge, team, teamBadge);
    setMarkup(parts["move-icon"], move, moveIcon);
    setMarkup(parts["item-icon"], item?.kind ?? null, (kind) => layer("", ITEM_LOOKS[kind].drawing));
  }

  /** @param {number | null} ms */
  showPing(ms) {
    setPing(this.#parts["line-ping"], ms);
  }
}
