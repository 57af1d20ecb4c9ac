/** The lines that say who went out and how, and who was revived. */

import { ARENA_LOOKS } from "./looks/arenas.js";
import { nameOf, part, setText, stamp } from "./parts.js";

/** @import {Scene} from "../rules/types.js" */
/** @import {GameEvent} from "./events.js" */
/** @import {CastMember} from "./types.js" */

const LINES = 3;
const SHOWN_MS = 5000;

export class KillFeed {
  /** @param {HTMLElement} root @param {CastMember[]} cast @param {number | null} ownSlot */
  constructor(root, cast, ownSlot) {
    this.root = root;
    this.cast = cast;
    this.ownSlot = ownSlot;
    this.element = part(root, "feed");
  }

  /** @param {GameEvent} event of kind "out" or "revive" @param {Scene} scene */
  report(event, scene) {
    const { slot, by } = event;
    const line = stamp(this.root, "feed");
    const [verb, ending = ""] = wording(event, scene);
    this.#name(part(line, "subject"), by ?? slot, scene);
    setText(part(line, "verb"), verb);
    if (by !== null) this.#name(part(line, "object"), slot, scene);
    setText(part(line, "ending"), ending);
    this.element.append(line);
    if (this.element.children.length > LINES) this.element.children[0].remove();
    setTimeout(() => line.remove(), SHOWN_MS);
  }

  clear() {
    this.element.replaceChildren();
  }

  /** @param {HTMLElement} element @param {number} slot @param {Scene} scene */
  #name(element, slot, scene) {
    element.textContent = slot === this.ownSlot ? "You" : nameOf(this.cast[slot]);
    element.dataset.colour = slot === this.ownSlot ? "own" : String(slot);
    element.dataset.team = String(scene.fighters[slot].team ?? "");
  }
}

/** A line of the feed as plain text. @param {GameEvent} event @param {Scene} scene @param {CastMember[]} cast */
export function sentence(event, scene, cast) {
  const { slot, by } = event;
  const [verb, ending] = wording(event, scene);
  return [nameOf(cast[by ?? slot]), verb, by !== null && nameOf(cast[slot]), ending]
    .filter(Boolean)
    .join(" ");
}

/** @param {GameEvent} event @param {Scene} scene @returns {[verb: string, ending?: string]} */
function wording({ kind, slot, by }, { map: arena, fighters }) {
  if (kind === "revive") return [by === null ? "got back up" : "revived"];
  const { last } = fighters[slot].wounds;
  const into = `into ${ARENA_LOOKS[arena].hazard}`;
  if (last === "hazard") return by === null ? [`ran ${into}`] : ["knocked", into];
  if (by !== null) return ["knocked out"];
  if (last === "rout") return ["gave up"];
  if (last === "fade") return ["avoided the fight and faded"];
  return [last === "forfeit" ? "left the fight" : "fell to the zone"];
}
