/** Stands in for the Renderer on a phone whose player is looking at a TV. It shows their own bars, and draws no fight. */

import { stayAwake } from "./awake.js";
import { Hud } from "./hud.js";
import { part, setPing, setText } from "./parts.js";

/** @import {Rules, Scene} from "../rules/types.js" */

const HIT_MS = 60;
const KNOCKED_OUT_MS = [200, 80, 200];
const ROOT_DATA = ["live", "controller", "phase", "danger", "tired", "unguarded", "moveCharge", "out"];

export class Controller {
  isReplaying = false;
  #root;
  #slot;
  #hud;
  #listeners = new AbortController();
  /** The most so far, because a prediction can take a blow back and deal it again. @type {number | null} */
  #blows = null;

  /** @param {HTMLElement} root @param {{rules: Rules, cast: import("./types.js").CastMember[], ownSlot: number}} round */
  constructor(root, { rules, cast, ownSlot }) {
    this.#root = root;
    this.#slot = ownSlot;
    this.#hud = new Hud(root, rules, cast, ownSlot);
    setText(part(part(root, "own-panel"), "name"), cast[ownSlot].handle);
    stayAwake(this.#listeners.signal);
    Object.assign(root.dataset, { live: "", controller: "" });
    document.body.toggleAttribute("data-in-battle", true);
  }

  /** @param {Scene} scene */
  draw(scene) {
    this.#hud.draw(scene);
    const { health, wounds } = scene.fighters[this.#slot];
    // Safari cannot vibrate, and other browsers do only once the page has been touched.
    if (this.#blows !== null && wounds.blows > this.#blows && navigator.userActivation?.hasBeenActive)
      navigator.vibrate?.(health > 0 ? HIT_MS : KNOCKED_OUT_MS);
    this.#blows = Math.max(this.#blows ?? 0, wounds.blows);
    this.#root.toggleAttribute("data-out", health === 0);
  }

  /** @param {number | null} ms */
  setPing(ms) {
    setPing(part(this.#root, "ping"), ms);
  }

  /** @param {string | null} text */
  notice(text) {
    setText(part(this.#root, "notice"), text ?? "");
  }

  destroy() {
    this.#listeners.abort();
    this.#hud.clear();
    this.notice(null);
    for (const name of ROOT_DATA) delete this.#root.dataset[name];
    document.body.toggleAttribute("data-in-battle", false);
  }
}
