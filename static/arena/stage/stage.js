/** Draws a round. It knows nothing of where states come from: practice, a room or a replay. */

import { Camera } from "./camera.js";
import { Feedback } from "./feedback.js";
import { FighterView } from "./fighter-view.js";
import { Hud } from "./hud.js";
import { part, reducedMotion, setData, setText } from "./parts.js";
import { Ring } from "./ring.js";
import { Sound } from "./sound.js";

/** @import {CastMember, Fighter, Rules, State} from "./types.js" */

/** A longer leap than this is a seek or a rejoin, and what happened during it is old news. */
const LONGEST_GAP_TICKS = 90;
const SLOW_PING_MS = 200;

export class Stage {
  #root;
  #rules;
  #ownSeat;
  #ring;
  #hud;
  #sound;
  #feedback;
  #views;
  #camera = new Camera();
  #listeners = new AbortController();
  #observer = new ResizeObserver(() => this.#measure());
  /** A copy of the last state drawn: the caller may step its own in place. @type {State | null} */
  #seen = null;
  #drawnAt = 0;

  /**
   * @param {HTMLElement} root the `[data-battle]` element, which fills the window until `destroy`
   * @param {{rules: Rules, cast: CastMember[], ownSeat: number | null}} round
   */
  constructor(root, { rules, cast, ownSeat }) {
    this.#root = root;
    this.#rules = rules;
    this.#ownSeat = ownSeat;
    this.#ring = new Ring(root, rules);
    this.#hud = new Hud(root, rules, cast, ownSeat);
    this.#sound = new Sound(part(root, "mute"), this.#listeners.signal);
    this.#feedback = new Feedback(root, this.#camera, this.#sound, ownSeat);
    this.#views = cast.map((member, seat) => new FighterView(root, rules, member, seat, seat === ownSeat));
    part(root, "fighters").replaceChildren(...this.#views.map((view) => view.element));
    root.toggleAttribute("data-live", true);
    this.#observer.observe(part(root, "frame"));
    this.#measure();
  }

  /**
   * Call once per animation frame.
   * @param {State} from @param {State} to @param {number} alpha how far from one to the other, 0 to 1
   * @param {{fighter: Fighter, x: number, y: number} | null} own your predicted fighter, drawn instead of `to`'s
   */
  draw(from, to, alpha, own = null) {
    const seen = this.#seen;
    const flows = seen !== null && to.tick >= seen.tick && to.tick - seen.tick <= LONGEST_GAP_TICKS;
    if (!flows) this.cut();
    const fighters = to.fighters.map((fighter, seat) => {
      if (own && seat === this.#ownSeat && fighter.health > 0) {
        return { ...own.fighter, x: own.x, y: own.y, health: fighter.health };
      }
      const { x, y } = from.fighters[seat];
      return { ...fighter, x: x + (fighter.x - x) * alpha, y: y + (fighter.y - y) * alpha };
    });
    this.#aimCamera(to, fighters);
    this.#ring.draw(to, this.#camera);
    for (const fighter of fighters) this.#drawFighter(fighter, to.over, flows);
    if (this.#ownSeat !== null) {
      for (const view of this.#views) view.giveWayTo(this.#views[this.#ownSeat], this.#camera.petWidth);
    }
    const call = this.#hud.draw(to, this.#ownSeat === null ? null : fighters[this.#ownSeat]);
    if (flows && call) this.#announce(to);
    if (flows && to.tick === seen.tick) return;
    if (flows) this.#showEvents(seen, to);
    this.#seen = structuredClone(to);
  }

  /** Makes the next draw a fresh start, with no feedback for whatever was skipped. */
  cut() {
    this.#seen = null;
    this.#hud.clear();
    this.#feedback.clear();
  }

  /** @param {number | null} ms the round trip, or null to show none */
  setPing(ms) {
    const ping = part(this.#root, "ping");
    ping.hidden = ms === null;
    if (ms === null) return;
    setText(ping, `${Math.round(ms)} ms`);
    setData(ping, "slow", ms > SLOW_PING_MS);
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

  /** @param {State} state @param {Fighter[]} fighters */
  #aimCamera(state, fighters) {
    const now = performance.now();
    const standing = fighters.filter(({ health }) => health > 0);
    const subjects = state.pickup.wait === 0 && !state.over ? [...standing, state.pickup] : standing;
    const staysWide = reducedMotion.matches || state.tick < this.#rules.COUNTDOWN_TICKS;
    this.#camera.follow(state.radius, staysWide ? [] : subjects, now - this.#drawnAt);
    this.#drawnAt = now;
  }

  /** @param {Fighter} fighter @param {boolean} over @param {boolean} flows */
  #drawFighter(fighter, over, flows) {
    const view = this.#views[fighter.seat];
    const pose = view.pose;
    view.draw(fighter, this.#camera, over && fighter.health > 0);
    if (flows && view.pose !== pose) this.#feedback.posed(view.pose, fighter.seat);
  }

  /** @param {State} state */
  #announce(state) {
    if (!state.over) this.#sound.play(state.tick < this.#rules.COUNTDOWN_TICKS ? "count" : "fight");
    else
      this.#sound.play(this.#ownSeat === null || state.fighters[this.#ownSeat].health > 0 ? "win" : "lose");
  }

  /** @param {State} from @param {State} to */
  #showEvents(from, to) {
    for (const event of this.#rules.events(from, to)) {
      this.#feedback.show(event, this.#views[event.seat]);
      if (event.type === "out") this.#hud.report(event);
    }
  }
}
