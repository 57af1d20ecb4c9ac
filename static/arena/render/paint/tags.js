/** What is written over each pet: its name, team, bars, stars and item. Tags keep clear of each other, and of your pet. */

import { at, colourOf, disc, icon, LOW_HEALTH, layer, NO_GUARD_ICON, path, wordOf } from "../looks/art.js";
import { ITEM_LOOKS } from "../looks/items.js";
import { MOVE_LOOKS } from "../looks/moves.js";
import { letterOf, OUTLINES } from "../teams.js";
import { NO_COLOURS } from "./pen.js";

/** @import {Fighter} from "../../rules/types.js" */
/** @import {Layer} from "../looks/art.js" */
/** @import {Lettering, Pen} from "./pen.js" */
/** @import {Figure, Frame} from "./painter.js" */
/** @typedef {{text?: string, lettering?: Lettering, layer?: Layer, fill?: number, width: number}} Sign one thing in a row */

/** Room is short on a phone, where a bot's name and the figure beside a bar matter the least. */
const SIZES = {
  small: { bar: 42, badge: 16, font: 10 },
  large: { bar: 58, badge: 20, font: 12 },
  tv: { bar: 64, badge: 20, font: 15 },
};
const BARS_HEIGHT = 16;
const LONGEST_NAME = 12;
/** Any higher, and nobody could tell whose tag it is. It is enough to clear two others. */
const HIGHEST_LIFT_PX = 90;
const EASE_MS = 90;

const TILE = path("M-70-100H70q30 0 30 30V70q0 30-30 30H-70q-30 0-30-30V-70q0-30 30-30z", {
  fill: "--gold",
  stroke: "--shadow",
  width: 12,
});
const READY = Object.fromEntries(
  Object.entries(MOVE_LOOKS).map(([name, look]) => [
    name,
    layer("", [TILE, icon(look.icon, "--shadow")], 110),
  ]),
);
const WINDED = layer("", [disc(100, "--shadow"), icon(NO_GUARD_ICON, "--text")], 104);
const BADGES = OUTLINES.map((outline) =>
  layer("", [at(0, 0, path(outline, { fill: "--team", stroke: "--shadow", width: 8 }), 1.8)], 124),
);

class Tag {
  box = { x: 0, bottom: 0, width: 0, height: 0 };
  lift = 0;
  /** From the bottom. @type {Sign[][]} */
  rows = [];
  /** What a blow took lingers in white. */
  #lingering = 0;
  #lingersFor = 0;

  /** @param {Figure} figure */
  constructor(figure) {
    const letters = [...figure.name];
    this.figure = figure;
    this.name =
      letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join("")}…` : figure.name;
  }

  /** @param {Figure} figure @param {Frame} frame */
  measure(figure, { scene, over, enteringMs, tags }) {
    this.figure = figure;
    const [screen, isFollowed] = [tags?.screen ?? "large", tags?.followed === figure.slot];
    const [isSmall, size] = [screen === "small", SIZES[screen]];
    /** @param {string} text @param {string} colour @param {string} [back] @returns {Sign} */
    const word = (text, colour, back, font = size.font) => {
      const lettering = { size: font, colour, back };
      return { text, lettering, width: over.widthOf(text, lettering) };
    };
    const slot = figure.colours["--slot"];
    /** @type {Sign[][]} */
    const [names, status, line] = [[], [], []];
    if (figure.isOwn) names.push(word(wordOf("YOU"), "--on-accent", "--accent"));
    else if (isFollowed) names.push(word(this.name, "--shadow", slot));
    else if (!figure.isBot || !isSmall || enteringMs < Infinity) names.push(word(this.name, slot));
    if (figure.isBot && !isSmall) names.push(word(wordOf("BOT"), "--text", undefined, 9));

    const { fading, canGuard, stars, item } = scene.fighters[figure.slot];
    if (fading) status.push(word(wordOf("Fading"), "--shadow", fading === "now" ? "--danger" : "--warning"));
    if (!canGuard) status.push({ layer: WINDED, width: size.badge });
    if (stars > 0) status.push(word(`★${stars}`, "--gold", undefined, size.font + 2));
    if (item)
      status.push(
        { layer: ITEM_LOOKS[item.kind].drawing, width: size.badge },
        { fill: item.left, width: 16 },
      );

    // Your own ping is in the top bar.
    const ping = figure.isOwn || screen === "tv" ? null : figure.pingMs;
    if (figure.isAway) line.push(word(wordOf("away"), "--warning", undefined, 9));
    else if (ping !== null)
      line.push(word(`${Math.round(ping)} ms`, figure.isLagging ? "--warning" : "--muted", undefined, 9));

    this.rows = [names, status, line].filter((row) => row.length);
    this.box.width = Math.max(size.bar + size.badge + 10, ...this.rows.map(widthOf));
    this.box.height = BARS_HEIGHT + this.rows.length * size.badge + 2;
  }

  /** @param {Frame} frame @param {boolean} isInTheWay */
  draw({ scene, over, elapsedMs, tags }, isInTheWay) {
    const screen = tags?.screen ?? "large";
    const { figure, box } = this;
    const fighter = scene.fighters[figure.slot];
    const size = SIZES[screen];
    const bar = figure.size > 1 ? 110 : size.bar;
    const context = over.at({ x: Math.round(box.x), y: Math.round(box.bottom) });
    // A pet that leaps goes through its own tag.
    context.globalAlpha = isInTheWay || figure.body.y < -40 ? 0.3 : 1;
    this.#drawBars(context, fighter, bar, elapsedMs);
    if (screen === "large")
      over.label(String(fighter.health), bar / 2 + 14, -10, { size: 10, colour: "--text" });

    /** @type {Sign[]} */
    const badges = [];
    if (fighter.move && fighter.charge >= 1) badges.push({ layer: READY[fighter.move], width: size.badge });
    if (fighter.team !== null && !scene.trial) {
      const lettering = { size: size.font, colour: "--shadow", back: "transparent" };
      badges.push({
        layer: BADGES[fighter.team],
        text: letterOf(fighter.team),
        lettering,
        width: size.badge,
      });
    }
    this.#drawRow(over, badges, -bar / 2 - 3 - widthOf(badges), -10);
    for (const [index, row] of this.rows.entries()) {
      this.#drawRow(over, row, -widthOf(row) / 2, -BARS_HEIGHT - (index + 0.5) * size.badge);
    }
    context.globalAlpha = 1;
  }

  /** @param {CanvasRenderingContext2D} context @param {Fighter} fighter @param {number} bar @param {number} elapsedMs */
  #drawBars(context, { health, maxHealth, energy, maxEnergy, charge, move, canGuard }, bar, elapsedMs) {
    const share = health / maxHealth;
    this.#lingersFor = this.#lingering > share ? this.#lingersFor + elapsedMs : 0;
    this.#lingering = Math.max(share, this.#lingering - (this.#lingersFor > 300 ? elapsedMs / 1500 : 0));
    const [left, meter] = [-bar / 2, move ? bar / 2 - 1 : bar];
    fill(context, "--shadow", left - 2, -BARS_HEIGHT, bar + 4, BARS_HEIGHT);
    if (this.#lingering > share) fill(context, "#fff", left, -14, bar * this.#lingering, 7);
    fill(context, share < LOW_HEALTH ? "#ff3d6e" : this.figure.colours["--slot"], left, -14, bar * share, 7);
    fill(context, "#ffffff55", left, -14, bar * share, 2);
    fill(context, canGuard ? "--info" : "--muted", left, -5, (meter * energy) / maxEnergy, 3);
    if (move) fill(context, "--gold", 1, -5, meter * Math.min(1, charge), 3);
  }

  /** @param {Pen} pen @param {Sign[]} row @param {number} left @param {number} y */
  #drawRow(pen, row, left, y) {
    const { context } = pen;
    let x = left;
    for (const { text, lettering, layer, fill: share, width } of row) {
      if (layer) {
        context.translate(x + width / 2, y);
        pen.layers([layer], text ? this.figure.colours : NO_COLOURS, { radius: width / 2, time: 0 });
        context.translate(-x - width / 2, -y);
      }
      if (text && lettering) pen.label(text, x + width / 2, y, lettering);
      if (share !== undefined) fill(context, "--shadow", x, y - 3, width, 6);
      if (share !== undefined) fill(context, "--text", x + 1, y - 2, (width - 2) * share, 4);
      x += width + 1;
    }
  }
}

/** @param {Sign[]} row */
const widthOf = (row) => row.reduce((sum, { width }) => sum + width + 1, 0);

/** @param {CanvasRenderingContext2D} context @param {string} colour @param {number} x @param {number} y @param {number} width @param {number} height */
function fill(context, colour, x, y, width, height) {
  context.fillStyle = colourOf(colour);
  context.fillRect(x, y, Math.round(width), height);
}

export class Tags {
  /** @type {Tag | undefined} */
  #own;

  /** By slot. @type {Tag[]} */
  all = [];

  /** Places every tag, and draws all but yours. @param {Figure[]} figures @param {Frame} frame */
  drawOthers(figures, frame) {
    const { petWidth } = frame.camera;
    const shown = figures
      .filter(({ pose }) => pose !== "out" && pose !== "won")
      .map((figure) => {
        this.all[figure.slot] ??= new Tag(figure);
        this.all[figure.slot].measure(figure, frame);
        return this.all[figure.slot];
      });
    this.#place(shown, frame);
    this.#own = shown.find(({ figure }) => figure.isOwn);
    const feet = this.#own?.figure.at ?? { x: Infinity, y: 0 };
    for (const tag of shown) {
      const { x, bottom, width, height } = tag.box;
      const hidesOwnPet =
        Math.abs(x - feet.x) < (width + 0.3 * petWidth) / 2 &&
        bottom > feet.y - 0.9 * petWidth &&
        bottom - height < feet.y;
      if (tag !== this.#own) tag.draw(frame, hidesOwnPet);
    }
  }

  /** @param {Frame} frame */
  drawOwn(frame) {
    this.#own?.draw(frame, false);
  }

  /** The one that is further back is lifted. Yours stays where it is. @param {Tag[]} tags @param {Frame} frame */
  #place(tags, { camera, elapsedMs }) {
    const ease = 1 - Math.exp(-elapsedMs / EASE_MS);
    // By where they are drawn now, so that the tags of two pets side by side do not keep changing places.
    const depth = (/** @type {Tag} */ { figure, lift }) => (figure.isOwn ? 1e6 : figure.at.y - lift);
    /** @type {Tag["box"][]} */
    const placed = [];
    for (const tag of tags.toSorted((one, other) => depth(other) - depth(one))) {
      const { box, figure } = tag;
      const head = figure.at.y - 1.04 * camera.petWidth * figure.size;
      box.x = camera.keepInView(figure.at.x, box.width / 2);
      let bottom = head;
      for (const other of placed.sort((one, next) => next.bottom - one.bottom)) {
        const isInLine = Math.abs(box.x - other.x) < (box.width + other.width) / 2;
        if (isInLine && bottom - box.height < other.bottom)
          bottom = Math.min(bottom, other.bottom - other.height);
      }
      bottom = Math.max(bottom, head - HIGHEST_LIFT_PX);
      placed.push({ ...box, bottom });
      tag.lift += (head - bottom - tag.lift) * ease;
      box.bottom = head - Math.round(tag.lift);
    }
  }
}
