/** The chat panel of templates/chat/_panel.html. Its page owns the socket, and passes messages both ways. */

import { gettext } from "../js/i18n.js";
import { Mutes } from "./mutes.js";

/**
 * A typed line has a `number` and a `token`. A page may add lines without them, such as a room's emotes.
 * @typedef {{speaker: string, name: string, text: string, number?: number, token?: string}} Line
 * @typedef {{type: "chat", lines: Line[]} | {type: "chat-refusal", message: string}} ChatMessage
 */

const MOST_LINES = 100;
/** Somebody who has scrolled up further than this is reading, so new lines do not move the log. */
const NEAR_THE_END_PX = 40;

export class ChatPanel {
  /** The box to type in, for somebody who is signed in. @type {HTMLInputElement | null} */
  input;
  #root;
  #log;
  #send;
  #mutes = new Mutes(() => this.#showMutes());
  /** Every line in the log, muted ones too. @type {Map<HTMLElement, Line>} */
  #lines = new Map();
  /** The line whose name was pressed. @type {HTMLElement | null} */
  #chosen = null;
  #lastSent = "";
  #isAtEnd = true;

  /** @param {HTMLElement} root @param {(message: {type: string, text: string}) => boolean} send false if offline */
  constructor(root, send) {
    this.#root = root;
    this.#send = send;
    this.#log = this.#part("log");
    this.input = root.querySelector("[data-chat-input]");
    this.#part("form").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#submit();
    });
    this.#part("mute").addEventListener("click", () => this.#mute());
    this.#part("report").addEventListener("click", () => this.#report());
    this.#log.addEventListener("scroll", () => {
      const { scrollHeight, scrollTop, clientHeight } = this.#log;
      this.#isAtEnd = scrollHeight - scrollTop - clientHeight < NEAR_THE_END_PX;
    });
    new ResizeObserver(() => this.keepUp()).observe(this.#log);
  }

  /** @param {ChatMessage} message @returns {Line[]} the lines that are new and not muted */
  receive(message) {
    if (message.type === "chat") return message.lines.filter((line) => this.add(line));
    this.note(message.message);
    if (this.input && !this.input.value) this.input.value = this.#lastSent;
    return [];
  }

  /** @param {Line} line @returns {boolean} whether it is new and not muted */
  add(line) {
    // The latest lines come again after a reconnect.
    if (line.number && [...this.#lines.values()].some(({ number }) => number === line.number)) return false;
    const template = /** @type {HTMLTemplateElement} */ (this.#part("line"));
    const row = /** @type {HTMLElement} */ (template.content.children[0].cloneNode(true));
    const [name, text] = row.children;
    name.textContent = line.name;
    text.textContent = line.text;
    name.toggleAttribute("disabled", line.speaker === this.#root.dataset.speaker);
    name.addEventListener("click", () => this.#choose(row === this.#chosen ? null : row));
    row.toggleAttribute("data-typed", Boolean(line.token));
    row.hidden = this.#mutes.speakers.has(line.speaker);
    this.#makeRoomFor(line);
    const later = [...this.#lines].find(([, { number = 0 }]) => number > (line.number ?? Infinity));
    this.#log.insertBefore(row, later?.[0] ?? null);
    this.#lines.set(row, line);
    if (row.hidden) this.#showMutes();
    this.keepUp();
    return !row.hidden;
  }

  /** Scrolls to the newest line, unless the reader has left it. Call it after moving the panel. */
  keepUp() {
    if (this.#isAtEnd && !this.#chosen) this.#log.scrollTop = this.#log.scrollHeight;
  }

  /** @param {string} reason why nobody can type, or "" once they can. The lines can still be reported. */
  setClosed(reason) {
    this.#part("closed").textContent = reason;
    this.#part("closed").hidden = !reason;
    this.#part("form").hidden = Boolean(reason);
  }

  /** @param {string} text */
  note(text) {
    this.#part("note").textContent = text;
  }

  #submit() {
    const text = this.input?.value.trim();
    if (!this.input || !text) return;
    const [length, longest] = [[...text].length, Number(this.#root.dataset.longest)];
    if (length > longest)
      return this.note(
        gettext("That line has %(length)s characters. The limit is %(longest)s.", { length, longest }),
      );
    if (!this.#send({ type: "say", text }))
      return this.note(gettext("You are not connected, so that was not sent."));
    this.#lastSent = text;
    this.#isAtEnd = true;
    this.input.value = "";
    this.note("");
  }

  /** Each speaker keeps one line that was not typed, so that a run of emotes cannot push the chat away. @param {Line} line */
  #makeRoomFor(line) {
    for (const [row, { speaker, token }] of this.#lines) {
      const isReplaced = !line.token && !token && speaker === line.speaker;
      if (row === this.#chosen || !(isReplaced || this.#lines.size >= MOST_LINES)) continue;
      row.remove();
      this.#lines.delete(row);
    }
  }

  /** @param {HTMLElement | null} row */
  #choose(row) {
    this.#chosen?.children[0].setAttribute("aria-expanded", "false");
    this.#chosen = row;
    const line = row && this.#lines.get(row);
    this.#part("choices").hidden = !line;
    if (!line) return this.keepUp();
    row.children[0].setAttribute("aria-expanded", "true");
    this.#part("mute").textContent = gettext("Mute %(name)s", { name: line.name });
    this.#part("report").hidden = !line.token;
    this.#part("mute").focus();
    this.note("");
  }

  /** Ends the choice, whose buttons have the focus and are about to be hidden. */
  #takeChosen() {
    const line = this.#chosen && this.#lines.get(this.#chosen);
    this.#log.focus();
    this.#choose(null);
    return line;
  }

  #mute() {
    const line = this.#takeChosen();
    if (line) this.#mutes.add(line.speaker);
  }

  async #report() {
    const { reportUrl = "", csrf = "" } = this.#root.dataset;
    const body = new URLSearchParams({ token: this.#takeChosen()?.token ?? "", csrfmiddlewaretoken: csrf });
    try {
      this.note((await (await fetch(reportUrl, { method: "POST", body })).json()).message);
    } catch {
      this.note(gettext("The report could not be sent. Reload the page and try again."));
    }
  }

  /** Offers to unmute only those who have spoken here. */
  #showMutes() {
    /** @type {Map<string, string>} */
    const muted = new Map();
    for (const [row, { speaker, name }] of this.#lines) {
      row.hidden = this.#mutes.speakers.has(speaker);
      if (row.hidden) muted.set(speaker, name);
    }
    const offered = [...muted.keys()].join();
    if (offered === this.#part("muted").dataset.chatMuted) return;
    this.#part("muted").dataset.chatMuted = offered;
    const buttons = [...muted].map(([speaker, name]) => {
      const button = Object.assign(document.createElement("button"), {
        type: "button",
        className: "chip",
        textContent: gettext("Unmute %(name)s", { name }),
      });
      button.addEventListener("click", () => {
        this.#log.focus();
        this.#mutes.remove(speaker);
      });
      return button;
    });
    this.#part("muted").replaceChildren(...buttons);
    this.#part("muted").hidden = buttons.length === 0;
    this.keepUp();
  }

  /** @param {string} name */
  #part(name) {
    return /** @type {HTMLElement} */ (this.#root.querySelector(`[data-chat-${name}]`));
  }
}
