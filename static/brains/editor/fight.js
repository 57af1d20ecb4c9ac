/** The small ring beside the editor. It plays one round from its log, over and over. */

import { Camera } from "../../arena/render/camera.js";
import { Painter } from "../../arena/render/paint/painter.js";
import { clock, part, setText } from "../../arena/render/parts.js";
import { Picture } from "../../arena/render/picture.js";
import { everyFrame } from "../../arena/render/playback.js";
import { Ring } from "../../arena/render/ring.js";
import { windTo } from "../../arena/replay/tape.js";
import { gettext } from "../../js/i18n.js";

/** @import {Rules, Setup} from "../../arena/rules/types.js" */

const LINGERS_MS = 2500;

export class Fight {
  isPaused = false;
  speed = 1;
  #root;
  #rules;
  #ring;
  #camera = new Camera();
  /** @type {{picture: Picture, playback: ReturnType<typeof windTo>, setup: Setup, log: number[][]} | null} */
  #round = null;
  #overMs = 0;

  /** @param {HTMLElement} root @param {Rules} rules */
  constructor(root, rules) {
    this.#root = root;
    this.#rules = rules;
    this.#ring = new Ring(root);
    this.#camera.smallestPet = 40;
    new ResizeObserver(() => this.#measure()).observe(root);
    everyFrame((elapsedMs) => this.#draw(elapsedMs));
  }

  /** @param {Setup} setup @param {number[][]} log @param {import("../../arena/render/types.js").CastMember[]} cast */
  show(setup, log, cast) {
    const rules = this.#rules;
    this.#round?.picture.element.remove();
    const picture = new Picture(this.#root, { rules, cast, ownSlot: 0 }, (...tools) => new Painter(...tools));
    this.#round = { picture, setup, log, playback: windTo(rules, setup, log, rules.COUNTDOWN_TICKS) };
    this.#measure();
  }

  #measure() {
    const { clientWidth: width, clientHeight: height } = this.#root;
    this.#camera.resize({ left: 0, top: 0, width, height });
    if (this.#round) this.#round.picture.size = { width, height, ratio: Math.min(devicePixelRatio, 2) };
  }

  /** @param {number} elapsedMs */
  #draw(elapsedMs) {
    const [round, rules] = [this.#round, this.#rules];
    if (!round) return;
    const playedMs = this.isPaused ? 0 : Math.min(elapsedMs, 100);
    round.playback.advance(playedMs, this.speed);
    const { scene } = round.playback;
    this.#camera.follow(scene.radius, scene.fighters, elapsedMs);
    this.#ring.draw(scene, this.#camera);
    round.picture.draw(scene, this.#camera, playedMs, { tags: { followed: null, screen: "large" } });
    const seconds = (scene.tick - rules.COUNTDOWN_TICKS) / rules.TICK_RATE;
    const now = { time: clock(seconds), tick: Math.floor(scene.tick) };
    setText(part(this.#root, "clock"), gettext("%(time)s · tick %(tick)s", now));
    this.#overMs = scene.over ? this.#overMs + playedMs : 0;
    if (this.#overMs > LINGERS_MS)
      round.playback = windTo(rules, round.setup, round.log, rules.COUNTDOWN_TICKS);
  }
}
