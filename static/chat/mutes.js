/** The people whom this browser has muted, in every chat of the site. Neither they nor the server are told. */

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
    try {
      this.speakers = new Set(JSON.parse(localStorage.getItem(KEY) ?? "[]"));
    } catch {
      // A browser may forbid storage. Its mutes then last as long as the page.
    }
  }

  #save() {
    this.#onChange();
    try {
      localStorage.setItem(KEY, JSON.stringify([...this.speakers]));
    } catch {
      // As above.
    }
  }
}
