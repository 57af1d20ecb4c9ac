/** The page's end of worker.js. It stands in for a Painter. A page shows one fight at a time, so they share a worker. */

/** @type {Worker | undefined} */
let worker;

export class RemotePainter {
  /** @param {string} url of worker.js @param {HTMLCanvasElement[]} elements @param {import("../looks/art.js").Colours} tokens */
  constructor(url, elements, tokens) {
    const canvases = elements.map((each) => each.transferControlToOffscreen());
    worker ??= new Worker(url, { type: "module" });
    worker.postMessage({ canvases, tokens }, canvases);
  }

  /** @param {import("./painter.js").Order} order */
  paint(order) {
    worker?.postMessage(order);
  }
}
