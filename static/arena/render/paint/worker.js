/** Paints the fight's canvases, so that the page has only the sprites to move. It is the far end of remote.js. */

import { Painter } from "./painter.js";

/** @type {Painter | null} */
let painter = null;
/** @type {import("./painter.js").Order | null} */
let waiting = null;

function paint() {
  const order = waiting;
  waiting = null;
  if (order) painter?.paint(order);
}

addEventListener("message", ({ data }) => {
  if (data.canvases) {
    [painter, waiting] = [new Painter(data.canvases, data.tokens), null];
    return;
  }
  // If it falls behind, it paints only the newest frame, with the time and the pops of those that it skipped.
  if (waiting) {
    data.elapsedMs += waiting.elapsedMs;
    data.pops.unshift(...(waiting.pops ?? []));
  } else setTimeout(paint);
  waiting = data;
});
