/** A warm-up on screen: one duel after another against a bot, in this browser alone. */

import { Controls } from "../controls/controls.js";
import { Playback } from "../render/playback.js";
import { Renderer } from "../render/renderer.js";

/** @import {Rules} from "../rules/types.js" */
/** @import {CastMember} from "../render/types.js" */
/** @import {Seat} from "./types.js" */

const OWN_SLOT = 0;
const EASIEST = 1;
const HARDEST = 3;
/** From the end of the last knockout to the next countdown. */
const REST_MS = 1800;

export class Sparring {
  wins = 0;
  losses = 0;
  /** The bot's. It goes up after a win, and down after a loss. */
  level = EASIEST;
  #rules;
  #fighters;
  #arena;
  #renderer;
  #controls;
  #playback;
  #inputs = new Uint8Array(2);
  #restedMs = 0;

  /**
   * @param {HTMLElement} root @param {Rules} rules @param {Seat} own
   * @param {CastMember & {move: string}} partner it gets the player's stats, for an even fight
   * @param {string} arena one that these rules lack, such as "random", draws one for each duel
   */
  constructor(root, rules, own, partner, arena) {
    this.#rules = rules;
    this.#arena = arena;
    const cast = [own, partner].map((member) => ({ ...member, team: null }));
    this.#fighters = cast.map(({ move }) => ({ stats: own.stats, move }));
    this.#renderer = new Renderer(root, { rules, cast, ownSlot: OWN_SLOT });
    this.#controls = new Controls(root, rules.BUTTONS, (bits) => {
      this.#inputs[OWN_SLOT] = bits;
    });
    this.#playback = this.#newDuel();
  }

  /** @param {number} elapsedMs */
  draw(elapsedMs) {
    this.#playback.advance(elapsedMs);
    const { scene } = this.#playback;
    this.#renderer.draw(scene);
    if (!scene.over || this.#renderer.isReplaying) return;
    this.#restedMs += elapsedMs;
    if (this.#restedMs < REST_MS) return;
    this.#score(this.#playback.outcome.winner);
    this.#playback = this.#newDuel();
  }

  /** @param {string | null} text */
  notice(text) {
    this.#renderer.notice(text);
  }

  destroy() {
    this.#controls.destroy();
    this.#renderer.destroy();
  }

  /** @param {number | null} winner */
  #score(winner) {
    if (winner === null) return;
    if (winner === OWN_SLOT) this.wins++;
    else this.losses++;
    this.level = Math.max(EASIEST, Math.min(HARDEST, this.level + (winner === OWN_SLOT ? 1 : -1)));
  }

  #newDuel() {
    const [seed, luck] = crypto.getRandomValues(new Uint32Array(2));
    const arenas = this.#rules.MAPS ?? [];
    const chosen = arenas.includes(this.#arena) ? this.#arena : arenas[luck % arenas.length];
    const fighters = this.#fighters.map((each, slot) => ({
      ...each,
      bot: slot === OWN_SLOT ? 0 : this.level,
    }));
    this.#restedMs = 0;
    return new Playback(this.#rules, { seed, map: chosen, fighters }, () => this.#inputs);
  }
}
