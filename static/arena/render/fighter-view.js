/** One fighter's sprite, and the banner on its back. Everything else about it is drawn on canvas. */

import { PLAIN_PALETTE, paletteOf } from "../../js/palette.js";
import { PX_PER_UNIT } from "./camera.js";
import { lookOfPose } from "./looks/index.js";
import { POSE_LOOKS } from "./looks/poses.js";
import { ENTRANCE_MS, RARITY_LOOKS } from "./looks/rarities.js";
import { box, dress, nameOf, SLOW_PING_MS, Writer } from "./parts.js";
import { isFriend } from "./teams.js";

/** @import {Camera} from "./camera.js" */
/** @import {Body} from "./looks/poses.js" */
/** @import {Fighter, Scene} from "../rules/types.js" */
/** @import {CastMember} from "./types.js" */
/** @typedef {{phrase: string, animation: string}} Emote */

/**
 * The milliseconds of each frame, row by row, as in pets/format/animations.py. The frames are chosen here because a
 * CSS animation restyles its sprite for every frame of the screen.
 * @type {Record<string, number[]>}
 */
export const ANIMATIONS = {
  idle: [280, 110, 110, 140, 140, 320],
  "running-right": [120, 120, 120, 120, 120, 120, 120, 220],
  "running-left": [120, 120, 120, 120, 120, 120, 120, 220],
  waving: [140, 140, 140, 280],
  jumping: [140, 140, 140, 140, 280],
  failed: [140, 140, 140, 140, 140, 140, 140, 240],
  waiting: [150, 150, 150, 150, 150, 260],
  running: [120, 120, 120, 120, 120, 220],
  review: [150, 150, 150, 150, 150, 280],
};
const ROWS = Object.keys(ANIMATIONS);

export const EMOTE_MS = 3000;
const GIANT_SIZE = 1.75;
const FLASH_MS = 100;
/** @type {Required<Body>} */
const AT_REST = { x: 0, y: 0, turn: 0, lean: 0, wide: 1, tall: 1, opacity: 1 };
const BODY_PARTS = /** @type {(keyof Body)[]} */ (Object.keys(AT_REST));
const RADIANS = Math.PI / 180;

export class FighterView {
  /** Where its feet are, in pixels. */
  at = { x: 0, y: 0 };
  pose = "";
  look = POSE_LOOKS.free;
  body = { ...AT_REST };
  /** How many times larger than an ordinary pet it is drawn. */
  size = 1;
  side = "right";
  isFriend = false;
  isHidden = false;
  isAway = false;
  /** It stands in front of your own pet. */
  covers = false;
  /** @type {number | null} */
  pingMs = null;
  /** @type {import("./looks/art.js").Colours} */
  colours = { "--main": PLAIN_PALETTE[0], "--second": PLAIN_PALETTE[1] };
  /** @type {Emote | null} */
  emote = null;
  /** For how long it has held its pose. */
  posedMs = 0;
  #emoteMs = 0;
  #flashMs = 0;
  #rowMs = 0;
  #row = "";
  /** @type {number | null | undefined} */
  #team;
  #own;
  #sprite;

  /** @param {CastMember} member @param {number} slot @param {number | null} ownSlot */
  constructor(member, slot, ownSlot) {
    this.member = member;
    this.slot = slot;
    this.ownSlot = ownSlot;
    this.isOwn = slot === ownSlot;
    this.rarity = RARITY_LOOKS[member.rarity ?? ""];
    const [sprite, banner] = [box("sprite"), box("banner")];
    banner.dataset.level = String(member.level);
    this.element = (member.level ?? 1) > 1 ? box("fighter", banner, sprite) : box("fighter", sprite);
    Object.assign(
      this.element.dataset,
      { slot, rarity: member.rarity ?? "common" },
      this.isOwn && { own: "" },
    );
    dress(sprite, member);
    this.#own = new Writer(this.element);
    this.#sprite = new Writer(sprite);
    paletteOf(member.sheet).then(([main, second]) => {
      this.colours = { ...this.colours, "--main": main, "--second": second };
    });
  }

  /** @param {Emote} emote */
  say(emote) {
    [this.emote, this.#emoteMs] = [emote, 0];
  }

  flash() {
    this.#flashMs = FLASH_MS;
  }

  /**
   * @param {Scene} scene @param {Camera} camera
   * @param {{elapsedMs: number, enteringMs: number, isStill: boolean}} clock `isStill` under reduced motion
   */
  draw(scene, camera, clock) {
    const fighter = scene.fighters[this.slot];
    const role = scene.trial?.roles[this.slot];
    const pose = scene.over && fighter.health > 0 ? "won" : fighter.pose;
    this.posedMs = pose === this.pose ? this.posedMs + clock.elapsedMs : 0;
    this.pose = pose;
    this.look = lookOfPose(pose, fighter.move);
    this.at = camera.project(fighter);
    this.size = role?.isGiant ? GIANT_SIZE : 1;
    this.isHidden = role?.isWaiting ?? false;
    this.isFriend = isFriend(scene, this.slot, this.ownSlot);
    if (fighter.facing.x !== 0) this.side = fighter.facing.x < 0 ? "left" : "right";
    if (fighter.team !== this.#team) this.#takeColours(fighter.team);
    this.#emoteMs += clock.elapsedMs;
    if (this.#emoteMs > EMOTE_MS) this.emote = null;

    this.#moveBody(scene, fighter, clock);
    this.#place(fighter, camera);
    this.#tint(fighter, clock);
    this.#showFrame(fighter, clock);
  }

  /** What the painter needs, as plain data. */
  describe() {
    const {
      slot,
      at,
      pose,
      posedMs,
      body,
      size,
      side,
      colours,
      isOwn,
      isFriend,
      isHidden,
      isAway,
      pingMs,
      member,
    } = this;
    return {
      ...{ slot, at, pose, posedMs, size, side, colours, isOwn, isFriend, isHidden, isAway, pingMs },
      body: { x: body.x, y: body.y },
      name: nameOf(member),
      isBot: Boolean(member.bot),
      isLagging: (pingMs ?? 0) > SLOW_PING_MS,
      rarityName: member.rarity ?? "",
      phrase: this.emote?.phrase,
    };
  }

  /** @param {number} rank from the back */
  stack(rank) {
    this.#own.style("zIndex", rank);
  }

  /** The style sheets give a slot, a team and a rarity their colours. @param {number | null} team */
  #takeColours(team) {
    this.#team = team;
    this.#own.data("team", team ?? "");
    const style = getComputedStyle(this.element);
    const found = ["--slot", "--team", "--rarity"].map((name) => [
      name,
      style.getPropertyValue(name) || "#fff",
    ]);
    this.colours = { ...this.colours, ...Object.fromEntries(found) };
  }

  /** @param {Scene} scene @param {Fighter} fighter @param {Parameters<FighterView["draw"]>[2]} clock */
  #moveBody(scene, { facing }, { elapsedMs, enteringMs, isStill }) {
    // A cast keeps time with its warning, and is released when that ends.
    const cast = scene.shapes.find(({ slot, isWarning }) => slot === this.slot && isWarning)?.progress ?? 1;
    const entering = enteringMs < ENTRANCE_MS && !isStill ? this.rarity?.enters(enteringMs) : undefined;
    const moved =
      entering ?? this.look.body?.({ ...facing, ms: isStill ? 1e6 : this.posedMs, cast }) ?? AT_REST;
    /** @type {Body} */
    const goal = isStill ? { opacity: moved.opacity } : moved;
    const easeMs = entering || isStill ? 0 : (this.look.easeMs ?? 35);
    const ease = easeMs ? 1 - Math.exp(-elapsedMs / easeMs) : 1;
    for (const name of BODY_PARTS)
      this.body[name] += ((goal[name] ?? AT_REST[name]) - this.body[name]) * ease;
  }

  /** @param {Fighter} fighter @param {Camera} camera */
  #place(fighter, camera) {
    const { x, y, turn, lean, wide, tall } = this.body;
    const scale = (this.size * camera.uprightScale) / camera.flatScale;
    const [cos, sin, skew] = [Math.cos(turn * RADIANS), Math.sin(turn * RADIANS), Math.tan(lean * RADIANS)];
    const shape = [wide * cos, wide * sin, tall * (skew * cos - sin), tall * (skew * sin + cos)];
    const [left, top] = [
      fighter.x * PX_PER_UNIT + x * scale,
      fighter.y * PX_PER_UNIT * camera.tilt + y * scale,
    ];
    const numbers = shape.map((each) => (each * scale).toFixed(3));
    this.#own.style("transform", `matrix(${numbers},${left.toFixed(1)},${top.toFixed(1)})`);
    this.#own.data("x", Math.round(fighter.x));
    this.#own.data("y", Math.round(fighter.y));
    this.#own.data("health", fighter.health);
    this.#own.data("pose", this.pose);
    this.#own.data("side", this.side);
  }

  /** @param {Fighter} fighter @param {Parameters<FighterView["draw"]>[2]} clock */
  #tint({ fading, facing }, { elapsedMs, isStill }) {
    const fades = fading === "now" ? (isStill ? 0.5 : 0.67 + 0.17 * Math.sin(this.#rowMs / 160)) : 1;
    const opacity = Math.min(this.body.opacity, fades, this.isAway ? 0.45 : 1, this.covers ? 0.6 : 1);
    this.#own.style("opacity", this.isHidden ? 0 : Math.round(20 * opacity) / 20);
    let filter = "";
    if (this.#flashMs > 0 && !isStill) filter = "brightness(0) invert(1)";
    else if (this.pose === "out" && (isStill || this.posedMs > 700)) filter = "grayscale(1)";
    else if (this.pose === "dash") {
      const ghost = `color-mix(in srgb, ${this.colours["--slot"]} 50%, transparent)`;
      filter = `drop-shadow(${Math.round(-22 * facing.x)}px ${Math.round(-15 * facing.y)}px 0 ${ghost})`;
    }
    this.#own.style("filter", filter);
    this.#flashMs -= elapsedMs;
  }

  /** Any action shows its own pose, so nobody can hide a wind-up behind an emote. @param {Fighter} fighter @param {Parameters<FighterView["draw"]>[2]} clock */
  #showFrame({ isMoving }, { elapsedMs, isStill }) {
    const { pose } = this;
    const isIdle = pose === "won" || (pose === "free" && !isMoving);
    const wanted =
      (isIdle && this.emote?.animation) || (pose === "free" && isMoving ? "running" : this.look.row);
    const row = wanted === "running" && !isIdle ? `running-${this.side}` : wanted;
    this.#rowMs = row === this.#row ? this.#rowMs + elapsedMs : 0;
    this.#row = row;
    const frames = ANIMATIONS[row];
    const total = frames.reduce((sum, ms) => sum + ms);
    let left = isStill ? 0 : pose === "out" ? Math.min(this.#rowMs, total - 1) : this.#rowMs % total;
    let column = 0;
    while (left >= frames[column]) left -= frames[column++];
    this.#sprite.style("backgroundPosition", `${(100 * column) / 7}% ${(100 * ROWS.indexOf(row)) / 8}%`);
    this.#sprite.style("scale", this.look.mirrors && this.side === "left" ? "-1 1" : "");
    this.#sprite.data("row", row);
  }
}
