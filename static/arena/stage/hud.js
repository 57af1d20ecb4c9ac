/** Everything written over the ring: the clock, the countdown, your own bars and the kill feed. */

import { LOW_HEALTH } from "./fighter-view.js";
import { clock, dress, nameOf, part, setData, setFill, setText, stamp } from "./parts.js";

/** @import {Fighter, Rules, Scene} from "../rules/types.js" */
/** @import {GameEvent} from "./events.js" */
/** @import {CastMember} from "./types.js" */

const FEED_LINES = 3;
const FEED_MS = 5000;

export class Hud {
  /** @param {HTMLElement} root @param {Rules} rules @param {CastMember[]} cast @param {number | null} ownSlot */
  constructor(root, rules, cast, ownSlot) {
    this.root = root;
    this.rules = rules;
    this.cast = cast;
    this.ownSlot = ownSlot;
    this.time = part(root, "clock");
    this.standing = part(root, "standing");
    this.call = part(root, "call");
    this.hint = part(root, "hint");
    this.feed = part(root, "feed");
    const panel = part(root, "own-panel");
    this.healthBar = part(panel, "health-bar");
    this.healthText = part(panel, "health-text");
    this.energyBar = part(panel, "energy-bar");
    panel.hidden = ownSlot === null;
    if (ownSlot === null) return;
    dress(part(panel, "sprite"), cast[ownSlot]);
    setText(part(panel, "name"), cast[ownSlot].pet);
  }

  /** @param {Scene} scene @returns {string | null} the big call, if it is new */
  draw(scene) {
    const own = this.ownSlot === null ? null : scene.fighters[this.ownSlot];
    const { COUNTDOWN_TICKS, TICK_RATE } = this.rules;
    setText(this.time, clock((scene.tick - COUNTDOWN_TICKS) / TICK_RATE));
    setText(this.standing, `${scene.fighters.filter(({ health }) => health > 0).length} standing`);
    setData(this.root, "phase", scene.over ? "over" : scene.tick < COUNTDOWN_TICKS ? "countdown" : "fight");
    const inDanger = own !== null && own.health > 0 && !scene.over && this.#isOutside(scene, own);
    setData(this.root, "danger", inDanger);
    setText(this.hint, inDanger ? "Get back inside the zone!" : this.#hintFor(scene, own));
    if (own) {
      setFill(this.healthBar, own.health / own.maxHealth);
      setFill(this.energyBar, own.energy / own.maxEnergy);
      setText(this.healthText, `${own.health}/${own.maxHealth}`);
      setData(this.healthBar, "low", own.health < LOW_HEALTH * own.maxHealth);
      setData(this.root, "tired", !own.canDash);
    }
    const call = this.#callFor(scene);
    if (call === this.call.textContent) return null;
    // A new element restarts the animation.
    this.call.replaceChildren(Object.assign(document.createElement("span"), { textContent: call }));
    return call;
  }

  /** @param {GameEvent} event of kind "out" @param {boolean} hasLeft */
  report({ slot, by }, hasLeft) {
    const line = stamp(this.root, "feed");
    const alone = hasLeft ? "left the fight" : "fell to the zone";
    this.#name(part(line, "subject"), by ?? slot);
    setText(part(line, "verb"), by === null ? alone : "knocked out");
    if (by !== null) this.#name(part(line, "object"), slot);
    this.feed.append(line);
    if (this.feed.children.length > FEED_LINES) this.feed.children[0].remove();
    setTimeout(() => line.remove(), FEED_MS);
  }

  clear() {
    for (const element of [this.feed, this.call, this.hint]) element.replaceChildren();
  }

  /** @param {HTMLElement} element @param {number} slot */
  #name(element, slot) {
    element.textContent = slot === this.ownSlot ? "You" : nameOf(this.cast[slot]);
    element.dataset.colour = slot === this.ownSlot ? "own" : String(slot);
  }

  /** @param {Scene} scene @param {Fighter} fighter */
  #isOutside(scene, fighter) {
    return Math.hypot(fighter.x - scene.zone.x, fighter.y - scene.zone.y) >= scene.zone.radius;
  }

  /** @param {Scene} scene */
  #callFor(scene) {
    const { COUNTDOWN_TICKS, TICK_RATE } = this.rules;
    if (scene.over) return scene.fighters.some(({ health }) => health > 0) ? "K.O.!" : "Draw!";
    if (scene.tick < COUNTDOWN_TICKS) return String(Math.ceil((COUNTDOWN_TICKS - scene.tick) / TICK_RATE));
    return scene.tick < COUNTDOWN_TICKS + 0.6 * TICK_RATE ? "Fight!" : "";
  }

  /** @param {Scene} scene @param {Fighter | null} own */
  #hintFor(scene, own) {
    const { COUNTDOWN_TICKS, TICK_RATE } = this.rules;
    if (scene.over) return "";
    if (scene.tick < COUNTDOWN_TICKS) return "Last pet standing wins";
    if (own?.health === 0) return "You’re out";
    return Math.abs(scene.tick - scene.zone.startsAt) < 2 * TICK_RATE ? "The zone is closing in" : "";
  }
}
