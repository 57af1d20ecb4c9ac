/** One fighter on the floor: its sprite, its pose and the bars over its head. */

import { dress, nameOf, part, reducedMotion, setData, setFill, setPing, setText, stamp } from "./parts.js";
import { DRAWN_PET_PX } from "./ring.js";

/** @import {Camera} from "./camera.js" */
/** @import {Fighter, Pose, Rules} from "../rules/types.js" */
/** @import {CastMember} from "./types.js" */

/** The sprite's row for each pose. @type {Record<Pose | "won", string>} */
const ROWS = {
  free: "idle",
  "wind-up": "waving",
  strike: "waving",
  special: "waving",
  dash: "jumping",
  guard: "review",
  hurt: "failed",
  dazed: "failed",
  out: "failed",
  won: "jumping",
};

export const LOW_HEALTH = 0.3;

export class FighterView {
  /** Where its feet are, in pixels. */
  at = { x: 0, y: 0 };
  pose = "free";
  #side = "right";

  /** @param {HTMLElement} root @param {Rules} rules @param {CastMember} member @param {number} slot @param {boolean} isOwn */
  constructor(root, rules, member, slot, isOwn) {
    this.rules = rules;
    this.element = stamp(root, "fighter");
    this.element.dataset.slot = String(slot);
    this.element.toggleAttribute("data-own", isOwn);
    this.figure = part(this.element, "figure");
    this.floor = part(this.element, "floor");
    this.tag = part(this.element, "tag");
    this.sprite = part(this.element, "sprite");
    this.healthBar = part(this.element, "health-bar");
    this.healthText = part(this.element, "health-text");
    this.energyBar = part(this.element, "energy-bar");
    this.ping = part(this.element, "line-ping");
    dress(this.sprite, member);
    setText(part(this.element, "name"), isOwn ? "You" : nameOf(member));
    part(this.element, "bot").hidden = !member.bot;
  }

  /** @param {Fighter} fighter @param {Camera} camera @param {boolean} hasWon */
  draw(fighter, camera, hasWon) {
    const { element, rules } = this;
    this.at = camera.project(fighter);
    const place = `translate(${this.at.x}px, ${this.at.y}px)`;
    this.figure.style.zIndex = String(fighter.health > 0 ? Math.round(fighter.y / 40) + 500 : 1);
    this.figure.style.transform = `${place} scale(${camera.petWidth / DRAWN_PET_PX})`;
    this.tag.style.transform = `${place} translateY(${-1.04 * camera.petWidth}px)`;
    // The floor's marks are drawn 100 px to a reach, and keep true to scale however large the pet is drawn.
    const scale = (camera.zoom * rules.REACH) / 100;
    const turn = Math.atan2(fighter.facing.y, fighter.facing.x);
    this.floor.style.transform = `${place} scale(${scale}, ${scale * camera.tilt}) rotate(${turn}rad)`;
    setData(element, "x", Math.round(fighter.x));
    setData(element, "y", Math.round(fighter.y));
    setData(element, "health", fighter.health);
    setData(element, "low", fighter.health < LOW_HEALTH * fighter.maxHealth);
    setText(this.healthText, fighter.health);
    setFill(this.healthBar, fighter.health / fighter.maxHealth);
    setFill(this.energyBar, fighter.energy / fighter.maxEnergy);
    this.#strikePose(fighter, hasWon);
  }

  /** Turns see-through while it stands in front of your own pet. @param {FighterView} own @param {number} width of a pet */
  giveWayTo(own, width) {
    const ahead = this.at.y - own.at.y;
    const covers = ahead > 0 && ahead < 0.6 * width && Math.abs(this.at.x - own.at.x) < 0.45 * width;
    setData(this.element, "covers", covers && own.pose !== "out");
  }

  /** @param {number | null} pingMs @param {boolean} isAway */
  showLine(pingMs, isAway) {
    setPing(this.ping, isAway ? null : pingMs);
    setData(this.element, "away", isAway);
  }

  flash() {
    if (reducedMotion.matches) return;
    const white = { filter: "brightness(0) invert(1)" };
    this.sprite.animate([white, { ...white, offset: 0.45 }, { filter: "none" }], 170);
  }

  /** @param {Fighter} fighter @param {boolean} hasWon */
  #strikePose({ facing, isMoving, pose: acted }, hasWon) {
    const pose = hasWon ? "won" : acted;
    if (facing.x !== 0) this.#side = facing.x < 0 ? "left" : "right";
    if (pose !== "free") {
      this.figure.style.setProperty("--face-x", facing.x.toFixed(1));
      this.figure.style.setProperty("--face-y", facing.y.toFixed(1));
    }
    this.pose = pose;
    setData(this.element, "side", this.#side);
    setData(this.element, "pose", pose);
    setData(this.sprite, "state", pose === "free" && isMoving ? `running-${this.#side}` : ROWS[pose]);
  }
}
