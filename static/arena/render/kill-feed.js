/** The lines that say who went out and how, and who was revived. */

import { gettext } from "../../js/i18n.js";
import { ARENA_LOOKS } from "./looks/arenas.js";
import { nameOf, part } from "./parts.js";

/** @import {Scene} from "../rules/types.js" */
/** @import {GameEvent} from "./events.js" */
/** @import {CastMember} from "./types.js" */

const LINES = 3;
const SHOWN_MS = 5000;

/**
 * @typedef {[others: string, toYou: string, byYou?: string]} Wording a line about other people, the same when it
 * happened to the reader, and when the reader did it. Its `<b>` holds the word that stands for the reader
 */

/** @satisfies {Record<string, Wording>} */
const WORDINGS = {
  gotUp: [gettext("%(name)s got back up"), gettext("<b>You</b> got back up")],
  revived: [
    gettext("%(by)s revived %(name)s"),
    gettext("%(by)s revived <b>You</b>"),
    gettext("<b>You</b> revived %(name)s"),
  ],
  knockedOut: [
    gettext("%(by)s knocked out %(name)s"),
    gettext("%(by)s knocked out <b>You</b>"),
    gettext("<b>You</b> knocked out %(name)s"),
  ],
  gaveUp: [gettext("%(name)s gave up"), gettext("<b>You</b> gave up")],
  faded: [gettext("%(name)s avoided the fight and faded"), gettext("<b>You</b> avoided the fight and faded")],
  left: [gettext("%(name)s left the fight"), gettext("<b>You</b> left the fight")],
  burned: [gettext("%(name)s fell to the zone"), gettext("<b>You</b> fell to the zone")],
};
const NAMES = /(%\(\w+\)s|<b>.*?<\/b>)/;

export class KillFeed {
  /** @param {HTMLElement} root @param {CastMember[]} cast @param {number | null} ownSlot */
  constructor(root, cast, ownSlot) {
    this.cast = cast;
    this.ownSlot = ownSlot;
    this.element = part(root, "feed");
  }

  /** @param {GameEvent} event of kind "out" or "revive" @param {Scene} scene */
  report(event, scene) {
    const { slot, by } = event;
    const [others, toYou, byYou = others] = wording(event, scene);
    const text = slot === this.ownSlot ? toYou : by !== null && by === this.ownSlot ? byYou : others;
    const line = document.createElement("p");
    for (const piece of text.split(NAMES)) {
      if (piece.startsWith("<b>")) line.append(this.#name(this.ownSlot ?? slot, scene, piece.slice(3, -4)));
      else if (piece === "%(name)s") line.append(this.#name(slot, scene));
      else if (piece === "%(by)s") line.append(this.#name(by ?? slot, scene));
      else line.append(piece);
    }
    this.element.append(line);
    if (this.element.children.length > LINES) this.element.children[0].remove();
    setTimeout(() => line.remove(), SHOWN_MS);
  }

  clear() {
    this.element.replaceChildren();
  }

  /** @param {number} slot @param {Scene} scene */
  #name(slot, scene, text = nameOf(this.cast[slot])) {
    const element = Object.assign(document.createElement("b"), { textContent: text, dir: "auto" });
    element.dataset.colour = slot === this.ownSlot ? "own" : String(slot);
    element.dataset.team = String(scene.fighters[slot].team ?? "");
    return element;
  }
}

/** A line of the feed as plain text. @param {GameEvent} event @param {Scene} scene @param {CastMember[]} cast */
export function sentence(event, scene, cast) {
  const { slot, by } = event;
  const [others] = wording(event, scene);
  return others.replace(/%\((\w+)\)s/g, (_, who) => nameOf(cast[who === "by" ? (by ?? slot) : slot]));
}

/** @param {GameEvent} event @param {Scene} scene @returns {Wording} */
function wording({ kind, slot, by }, { map: arena, fighters }) {
  if (kind === "revive") return by === null ? WORDINGS.gotUp : WORDINGS.revived;
  const { last } = fighters[slot].wounds;
  if (last === "hazard") return by === null ? ARENA_LOOKS[arena].ranInto : ARENA_LOOKS[arena].knockedInto;
  if (by !== null) return WORDINGS.knockedOut;
  if (last === "rout") return WORDINGS.gaveUp;
  if (last === "fade") return WORDINGS.faded;
  return last === "forfeit" ? WORDINGS.left : WORDINGS.burned;
}
