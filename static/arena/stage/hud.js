/** Everything written over the ring: the clock, the countdown, your own bars and the kill feed. */

import { LOW_HEALTH } from "./fighter-view.js";
import { clock, dress, nameOf, part, setData, setFill, setText, stamp } from "./parts.js";

/** @import {CastMember, Fighter, GameEvent, Rules, State} from "./types.js" */

const FEED_LINES = 3;
const FEED_MS = 5000;

export class Hud {
  /** @param {HTMLElement} root @param {Rules} rules @param {CastMember[]} cast @param {number | null} ownSeat */
  constructor(root, rules, cast, ownSeat) {
    this.root = root;
    this.rules = rules;
    this.cast = cast;
    this.ownSeat = ownSeat;
    this.time = part(root, "clock");
    this.standing = part(root, "standing");
    this.call = part(root, "call");
    this.hint = part(root, "hint");
    this.feed = part(root, "feed");
    const panel = part(root, "own-panel");
    this.healthBar = part(panel, "health-bar");
    this.healthText = part(panel, "health-text");
    this.energyBar = part(panel, "energy-bar");
    panel.hidden = ownSeat === null;
    if (ownSeat === null) return;
    dress(part(panel, "sprite"), cast[ownSeat]);
    setText(part(panel, "name"), cast[ownSeat].pet);
  }

  /** @param {State} state @param {Fighter | null} own @returns {string | null} the big call, if it is new */
  draw(state, own) {
    const { COUNTDOWN_TICKS, TICK_RATE, DASH_COST } = this.rules;
    setText(this.time, clock((state.tick - COUNTDOWN_TICKS) / TICK_RATE));
    setText(this.standing, `${state.fighters.filter(({ health }) => health > 0).length} standing`);
    setData(this.root, "phase", state.over ? "over" : state.tick < COUNTDOWN_TICKS ? "countdown" : "fight");
    const inDanger = own !== null && own.health > 0 && !state.over && this.#isOutside(state, own);
    setData(this.root, "danger", inDanger);
    setText(this.hint, inDanger ? "Get back inside the zone!" : this.#hintFor(state, own));
    if (own) {
      setFill(this.healthBar, own.health / own.maxHealth);
      setFill(this.energyBar, own.energy / own.maxEnergy);
      setText(this.healthText, `${own.health}/${own.maxHealth}`);
      setData(this.healthBar, "low", own.health < LOW_HEALTH * own.maxHealth);
      setData(this.root, "tired", own.energy < DASH_COST);
    }
    const call = this.#callFor(state);
    if (call === this.call.textContent) return null;
    // A new element restarts the animation.
    this.call.replaceChildren(Object.assign(document.createElement("span"), { textContent: call }));
    return call;
  }

  /** @param {GameEvent} event of type "out" */
  report({ seat, by, blow }) {
    const line = stamp(this.root, "feed");
    const alone = blow === this.rules.FORFEITED ? "left the fight" : "fell to the zone";
    this.#name(part(line, "subject"), by === this.rules.NOBODY ? seat : by);
    setText(part(line, "verb"), by === this.rules.NOBODY ? alone : "knocked out");
    if (by !== this.rules.NOBODY) this.#name(part(line, "object"), seat);
    this.feed.append(line);
    if (this.feed.children.length > FEED_LINES) this.feed.children[0].remove();
    setTimeout(() => line.remove(), FEED_MS);
  }

  clear() {
    for (const element of [this.feed, this.call, this.hint]) element.replaceChildren();
  }

  /** @param {HTMLElement} element @param {number} seat */
  #name(element, seat) {
    element.textContent = seat === this.ownSeat ? "You" : nameOf(this.cast[seat]);
    element.dataset.colour = seat === this.ownSeat ? "own" : String(seat);
  }

  /** @param {State} state @param {Fighter} fighter */
  #isOutside(state, fighter) {
    return Math.hypot(fighter.x, fighter.y) >= this.rules.zoneRadius(state);
  }

  /** @param {State} state */
  #callFor(state) {
    const { COUNTDOWN_TICKS, TICK_RATE } = this.rules;
    if (state.over) return state.fighters.some(({ health }) => health > 0) ? "K.O.!" : "Draw!";
    if (state.tick < COUNTDOWN_TICKS) return String(Math.ceil((COUNTDOWN_TICKS - state.tick) / TICK_RATE));
    return state.tick < COUNTDOWN_TICKS + 0.6 * TICK_RATE ? "Fight!" : "";
  }

  /** @param {State} state @param {Fighter | null} own */
  #hintFor(state, own) {
    const { COUNTDOWN_TICKS, ZONE_STARTS, TICK_RATE } = this.rules;
    if (state.over) return "";
    if (state.tick < COUNTDOWN_TICKS) return "Last pet standing wins";
    if (own?.health === 0) return "You’re out";
    return Math.abs(state.tick - ZONE_STARTS) < 2 * TICK_RATE ? "The zone is closing in" : "";
  }
}
