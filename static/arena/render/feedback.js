/** Makes an event felt: a flash, sparks, a number, a shake and a sound. */

import { pgettext } from "../../js/i18n.js";
import { ARENA_LOOKS } from "./looks/arenas.js";
import { colourOf } from "./looks/art.js";
import { ITEM_LOOKS } from "./looks/items.js";
import { MOVE_LOOKS } from "./looks/moves.js";
import { isSmallScreen, part, reducedMotion } from "./parts.js";

/** @import {FighterView} from "./fighter-view.js" */
/** @import {Sound, SoundName} from "./sound.js" */
/** @import {GameEvent} from "./events.js" */
/**
 * @typedef {object} Effect
 * @property {string} [word]
 * @property {string} [tone]
 * @property {number} [shake] in pixels
 * @property {number} [burst] how many pets wide its sparks fly
 * @property {number} [loudness] the size of its number
 * @property {SoundName} [sound] by default, the event's own
 * @property {boolean} [flash]
 * @property {boolean} [gains]
 */

const QUIET = 1.3;

/** @type {Record<GameEvent["kind"], Effect>} */
const EFFECTS = {
  hit: { shake: 5, burst: 1.6, flash: true },
  counter: {
    word: pgettext("over a pet", "Counter!"),
    tone: "--gold",
    shake: 9,
    burst: 2.2,
    loudness: 2.5,
    flash: true,
  },
  block: { word: pgettext("over a pet", "Blocked"), tone: "--info", shake: 2, burst: 1.6, loudness: QUIET },
  break: { word: pgettext("over a pet", "Guard break!"), tone: "--gold", shake: 7, burst: 2.2, flash: true },
  dodge: { word: pgettext("over a pet", "Dodged"), tone: "--info" },
  burn: { tone: "--danger", loudness: QUIET },
  forfeit: { sound: "burn", tone: "--danger", loudness: QUIET },
  rout: { sound: "burn", tone: "--danger", loudness: QUIET },
  signature: { shake: 9, burst: 2.2, loudness: 2.5, flash: true },
  hazard: { tone: "--gold", shake: 9, burst: 2.2, flash: true },
  reflect: { word: pgettext("over a pet", "Reflected!"), tone: "--info", burst: 1.6 },
  absorb: { word: pgettext("over a pet", "Absorbed"), tone: "--info" },
  fade: { tone: "--danger", loudness: QUIET },
  winded: { word: pgettext("over a pet", "Winded"), tone: "--info" },
  charged: {},
  take: { burst: 1.6, gains: true },
  revive: { word: pgettext("over a pet", "Revived!"), tone: "--accent", burst: 1.6 },
  heal: { tone: "--accent", burst: 1.6, gains: true },
  out: { tone: "--gold", shake: 14, burst: 3 },
};
/** Healing that comes a little at a time. @type {Effect} */
const SIP = { sound: "sip", tone: "--accent", loudness: QUIET, gains: true };
const LARGEST_SIP = 9;

const POP_MS = 850;
/** What an item did takes longer to read. */
const TAKE_MS = 1400;
/** Other people's fights are quieter than your own. */
const DISTANT = 0.4;

export class Feedback {
  /** Those that the painter has yet to be given. @type {(import("./paint/pops.js").Pop | null)[]} */
  pops = [];

  /** @param {HTMLElement} root @param {Sound} sound @param {number | null} ownSlot */
  constructor(root, sound, ownSlot) {
    this.sound = sound;
    this.ownSlot = ownSlot;
    this.world = part(root, "world");
  }

  /** @param {GameEvent} event @param {FighterView} view of the fighter that it happened to @param {string} arena */
  show(event, view, arena) {
    const effect = event.kind === "heal" && event.amount <= LARGEST_SIP ? SIP : EFFECTS[event.kind];
    const sound = effect.sound ?? /** @type {SoundName} */ (event.kind);
    if (event.kind === "charged") {
      if (view.isOwn) this.sound.play(sound);
      return;
    }
    const isClose = this.#isClose(event.slot) || event.by === this.ownSlot || event.kind === "out";
    if (effect.flash) view.flash();
    if (effect.shake && isClose) this.#shake(effect.shake);
    this.sound.play(sound, isClose ? 1 : DISTANT);

    const item = event.item ? ITEM_LOOKS[event.item] : null;
    const word = event.kind === "hazard" ? ARENA_LOOKS[arena].ouch : (item?.does ?? effect.word);
    const amount = event.amount > 0 ? `${effect.gains ? "+" : "−"}${event.amount}` : "";
    // A phone has no room for the details of other pets' fights.
    const isBrief = !isClose && isSmallScreen.matches;
    const isMute = isBrief && effect.loudness === QUIET;
    this.pops.push({
      slot: view.slot,
      tone: colourOf(item?.colour ?? effect.tone ?? (view.isOwn ? "--danger" : "#fff")),
      word: isMute || (isBrief && effect.flash) ? "" : word?.toUpperCase(),
      amount: isMute ? "" : amount,
      loudness: isBrief ? 1.5 : effect.loudness,
      burst: effect.burst,
      isDistant: !isClose,
      staysMs: item ? TAKE_MS : POP_MS,
    });
  }

  /** The start of an action. @param {FighterView} view @param {string | null} move */
  posed(view, move) {
    const { pose, rarity } = view;
    if (pose === "strike" || pose === "dash" || pose === "guard")
      this.sound.play(pose, view.isOwn ? 1 : DISTANT);
    if (pose !== "special" || move === null) return;
    // At full volume, because a foe's is a warning.
    this.sound.play(MOVE_LOOKS[move].sound);
    if (rarity) this.pops.push({ slot: view.slot, tone: "#fff", isFlourish: true, staysMs: POP_MS });
  }

  /** A shape has appeared. @param {import("./looks/art.js").Look} look @param {number | null} slot whose it is */
  appeared({ sound, shake }, slot) {
    const isClose = this.#isClose(slot);
    if (sound) this.sound.play(sound, isClose ? 1 : DISTANT);
    if (shake && isClose) this.#shake(shake);
  }

  /** @param {number | null} slot */
  #isClose(slot) {
    return this.ownSlot === null || slot === this.ownSlot;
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
