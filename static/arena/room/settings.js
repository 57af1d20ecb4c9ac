/** The panel of the room's settings. The owner gets menus, and everyone else reads what they chose. */

import { gettext } from "../../js/i18n.js";
import { part, setText } from "../render/parts.js";

/** @import {Room, Send} from "./types.js" */

export class SettingsPanel {
  #root;
  #fields;

  /** @param {HTMLElement} root @param {Send} send */
  constructor(root, send) {
    this.#root = root;
    this.#fields = [...root.querySelectorAll("[data-setting]")].map((field) => ({
      field,
      name: field.getAttribute("data-setting") ?? "",
      menu: /** @type {HTMLSelectElement} */ (field.querySelector("select")),
    }));
    for (const { name, menu } of this.#fields) {
      menu.addEventListener("change", () =>
        send({ type: "settings", settings: { [name]: JSON.parse(menu.value) } }),
      );
    }
  }

  /** @param {Room} room @param {boolean} isOwner */
  show({ settings, fixedSettings }, isOwner) {
    const terms = part(this.#root, "terms");
    terms.hidden = isOwner;
    part(this.#root, "settings").hidden = !isOwner;
    this.#fields.forEach(({ field, name, menu }, index) => {
      menu.value = JSON.stringify(settings[name]);
      menu.disabled = fixedSettings.includes(name);
      const [option] = menu.selectedOptions;
      const help = option?.dataset.description ?? "";
      setText(part(field, "help"), menu.disabled ? gettext("A rated room needs this.") : help);
      const term = terms.children[index];
      setText(term, option?.text ?? "");
      term.setAttribute("title", help);
      term.classList.toggle("on", menu.selectedIndex > 0);
      field.toggleAttribute("data-changed", menu.selectedIndex > 0);
    });
  }
}
