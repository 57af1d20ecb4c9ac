/** Draws scenes. It knows no version of the rules, nor where scenes come from: practice, a room or a replay. */

import { stayAwake } from "./awake.js";
import { Camera } from "./camera.js";
import { eventsBetween } from "./events.js";
import { Feedback } from "./feedback.js";
import { Hud } from "./hud.js";
import { KillFeed } from "./kill-feed.js";
import { lookFor } from "./looks/index.js";
import { Pace } from "./pace.js";
import { RemotePainter } from "./paint/remote.js";
import { isSmallScreen, part, reducedMotion, setData, setPing, setText } from "./parts.js";
import { Picture } from "./picture.js";
import { Ring } from "./ring.js";
import { SlowMotion } from "./slow-motion.js";
import { Sound } from "./sound.js";
import { isFriend } from "./teams.js";
import { Watcher } from "./watcher.js";

/** @import {Point, Rules, Scene} from "../rules/types.js" */
/** @import {FighterView} from "./fighter-view.js" */
/** @import {CastMember} from "./types.js" */

/** A longer leap than this is a seek or a rejoin, and what happened during it is old news. */
const LONGEST_GAP_TICKS = 90;
/** The floor that is kept in view on each side of a followed pet, in rule units. */
const FOLLOW_MARGIN = 1700;
const CLOSE_UP = 1.3;
/** A sharper canvas costs more than anybody can see. */
const SHARPEST = 2;
/** After a longer pause, effects go on from where they were. */
const LONGEST_FRAME_MS = 250;
/** What the renderer and its parts write on the root. */
const ROOT_DATA = ["live", "phase", "danger", "tired", "unguarded", "moveCharge", "watching", "slowMotion"];

/** It lasts as long as the page, because the device is no faster in the next round. */
const pace = new Pace();

export class Renderer {
  #root;
  #rules;
  #ownSlot;
  #ring;
  #hud;
  #sound;
  #feedback;
  #views;
  #picture;
  #feed;
  #ping;
  #notice;
  #watcher;
  #slowMotion = new SlowMotion();
  #camera = new Camera();
  #listeners = new AbortController();
  #observer = new ResizeObserver(() => this.#measure());
  /** The last scene of the round. @type {Scene | null} */
  #seen = null;
  /** The last scene on the floor, which is an earlier one during the slow motion. @type {Scene | null} */
  #painted = null;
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
    this.#feedback = new Feedback(root, this.#sound, ownSlot);
    this.#picture = new Picture(
      part(root, "world"),
      { rules, cast, ownSlot },
      (canvases, tokens) => new RemotePainter(String(root.dataset.painter), canvases, tokens),
    );
    this.#views = this.#picture.views;
    this.#ping = part(root, "ping");
    this.#notice = part(root, "notice");
    this.#feed = new KillFeed(root, cast, ownSlot);
    const { signal } = this.#listeners;
    stayAwake(signal);
    this.#watcher = new Watcher(root, cast, ownSlot, (point) => this.#slotAt(point), signal);
    part(root, "skip-slow-motion").addEventListener("click", () => this.#skip(), { signal });
    // Not on any key, because a player may still be hammering theirs.
    addEventListener("keydown", ({ key }) => ["Enter", "Escape"].includes(key) && this.#skip(), { signal });
    root.toggleAttribute("data-live", true);
    document.body.toggleAttribute("data-in-battle", true);
    this.#observer.observe(part(root, "frame"));
    this.#measure();
  }

  /** Whether the last knockout is still being shown. The recap waits for it. */
  get isReplaying() {
    return this.#slowMotion.isRunning;
  }

  /** Call once per animation frame. @param {Scene} scene */
  draw(scene) {
    const now = performance.now();
    const elapsedMs = now - this.#drawnAt;
    this.#drawnAt = now;
    if (pace.note(elapsedMs)) this.#measure();
    if (!flows(this.#seen, scene)) this.cut();
    const seen = this.#seen;
    if (!seen?.over) this.#slowMotion.record(scene);
    if (seen && !seen.over && scene.over && !reducedMotion.matches) this.#slowMotion.start(scene);
    const slowed = this.#slowMotion.advance(elapsedMs);
    if (slowed) setData(this.#root, "slowMotion", "playing");
    else if (this.#root.dataset.slowMotion) setData(this.#root, "slowMotion", "done");
    this.#watcher.update(scene);
    this.#aimCamera(slowed ?? scene, slowed !== null, elapsedMs);
    const isPaused = !scene.over && this.#root.dataset.paused === "true";
    this.#paint(slowed ?? scene, !seen?.over, isPaused || !seen ? 0 : Math.min(elapsedMs, LONGEST_FRAME_MS));
    if (this.#hud.draw(scene) && seen) this.#announce(scene);
    this.#seen = scene;
  }

  /** Makes the next draw a fresh start, with no feedback for whatever was skipped. */
  cut() {
    this.#seen = this.#painted = null;
    this.#slowMotion.stop();
    delete this.#root.dataset.slowMotion;
    this.#hud.clear();
    this.#feed.clear();
  }

  /** @param {number | null} ms your own round trip, or null to show none */
  setPing(ms) {
    setPing(this.#ping, ms);
  }

  /** @param {(number | null)[]} pings by slot @param {number[]} away the slots that have lost their connection */
  showLines(pings, away) {
    for (const [slot, view] of this.#views.entries())
      [view.pingMs, view.isAway] = [pings[slot] ?? null, away.includes(slot)];
  }

  /** @param {number} slot @param {import("./fighter-view.js").Emote} emote */
  emote(slot, emote) {
    this.#views[slot]?.say(emote);
  }

  /** @param {string | null} text a banner, or null to take it down */
  notice(text) {
    setText(this.#notice, text ?? "");
  }

  destroy() {
    this.#listeners.abort();
    this.#observer.disconnect();
    this.cut();
    this.notice(null);
    this.setPing(null);
    this.#picture.element.remove();
    for (const name of ROOT_DATA) delete this.#root.dataset[name];
    document.body.toggleAttribute("data-in-battle", false);
  }

  #measure() {
    const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = part(this.#root, "frame");
    this.#camera.resize({ left: offsetLeft, top: offsetTop, width: offsetWidth, height: offsetHeight });
    // A TV enlarges the whole battle.
    const enlarged = this.#root.getBoundingClientRect().width / this.#root.offsetWidth || 1;
    const ratio = Math.min(
      devicePixelRatio * enlarged,
      pace.isSlow ? Math.min(enlarged, 1.5) : Math.max(enlarged, SHARPEST),
    );
    this.#picture.size = { width: this.#root.clientWidth, height: this.#root.clientHeight, ratio };
  }

  #skip() {
    if (!this.isReplaying) return;
    this.#slowMotion.stop();
    // The winner's pose follows at once, and the knockout is not felt again.
    this.#painted = null;
  }

  /** @param {Point} point in pixels @returns {number | null} */
  #slotAt({ x, y }) {
    const width = this.#camera.petWidth;
    const gaps = this.#views.map(({ at, pose }) =>
      pose === "out" ? Infinity : Math.hypot(at.x - x, at.y - width / 2 - y),
    );
    const nearest = Math.min(...gaps);
    return nearest < width ? gaps.indexOf(nearest) : null;
  }

  /** @param {Scene} scene @param {boolean} isSlowed @param {number} elapsedMs */
  #aimCamera({ tick, over, radius, fighters, items, shapes }, isSlowed, elapsedMs) {
    const followed = fighters[this.#watcher.slot ?? -1];
    /** @type {Point[]} */
    let subjects = [];
    if (isSlowed) {
      subjects = this.#slowMotion.subjects.map((slot) => fighters[slot]);
    } else if (followed) {
      subjects = [-FOLLOW_MARGIN, FOLLOW_MARGIN].map((by) => ({
        x: followed.x + by,
        y: followed.y + by / 2,
      }));
    } else if (!reducedMotion.matches && tick >= this.#rules.COUNTDOWN_TICKS) {
      const beacons = shapes.filter(({ kind }) => kind === "beacon");
      subjects = [...fighters.filter(({ pose }) => pose !== "out"), ...(over ? [] : items), ...beacons];
    }
    this.#camera.follow(radius, subjects, elapsedMs, isSlowed || followed ? CLOSE_UP : 1);
  }

  /** @param {Scene} scene @param {boolean} isNews whether it is seen for the first time @param {number} elapsedMs */
  #paint(scene, isNews, elapsedMs) {
    const [views, feedback] = [this.#views, this.#feedback];
    const before = flows(this.#painted, scene) ? this.#painted : null;
    this.#painted = scene;
    if (!before) feedback.pops.push(null);
    for (const event of before ? eventsBetween(before, scene) : []) {
      feedback.show(event, views[event.slot], scene.map);
      if (isNews && (event.kind === "out" || event.kind === "revive")) this.#feed.report(event, scene);
    }

    const poses = views.map(({ pose }) => pose);
    const isSlowed = this.#root.dataset.slowMotion === "playing";
    const screen = "tv" in this.#root.dataset ? "tv" : isSmallScreen.matches ? "small" : "large";
    /** @type {import("./paint/painter.js").Extras["tags"]} */
    const tags = isSlowed ? undefined : { followed: this.#watcher.slot, screen };
    this.#ring.draw(scene, this.#camera);
    this.#picture.draw(scene, this.#camera, elapsedMs, { tags, pops: feedback.pops.splice(0) });
    const own = views[this.#ownSlot ?? -1];
    for (const view of own ? views : [])
      view.covers = own.pose !== "out" && covers(view, own, this.#camera.petWidth);
    if (!before) return;
    for (const view of views)
      if (view.pose !== poses[view.slot]) feedback.posed(view, scene.fighters[view.slot].move);
    for (const shape of scene.over ? [] : scene.shapes) {
      const isOld = before.shapes.some(
        ({ kind, slot, isWarning }) =>
          kind === shape.kind && slot === shape.slot && isWarning === shape.isWarning,
      );
      if (!isOld) feedback.appeared(lookFor(shape, scene), shape.slot);
    }
  }

  /** @param {Scene} scene */
  #announce(scene) {
    const ownSlot = this.#ownSlot;
    const hasWon = scene.fighters.some(({ health }, slot) => health > 0 && isFriend(scene, slot, ownSlot));
    if (scene.over) this.#sound.play(ownSlot === null || hasWon ? "win" : "lose");
    else this.#sound.play(scene.tick < this.#rules.COUNTDOWN_TICKS ? "count" : "fight");
  }
}

/** Whether one scene leads on to the other. @param {Scene | null} from @param {Scene} to */
function flows(from, to) {
  return from !== null && to.tick >= from.tick && to.tick - from.tick <= LONGEST_GAP_TICKS;
}

/** Whether one pet stands in front of another. @param {FighterView} view @param {FighterView} behind @param {number} petWidth */
function covers({ at, size }, behind, petWidth) {
  const ahead = at.y - behind.at.y;
  return ahead > 0 && ahead < 0.6 * petWidth * size && Math.abs(at.x - behind.at.x) < 0.45 * petWidth * size;
}
