/** A room page without its DOM: the real Link and Participant, a 60 Hz screen, and a scripted person at the keys. */

import { INPUT } from "../../static/arena/net/frames.js";
import { Host } from "../../static/arena/net/host.js";
import { Link } from "../../static/arena/net/link.js";
import { Participant } from "../../static/arena/net/participant.js";
import { Line } from "./line.js";

/** @import {Rules, Scene, Setup} from "../../static/arena/rules/types.js" */
/** @import {Person} from "../people.js" */
/** @import {Clock} from "./clock.js" */

const FRAME_MS = 1000 / 60;

/** A message to or from the worker. */
const HOP_MS = 1;
const STEP_EVERY_MS = 8;

/** As static/arena/net/worker.js runs it. @param {Host} host @param {Clock} clock @returns {import("../../static/arena/net/host.js").Hosting} */
function inWorker(host, clock) {
  clock.every(clock.now, STEP_EVERY_MS, () => host.beat(clock.now));
  return { take: (input) => clock.at(clock.now + HOP_MS, () => host.take(input, clock.now)), stop() {} };
}

export class Browser {
  /** Every picture that it drew. @type {{at: number, scene: Scene}[]} */
  film = [];
  /** Every change of keys. @type {{at: number, bits: number}[]} */
  presses = [];
  /** When the keys that each input carries went down, in the order sent. @type {number[]} */
  inputsPressedAt = [];
  /** When it began to host, if it does. */
  tickZeroAt = 0;
  /** @type {Participant | null} */
  #participant = null;
  #clock;
  #person;
  #random;
  #bits = 0;

  /**
   * @param {Rules} rules @param {Setup} setup @param {number} slot
   * @param {{clock: Clock, line: Line, person: Person, random: () => number}} world
   */
  constructor(rules, setup, slot, { clock, line, person, random }) {
    this.#clock = clock;
    this.#person = person;
    this.#random = random;
    Line.named.set(String(slot), line);
    const link = new Link(() => String(slot), {
      message: (order) => {
        this.#participant = new Participant(rules, { setup, epoch: order.epoch }, slot, link, clock.now);
        if (order.type === "host")
          this.#participant.host(order, (send) =>
            inWorker(
              new Host(rules, setup, order, clock.now, (frame) =>
                clock.at(clock.now + HOP_MS, () => send(frame, clock.now)),
              ),
              clock,
            ),
          );
        this.tickZeroAt = clock.now;
      },
      frame: (frame, now) => this.#participant?.receive(frame, now),
      dropped() {},
      ended() {},
    });
    const send = line.send.bind(line);
    line.send = (frame) => {
      if (new Uint8Array(frame)[0] === INPUT) this.inputsPressedAt.push(this.presses.at(-1)?.at ?? clock.now);
      send(frame);
    };
    clock.every(random() * FRAME_MS, FRAME_MS, () => {
      link.beat(clock.now);
      this.#draw();
    });
  }

  #draw() {
    const { now } = this.#clock;
    this.#participant?.beat(now);
    const scene = this.#participant?.scene(now);
    if (!scene) return;
    this.film.push({ at: now, scene });
    const bits = this.#person.look(scene);
    if (bits === this.#bits) return;
    this.#bits = bits;
    // Fingers do not move in step with the screen.
    this.#clock.at(now + this.#random() * FRAME_MS, () => {
      this.presses.push({ at: this.#clock.now, bits });
      this.#participant?.press(bits, this.#clock.now);
    });
  }
}
