/** Has gif-worker.js encode a film, because that would freeze the page for seconds. */

/**
 * @param {import("./types.js").Film} film @param {string} url of the worker
 * @param {AbortSignal} signal which also ends the worker, so it must come in the end
 * @returns {Promise<Blob>}
 */
export function encodeGif({ canvas, frameMs, frames }, url, signal) {
  signal.throwIfAborted();
  const { width, height } = canvas;
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const worker = new Worker(url, { type: "module" });
  async function send() {
    for await (const _ of frames) {
      const pixels = context.getImageData(0, 0, width, height).data.buffer;
      worker.postMessage(pixels, [pixels]);
    }
    worker.postMessage({ width, height, delay: frameMs });
  }
  return new Promise((resolve, reject) => {
    signal.addEventListener("abort", () => {
      worker.terminate();
      reject(signal.reason);
    });
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = (event) => {
      event.preventDefault();
      reject(event);
    };
    send().catch(reject);
  });
}
