/** Makes an event felt: a flash, sparks, a number, a shake and a sound. */

import { part, reducedMotion, stamp } from "./parts.js";

/** @import {Camera} from "./camera.js" */
/** @import {FighterView} from "./fighter-view.js" */
/** @import {Sound, SoundName} from "./sound.js" */
/** @import {GameEvent} from "./events.js" */
/** @typedef {{kind: SoundName, word?: string, shake?: number, sparks?: boolean, flash?: boolean}} Effect */

/** @type {Record<GameEvent["kind"], Effect>} */
const EFFECTS = {
  hit: { kind: "hit", shake: 5, sparks: true, flash: true },
  counter: { kind: "counter", word: "Counter!", shake: 9, sparks: true, flash: true },
  block: { kind: "block", word: "Blocked", shake: 2, sparks: true },
  break: { kind: "break", word: "Guard break!", shake: 7, sparks: true, flash: true },
  dodge: { kind: "dodge", word: "Dodged" },
  burn: { kind: "burn" },
  forfeit: { kind: "burn" },
  heal: { kind: "heal", sparks: true },
  out: { kind: "out", shake: 14, sparks: true },
};

const POP_MS = 850;
/** Other people's fights are quieter than your own. */
const DISTANT = 0.4;

export class Feedback {
  /** @param {HTMLElement} root @param {Camera} camera @param {Sound} sound @param {number | null} ownSlot */
  constructor(root, camera, sound, ownSlot) {
    this.root = root;
    this.camera = camera;
    this.sound = sound;
    this.ownSlot = ownSlot;
    this.world = part(root, "world");
    this.layer = part(root, "effects");
  }

  /** @param {GameEvent} event @param {FighterView} view of the fighter that it happened to */
  show(event, view) {
    const effect = EFFECTS[event.kind];
    const isMine = event.slot === this.ownSlot || event.by === this.ownSlot;
    const isClose = isMine || this.ownSlot === null || event.kind === "out";
    if (effect.flash) view.flash();
    if (effect.shake && isClose) this.#shake(effect.shake);
    this.sound.play(effect.kind, isClose ? 1 : DISTANT);
    this.#pop(event, effect, view);
  }

  /** The sound of starting a move. @param {string} pose @param {number} slot */
  posed(pose, slot) {
    const volume = slot === this.ownSlot ? 1 : DISTANT;
    if (pose === "strike" || pose === "dash" || pose === "guard") this.sound.play(pose, volume);
  }

  clear() {
    this.layer.replaceChildren();
  }

  /** @param {GameEvent} event @param {Effect} effect @param {FighterView} view */
  #pop(event, effect, view) {
    const pop = stamp(this.root, "pop");
    const size = this.camera.petWidth;
    pop.dataset.kind = effect.kind;
    pop.toggleAttribute("data-own", event.slot === this.ownSlot);
    pop.style.transform = `translate(${view.at.x}px, ${view.at.y - size / 2}px)`;
    pop.style.setProperty("--size", `${size}px`);
    pop.style.setProperty("--drift", (2 * Math.random() - 1).toFixed(2));
    part(pop, "sparks").hidden = !effect.sparks;
    part(pop, "word").textContent = effect.word ?? "";
    if (event.amount > 0)
      part(pop, "amount").textContent = `${event.kind === "heal" ? "+" : "−"}${event.amount}`;
    this.layer.append(pop);
    setTimeout(() => pop.remove(), POP_MS);
  }

  /** @param {number} pixels */
  #shake(pixels) {
    if (reducedMotion.matches) return;
    const jolts = [1, -0.8, 0.5, -0.25, 0].map((share, index) => ({
      transform: `translate(${share * pixels}px, ${(index % 3 ? 0.6 : -0.6) * share * pixels}px)`,
    }));
    this.world.animate(jolts, 140 + 10 * pixels);
  }
}
