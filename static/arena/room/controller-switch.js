/** The buttons that turn a phone into a controller. The tab remembers it, through all of a tournament's rooms. */

import { inTab } from "../../js/storage.js";

const KEY = "codexarena.controller";

export class ControllerSwitch {
  isOn = inTab.get(KEY) === "on";
  #buttons = [...document.querySelectorAll("[data-controller-switch]")];

  /** @param {(isOn: boolean) => void} [onChange] */
  constructor(onChange) {
    for (const button of this.#buttons) {
      button.toggleAttribute("hidden", !this.isOn && !matchMedia("(any-pointer: coarse)").matches);
      button.addEventListener("click", () => {
        this.isOn = !this.isOn;
        inTab.set(KEY, this.isOn ? "on" : "off");
        this.#show();
        onChange?.(this.isOn);
      });
    }
    this.#show();
  }

  #show() {
    for (const button of this.#buttons) button.setAttribute("aria-pressed", String(this.isOn));
  }
}
