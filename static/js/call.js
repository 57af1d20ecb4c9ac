/** Calls somebody who may be looking at another tab: with a sound, and with this tab's title. */

import { ring } from "../arena/render/sound.js";

const ownTitle = document.title;
/** A page may have several callers, and the latest has the title. @type {Map<Call, string>} */
const titles = new Map();

export class Call {
  ring() {
    ring("call");
  }

  /** @param {string} words "" to give the title back */
  setTitle(words) {
    titles.delete(this);
    if (words) titles.set(this, `⚔ ${words}`);
    document.title = [...titles.values()].at(-1) ?? ownTitle;
  }
}
