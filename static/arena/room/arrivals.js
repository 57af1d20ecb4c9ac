/** Calls somebody who was waiting alone, when a person arrives: with a sound, the tab's title and a banner. */

import { Call } from "../../js/call.js";
import { listOf, ngettext } from "../../js/i18n.js";
import { setText } from "../render/parts.js";
import { wakeOnGesture } from "../render/sound.js";
import { isPlaying } from "./reservation.js";
import { otherPeople } from "./standing.js";

/** @import {Room} from "./types.js" */

export class Arrivals {
  #call = new Call();
  #banners = document.querySelectorAll("[data-arrival]");
  /** @type {Room | null} */
  #last = null;
  #isCalling = false;

  /** @param {() => boolean} isBusy whether the player is warming up, so that their keys are no answer to a call */
  constructor(isBusy) {
    wakeOnGesture();
    for (const type of ["pointerup", "keyup"])
      addEventListener(type, () => isBusy() || this.#call.setTitle(""));
    document.addEventListener(
      "visibilitychange",
      () => document.hidden || isBusy() || this.#call.setTitle(""),
    );
  }

  /** @param {Room} room */
  show(room) {
    const [last, names] = [this.#last, otherPeople(room)];
    this.#last = room;
    const wasAlone = last !== null && last.you.seat !== null && !isPlaying(last) && !otherPeople(last).length;
    if (wasAlone && names.length > 0) this.#call.ring();
    else if (!this.#isCalling) return;
    // A round can start by itself, and whoever is in another tab must still hear of it.
    if (names.length === 0 || (isPlaying(room) && !document.hidden)) return this.end();
    const words = ngettext("%(names)s is here!", "%(names)s are here!", names.length, {
      names: listOf(names),
    });
    if (!this.#isCalling) this.#call.setTitle(words);
    this.#isCalling = !isPlaying(room);
    this.#showBanner(this.#isCalling ? words : "");
  }

  end() {
    this.#isCalling = false;
    this.#call.setTitle("");
    this.#showBanner("");
  }

  /** @param {string} words */
  #showBanner(words) {
    for (const banner of this.#banners) setText(banner, words);
  }
}
