/** The only place in a browser where a brain runs. Whoever starts this worker ends it if it takes too long. */

import { loadRules } from "../../arena/rules/load.js";
import { Duel } from "../duel.js";
import { Sandbox } from "./sandbox.js";

/** @import {Answer} from "../duel.js" */

const parts = Promise.all([
  WebAssembly.compileStreaming(fetch("/static/quickjs/quickjs.wasm")),
  fetch("/static/brains/sandbox/guest.js").then((response) => response.text()),
]).then(([wasm, guest]) => ({ wasm, guest }));
const seated = new Sandbox();

/** @type {Record<string, (message: any) => unknown>} */
const ORDERS = {
  ready: async () => Boolean(await parts),
  load: async ({ source, luck }) => seated.load(await parts, source, luck),
  think: ({ view }) => seated.think(view),
  /** A whole round, as `play_round` in brains/duels.py plays it. `sources` is by slot, with null for a bot. */
  async play({ version, setup, sources }) {
    const slots = [...sources.keys()].filter((slot) => sources[slot] !== null);
    const duel = new Duel(await loadRules(version), setup, slots);
    const boxes = slots.map(() => new Sandbox());
    const ready = await parts;
    const failures = await Promise.all(
      boxes.map((box, at) => box.load(ready, sources[slots[at]], duel.lucks[at])),
    );
    /** @type {(Answer | null)[]} */
    let answers = [];
    do {
      answers = duel
        .advance(answers)
        .map((view, at) => (view ? (failures[at] ?? boxes[at].think(view)) : null));
    } while (answers.length > 0);
    return { ...duel.result(), printed: boxes[0].printed(), loaded: !failures[0] };
  },
};

addEventListener("message", async ({ data }) => {
  try {
    postMessage({ answer: await ORDERS[data.type](data) });
  } catch (error) {
    postMessage({ error: String(error) });
  }
});
