/** Makes an event felt: a flash, sparks, a number, a shake and a sound. */

import { ARENA_LOOKS } from "./looks/arenas.js";
import { layer } from "./looks/art.js";
import { ITEM_LOOKS } from "./looks/items.js";
import { MOVE_LOOKS } from "./looks/moves.js";
import { RARITY_LOOKS } from "./looks/rarities.js";
import { part, reducedMotion, stamp } from "./parts.js";

/** @import {Camera} from "./camera.js" */
/** @import {FighterView} from "./fighter-view.js" */
/** @import {Sound, SoundName} from "./sound.js" */
/** @import {GameEvent} from "./events.js" */
/** @typedef {{kind: SoundName, word?: string, shake?: number, sparks?: boolean, flash?: boolean, gains?: boolean}} Effect */

/** @type {Record<GameEvent["kind"], Effect>} */
const EFFECTS = {
  hit: { kind: "hit", shake: 5, sparks: true, flash: true },
  counter: { kind: "counter", word: "Counter!", shake: 9, sparks: true, flash: true },
  block: { kind: "block", word: "Blocked", shake: 2, sparks: true },
  break: { kind: "break", word: "Guard break!", shake: 7, sparks: true, flash: true },
  dodge: { kind: "dodge", word: "Dodged" },
  burn: { kind: "burn" },
  forfeit: { kind: "burn" },
  rout: { kind: "burn" },
  signature: { kind: "signature", shake: 9, sparks: true, flash: true },
  hazard: { kind: "hazard", shake: 9, sparks: true, flash: true },
  reflect: { kind: "reflect", word: "Reflected!", sparks: true },
  absorb: { kind: "absorb", word: "Absorbed" },
  fade: { kind: "fade" },
  winded: { kind: "winded", word: "Winded" },
  charged: { kind: "charged" },
  take: { kind: "take", sparks: true, gains: true },
  revive: { kind: "revive", word: "Revived!", sparks: true },
  heal: { kind: "heal", sparks: true, gains: true },
  out: { kind: "out", shake: 14, sparks: true },
};

/** Healing that comes a little at a time. @type {Effect} */
const SIP = { kind: "sip", gains: true };
const LARGEST_SIP = 9;

const POP_MS = 850;
/** What an item did takes longer to read. */
const TAKE_MS = 1400;
/** Other people's fights are quieter than your own. */
const DISTANT = 0.4;
/** About half the width of a letter, and the height of a line, in pets' widths. */
const HALF_LETTER = 0.06;
const LINE = 0.3;
/** A number gives way once newer ones have pushed it this many lines up. */
const TALLEST_PILE = 1.6;

/** @typedef {{element: HTMLElement, text: HTMLElement, view: FighterView, letters: number, lines: number}} Pop */

export class Feedback {
  /** From the oldest. @type {Pop[]} */
  #pops = [];

  /** @param {HTMLElement} root @param {Camera} camera @param {Sound} sound @param {number | null} ownSlot */
  constructor(root, camera, sound, ownSlot) {
    this.root = root;
    this.camera = camera;
    this.sound = sound;
    this.ownSlot = ownSlot;
    this.world = part(root, "world");
    this.layer = part(root, "effects");
  }

  /** @param {GameEvent} event @param {FighterView} view of the fighter that it happened to @param {string} arena */
  show(event, view, arena) {
    const effect = event.kind === "heal" && event.amount <= LARGEST_SIP ? SIP : EFFECTS[event.kind];
    if (event.kind === "charged") {
      if (event.slot === this.ownSlot) this.sound.play(effect.kind);
      return;
    }
    const isClose = this.#isClose(event.slot) || event.by === this.ownSlot || event.kind === "out";
    if (effect.flash) view.flash();
    if (effect.shake && isClose) this.#shake(effect.shake);
    this.sound.play(effect.kind, isClose ? 1 : DISTANT);
    if (this.#isThin && !isClose) return;
    const item = event.item ? ITEM_LOOKS[event.item] : null;
    const word = event.kind === "hazard" ? ARENA_LOOKS[arena].ouch : (item?.does ?? effect.word);
    const amount = event.amount > 0 ? `${effect.gains ? "+" : "−"}${event.amount}` : "";
    const pop = this.#pop(effect.kind, view, word, amount);
    pop.toggleAttribute("data-distant", !isClose);
    pop.toggleAttribute("data-own", event.slot === this.ownSlot);
    if (item) pop.style.setProperty("--tone", item.colour);
    part(pop, "sparks").hidden = !effect.sparks || this.#isThin;
  }

  /** The start of an action. @param {FighterView} view @param {number} slot @param {string | null} move */
  posed(view, slot, move) {
    const { pose, rarity } = view;
    if (pose === "strike" || pose === "dash" || pose === "guard")
      this.sound.play(pose, slot === this.ownSlot ? 1 : DISTANT);
    if (pose !== "special" || move === null) return;
    // At full volume, because a foe's is a warning.
    this.sound.play(MOVE_LOOKS[move].sound);
    const flourish = RARITY_LOOKS[rarity]?.flourish;
    if (!flourish || this.#isThin) return;
    const pop = this.#pop("flourish", view);
    pop.dataset.rarity = rarity;
    pop.innerHTML = layer("enters", flourish);
  }

  /** A shape has appeared. @param {import("./looks/art.js").Look} look @param {number | null} slot whose it is */
  appeared({ sound, shake }, slot) {
    const isClose = this.#isClose(slot);
    if (sound) this.sound.play(sound, isClose ? 1 : DISTANT);
    if (shake && isClose) this.#shake(shake);
  }

  /** Keeps each number on its pet, which the blow may have thrown, above any newer one, and on the screen. */
  follow() {
    const size = this.camera.petWidth;
    for (const [index, { element, text, view, letters }] of this.#pops.entries()) {
      const { x, y } = view.at;
      const newer = this.#pops.slice(index + 1).filter((pop) => pop.view === view);
      const pile = newer.reduce((sum, { lines }) => sum + lines, 0);
      const lift = LINE * size * pile;
      if (pile > TALLEST_PILE) text.style.visibility = "hidden";
      const shift = this.camera.keepInView(x, letters * HALF_LETTER * size) - x;
      element.style.transform = `translate(${x}px, ${y - size / 2}px)`;
      text.style.translate = `calc(${Math.round(shift)}px - 50%) ${-Math.round(lift)}px`;
    }
  }

  clear() {
    this.#pops = [];
    this.layer.replaceChildren();
  }

  /** A slow device shows no sparks, and numbers only for the player's own fight. */
  get #isThin() {
    return "thin" in this.root.dataset;
  }

  /** @param {number | null} slot */
  #isClose(slot) {
    return this.ownSlot === null || slot === this.ownSlot;
  }

  /** @param {string} kind @param {FighterView} view */
  #pop(kind, view, word = "", amount = "") {
    const pop = stamp(this.root, "pop");
    const size = this.camera.petWidth;
    pop.dataset.kind = kind;
    part(pop, "word").textContent = word;
    part(pop, "amount").textContent = amount;
    const letters = Math.max(word.length, 2.5 * amount.length) + 2;
    const lines = (word ? 0.6 : 0) + (amount ? 1 : 0);
    this.#pops.push({ element: pop, text: part(pop, "text"), view, letters, lines });
    pop.style.setProperty("--size", `${size}px`);
    pop.style.setProperty("--drift", (2 * Math.random() - 1).toFixed(2));
    this.layer.append(pop);
    const ms = kind === "take" ? TAKE_MS : POP_MS;
    pop.style.setProperty("--stays", `${ms}ms`);
    setTimeout(() => {
      pop.remove();
      this.#pops = this.#pops.filter(({ element }) => element !== pop);
    }, ms);
    return pop;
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
