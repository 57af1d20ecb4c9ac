/**
 * Runs the host's simulation, so that drawing and the bots never wait for each other. It also keeps time for a page
 * that is not being drawn, because a hidden tab's timers are slowed to one a second or less, and a worker's are not.
 */

import { SeatedBrain } from "../../brains/seated.js";
import { loadRules } from "../rules/load.js";
import { Host } from "./host.js";

const STEP_EVERY_MS = 8;
/** A page that is being drawn keeps its own time. This is for one that has stopped without saying so. */
const BEAT_EVERY_MS = { hidden: 16, shown: 250 };

/** @type {Host | null} */
let host = null;
/** @type {SeatedBrain[]} */
let brains = [];
let [stepper, beater] = [0, 0];
/** Orders are obeyed in turn, even while the rules load. */
let obeyed = Promise.resolve();

/** @type {Record<string, (message: any, now: number) => unknown>} */
const ORDERS = {
  load: ({ version }) => loadRules(version),
  beat({ isHidden }) {
    clearInterval(beater);
    beater = setInterval(() => postMessage(null), BEAT_EVERY_MS[isHidden ? "hidden" : "shown"]);
  },
  async host({ id, version, setup, order, sandbox }, now) {
    ORDERS.stop(null, now);
    const slots = [...setup.fighters.keys()].filter((slot) => setup.fighters[slot].brain);
    brains = slots.map((slot) => new SeatedBrain(sandbox, setup, slot));
    host = new Host(
      await loadRules(version),
      setup,
      order,
      now,
      (frame) => postMessage({ id, frame }),
      brains,
    );
    stepper = setInterval(() => host?.beat(performance.now()), STEP_EVERY_MS);
  },
  take: ({ input }, now) => host?.take(input, now),
  stop() {
    clearInterval(stepper);
    for (const brain of brains.splice(0)) brain.end();
    host = null;
  },
};

addEventListener("message", ({ data }) => {
  const now = performance.now();
  obeyed = obeyed.then(async () => void (await ORDERS[data.type](data, now))).catch(reportError);
});
