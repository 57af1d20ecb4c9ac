/** The people whom this browser has muted, in every chat of the site. Neither they nor the server are told. */

import { inBrowser } from "../js/storage.js";

const KEY = "chat-muted";

export class Mutes {
  /** @type {Set<string>} */
  speakers = new Set();
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
    this.#load();
    addEventListener("storage", ({ key }) => {
      if (key !== KEY) return;
      this.#load();
      onChange();
    });
  }

  /** @param {string} speaker */
  add(speaker) {
    this.speakers.add(speaker);
    this.#save();
  }

  /** @param {string} speaker */
  remove(speaker) {
    this.speakers.delete(speaker);
    this.#save();
  }

  #load() {
    this.speakers = new Set(JSON.parse(inBrowser.get(KEY) ?? "[]"));
  }

  #save() {
    this.#onChange();
    inBrowser.set(KEY, JSON.stringify([...this.speakers]));
  }
}
