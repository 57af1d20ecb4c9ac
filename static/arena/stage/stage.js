/** Draws scenes. It knows no version of the rules, nor where scenes come from: practice, a room or a replay. */

import { Camera } from "./camera.js";
import { eventsBetween } from "./events.js";
import { Feedback } from "./feedback.js";
import { FighterView } from "./fighter-view.js";
import { Hud } from "./hud.js";
import { part, reducedMotion, setPing, setText } from "./parts.js";
import { Ring } from "./ring.js";
import { Sound } from "./sound.js";

/** @import {Fighter, Rules, Scene} from "../rules/types.js" */
/** @import {CastMember} from "./types.js" */

/** A longer leap than this is a seek or a rejoin, and what happened during it is old news. */
const LONGEST_GAP_TICKS = 90;

export class Stage {
  #root;
  #rules;
  #ownSlot;
  #ring;
  #hud;
  #sound;
  #feedback;
  #views;
  #camera = new Camera();
  #listeners = new AbortController();
  #observer = new ResizeObserver(() => this.#measure());
  /** @type {Scene | null} */
  #seen = null;
  #drawnAt = 0;

  /**
   * @param {HTMLElement} root the `[data-battle]` element, which fills the window until `destroy`
   * @param {{rules: Rules, cast: CastMember[], ownSlot: number | null}} round
   */
  constructor(root, { rules, cast, ownSlot }) {
    this.#root = root;
    this.#rules = rules;
    this.#ownSlot = ownSlot;
    this.#ring = new Ring(root);
    this.#hud = new Hud(root, rules, cast, ownSlot);
    this.#sound = new Sound(part(root, "mute"), this.#listeners.signal);
    this.#feedback = new Feedback(root, this.#camera, this.#sound, ownSlot);
    this.#views = cast.map((member, slot) => new FighterView(root, rules, member, slot, slot === ownSlot));
    part(root, "fighters").replaceChildren(...this.#views.map((view) => view.element));
    root.toggleAttribute("data-live", true);
    this.#observer.observe(part(root, "frame"));
    this.#measure();
  }

  /** Call once per animation frame. @param {Scene} scene */
  draw(scene) {
    const seen = this.#seen;
    const flows = seen !== null && scene.tick >= seen.tick && scene.tick - seen.tick <= LONGEST_GAP_TICKS;
    if (!flows) this.cut();
    this.#aimCamera(scene);
    this.#ring.draw(scene, this.#camera);
    for (const [slot, fighter] of scene.fighters.entries())
      this.#drawFighter(slot, fighter, scene.over, flows);
    if (this.#ownSlot !== null) {
      for (const view of this.#views) view.giveWayTo(this.#views[this.#ownSlot], this.#camera.petWidth);
    }
    const call = this.#hud.draw(scene);
    if (flows && call) this.#announce(scene);
    if (flows) this.#showEvents(seen, scene);
    this.#seen = scene;
  }

  /** Makes the next draw a fresh start, with no feedback for whatever was skipped. */
  cut() {
    this.#seen = null;
    this.#hud.clear();
    this.#feedback.clear();
  }

  /** @param {number | null} ms your own round trip, or null to show none */
  setPing(ms) {
    setPing(part(this.#root, "ping"), ms);
  }

  /** @param {(number | null)[]} pings by slot @param {number[]} away the slots that have lost their connection */
  showLines(pings, away) {
    for (const [slot, view] of this.#views.entries()) view.showLine(pings[slot] ?? null, away.includes(slot));
  }

  /** @param {string | null} text a banner, or null to take it down */
  notice(text) {
    setText(part(this.#root, "notice"), text ?? "");
  }

  destroy() {
    this.#listeners.abort();
    this.#observer.disconnect();
    this.cut();
    this.notice(null);
    this.setPing(null);
    part(this.#root, "fighters").replaceChildren();
    for (const name of ["live", "phase", "danger", "tired"]) delete this.#root.dataset[name];
  }

  #measure() {
    const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = part(this.#root, "frame");
    this.#camera.resize({ left: offsetLeft, top: offsetTop, width: offsetWidth, height: offsetHeight });
  }

  /** @param {Scene} scene */
  #aimCamera({ tick, over, radius, fighters, items }) {
    const now = performance.now();
    const standing = fighters.filter(({ health }) => health > 0);
    const subjects = over ? standing : [...standing, ...items];
    const staysWide = reducedMotion.matches || tick < this.#rules.COUNTDOWN_TICKS;
    this.#camera.follow(radius, staysWide ? [] : subjects, now - this.#drawnAt);
    this.#drawnAt = now;
  }

  /** @param {number} slot @param {Fighter} fighter @param {boolean} over @param {boolean} flows */
  #drawFighter(slot, fighter, over, flows) {
    const view = this.#views[slot];
    const pose = view.pose;
    view.draw(fighter, this.#camera, over && fighter.health > 0);
    if (flows && view.pose !== pose) this.#feedback.posed(view.pose, slot);
  }

  /** @param {Scene} scene */
  #announce({ tick, over, fighters }) {
    if (!over) this.#sound.play(tick < this.#rules.COUNTDOWN_TICKS ? "count" : "fight");
    else this.#sound.play(this.#ownSlot === null || fighters[this.#ownSlot].health > 0 ? "win" : "lose");
  }

  /** @param {Scene} from @param {Scene} to */
  #showEvents(from, to) {
    for (const event of eventsBetween(from, to)) {
      this.#feedback.show(event, this.#views[event.slot]);
      if (event.kind === "out") this.#hud.report(event, to.fighters[event.slot].wounds.last === "forfeit");
    }
  }
}
