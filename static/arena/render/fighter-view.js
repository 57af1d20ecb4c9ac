/** One fighter on the floor: its sprite, its pose, what it wears and the marks at its feet. */

import { depthOf, PX_PER_UNIT } from "./camera.js";
import { FighterEmote } from "./fighter-emote.js";
import { FighterTag } from "./fighter-tag.js";
import { ITEM_LOOKS } from "./looks/items.js";
import { MOVE_LOOKS } from "./looks/moves.js";
import { RARITY_LOOKS } from "./looks/rarities.js";
import { dress, part, reducedMotion, setData, setMarkup, setVariable, stamp } from "./parts.js";
import { isFriend, teamMark } from "./teams.js";

/** @import {Camera} from "./camera.js" */
/** @import {Fighter, Pose, Rules, Scene} from "../rules/types.js" */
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
const GIANT_SIZE = 1.75;

export class FighterView {
  /** Where its feet are, in pixels. */
  at = { x: 0, y: 0 };
  pose = "free";
  /** How many times larger than an ordinary pet it is drawn. */
  size = 1;
  #side = "right";

  /** @param {HTMLElement} root @param {Rules} rules @param {CastMember} member @param {number} slot @param {number | null} ownSlot */
  constructor(root, rules, member, slot, ownSlot) {
    this.slot = slot;
    this.ownSlot = ownSlot;
    this.rarity = member.rarity ?? "common";
    // The marks that turn with the pet are drawn 100 px to a reach.
    this.reachScale = (rules.REACH * PX_PER_UNIT) / 100;
    this.element = stamp(root, "fighter");
    this.element.dataset.slot = String(slot);
    this.element.dataset.rarity = this.rarity;
    this.element.toggleAttribute("data-own", slot === ownSlot);
    this.figure = part(this.element, "figure");
    this.body = part(this.element, "body");
    this.floor = part(this.element, "floor");
    this.facing = part(this.element, "facing");
    this.mark = part(this.element, "mark");
    this.worn = part(this.element, "worn");
    this.sprite = part(this.element, "sprite");
    this.tag = new FighterTag(part(this.element, "tag"), member, slot === ownSlot);
    this.emote = new FighterEmote(part(this.element, "said"), this.sprite);
    dress(this.sprite, member);
    part(this.element, "banner").dataset.level = String(member.level ?? 1);
    for (const name of /** @type {const} */ (["aura", "motes", "entrance"])) {
      part(this.element, name).innerHTML = RARITY_LOOKS[this.rarity]?.[name] ?? "";
    }
  }

  /** @param {Scene} scene @param {Camera} camera @param {boolean} isFollowed */
  draw(scene, camera, isFollowed) {
    const { element, slot } = this;
    const fighter = scene.fighters[slot];
    this.at = camera.project(fighter);
    this.figure.style.zIndex = String(fighter.health > 0 ? depthOf(fighter) : 4);
    const role = scene.trial?.roles[slot];
    if (role) this.#takeRole(role);
    this.figure.style.transform = `${camera.uprightAt(fighter)} scale(${this.size})`;
    this.floor.style.transform = camera.flatAt(fighter);
    const turn = Math.atan2(fighter.facing.y, fighter.facing.x);
    this.facing.style.transform = `scale(${this.reachScale}) rotate(${turn}rad)`;
    setData(element, "x", Math.round(fighter.x));
    setData(element, "y", Math.round(fighter.y));
    setData(element, "health", fighter.health);
    setData(element, "low", fighter.health < LOW_HEALTH * fighter.maxHealth);
    setData(element, "team", fighter.team ?? "");
    setData(element, "friend", isFriend(scene, slot, this.ownSlot));
    setData(element, "charge", fighter.move === null ? "none" : fighter.charge >= 1 ? "full" : "part");
    setData(element, "item", fighter.item?.kind ?? "");
    setData(element, "fading", fighter.fading ?? "");
    setData(element, "winded", !fighter.canGuard);
    setData(element, "chosen", isFollowed);
    setMarkup(this.mark, fighter.team, teamMark);
    setMarkup(this.worn, fighter.item?.kind ?? null, (kind) => ITEM_LOOKS[kind].worn ?? "");
    this.tag.draw(fighter);
    this.#strikePose(fighter, scene);
    this.emote.draw(
      this.at,
      camera.petWidth,
      this.pose === "won" || (this.pose === "free" && !fighter.isMoving),
    );
  }

  /** Turns see-through while it stands in front of your own pet. @param {FighterView} own @param {number} width of a pet */
  giveWayTo(own, width) {
    const ahead = this.at.y - own.at.y;
    const drawn = width * this.size;
    const covers = ahead > 0 && ahead < 0.6 * drawn && Math.abs(this.at.x - own.at.x) < 0.45 * drawn;
    setData(this.element, "covers", covers && own.pose !== "out");
  }

  /** @param {number | null} pingMs @param {boolean} isAway */
  showLine(pingMs, isAway) {
    this.tag.showPing(isAway ? null : pingMs);
    setData(this.element, "away", isAway);
  }

  flash() {
    if (reducedMotion.matches) return;
    // It ends at once, because a fade from this filter passes through a muddy grey.
    const white = { filter: "brightness(0) invert(1)" };
    this.sprite.animate([white, white], 100);
  }

  /** @param {import("../rules/types.js").Trial["roles"][number]} role */
  #takeRole({ isGiant, isWaiting, phase }) {
    this.size = isGiant ? GIANT_SIZE : 1;
    setData(this.element, "giant", isGiant);
    setData(this.element, "waiting", isWaiting);
    setData(this.element, "form", phase);
  }

  /** @param {Fighter} fighter @param {Scene} scene */
  #strikePose({ facing, isMoving, pose: acted, health, move }, scene) {
    const pose = scene.over && health > 0 ? "won" : acted;
    const cast = pose === "special" && move !== null ? MOVE_LOOKS[move] : null;
    if (facing.x !== 0) this.#side = facing.x < 0 ? "left" : "right";
    if (pose !== "free") {
      setVariable(this.body, "--face-x", facing.x.toFixed(1));
      setVariable(this.body, "--face-y", facing.y.toFixed(1));
    }
    if (cast) {
      // The stance keeps time with the move's warning, and is released when that ends.
      const warning = scene.shapes.find(({ slot, isWarning }) => slot === this.slot && isWarning);
      setVariable(this.body, "--cast", (warning?.progress ?? 1).toFixed(2));
      setData(this.element, "released", (warning?.progress ?? 1) === 1);
    }
    const row = cast?.row ?? (pose === "free" && isMoving ? "running" : ROWS[pose]);
    this.pose = pose;
    setData(this.element, "side", this.#side);
    setData(this.element, "pose", pose);
    setData(this.element, "stance", cast?.stance ?? "");
    setData(this.sprite, "state", row === "running" ? `running-${this.#side}` : row);
  }
}
