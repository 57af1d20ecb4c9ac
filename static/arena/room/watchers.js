/** Who is watching, with the queue first. The owner also sees who was removed, and can let them back. */

import { gettext, pgettext } from "../../js/i18n.js";
import { part, setText, stamp } from "../render/parts.js";
import { onOneClick } from "./one-click.js";
import { isOwner } from "./standing.js";

/** @import {Room, Send, Watcher} from "./types.js" */

export class WatcherList {
  #root;
  #send;
  #shown = "";

  /** @param {HTMLElement} root @param {Send} send */
  constructor(root, send) {
    this.#root = root;
    this.#send = send;
  }

  /** @param {Room} room */
  show(room) {
    const { watchers, watching, owner, you } = room;
    const removed = isOwner(room) ? room.removed : [];
    // Drawing it again would take the focus off its buttons.
    const shown = JSON.stringify([watchers, watching, owner, removed]);
    if (shown === this.#shown) return;
    this.#shown = shown;
    const unnamed = Math.max(0, watching - watchers.length);
    this.#root.hidden = watchers.length + unnamed + removed.length === 0;
    setText(
      part(this.#root, "watching"),
      gettext("%(count)s watching", { count: watchers.length + unnamed }),
    );
    setText(
      part(this.#root, "unnamed"),
      unnamed ? gettext("%(count)s without a nickname yet", { count: unnamed }) : "",
    );
    part(this.#root, "queue-rule").hidden = !watchers.some((watcher) => watcher.turn);
    part(this.#root, "watcher-list").replaceChildren(
      ...watchers.map((watcher) => {
        const row = stamp(this.#root, "watcher");
        const { player, name, benched } = watcher;
        row.dataset.player = String(player);
        row.toggleAttribute("data-own", player === you.player);
        setText(part(row, "name"), name);
        setText(part(row, "note"), note(watcher, owner));
        const mayAct = isOwner(room) && player !== you.player;
        this.#offer(row, "let-back", player, mayAct && benched, gettext("Let back %(name)s", { name }));
        this.#offer(row, "remove", player, mayAct, gettext("Remove %(name)s", { name }));
        return row;
      }),
      ...removed.map(({ player, name }) => {
        const row = stamp(this.#root, "watcher");
        setText(part(row, "name"), name);
        setText(part(row, "note"), pgettext("seat", "removed"));
        this.#offer(row, "let-back", player, true, gettext("Let back %(name)s", { name }));
        return row;
      }),
    );
  }

  /** @param {HTMLElement} row @param {string} type @param {number} player @param {boolean} shown @param {string} label */
  #offer(row, type, player, shown, label) {
    const button = part(row, type);
    button.hidden = !shown;
    button.setAttribute("aria-label", label);
    onOneClick(button, () => this.#send({ type, player }));
  }
}

/** @param {Watcher} watcher @param {number | null} owner */
function note({ player, visitor, turn, benched }, owner) {
  const notes = [
    turn && gettext("queue %(turn)s", { turn }),
    benched && pgettext("seat", "benched"),
    player === owner && pgettext("seat", "owner"),
    visitor && gettext("visitor"),
  ];
  return notes.filter(Boolean).join(" · ");
}
