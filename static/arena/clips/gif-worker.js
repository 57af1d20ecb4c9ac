/** The far end of gif.js. It is sent each frame's pixels, and then their size, which it answers with the file. */

// @ts-expect-error It comes with no types.
import { applyPalette, GIFEncoder, quantize } from "gifenc";

/** The palette's last entry, which lets the frame before show through. */
const UNCHANGED = 255;
const KEEP_FRAME = 1;
/** The palette is chosen from the whole of the first frame, and from one in so many of the pixels that change. */
const SAMPLE_EVERY = 8;

/** Where each frame differs from the one before, and its colours there. @type {{places: Uint32Array, colours: Uint32Array}[]} */
const changes = [];
/** @type {Uint32Array | undefined} */
let before;

/** @param {Uint32Array} pixels */
function add(pixels) {
  const changed = new Uint32Array(pixels.length);
  let count = 0;
  for (let at = 0; at < pixels.length; at++) if (pixels[at] !== before?.[at]) changed[count++] = at;
  const places = changed.slice(0, count);
  changes.push({ places, colours: places.map((at) => pixels[at]) });
  before = pixels;
}

function choosePalette() {
  const sample = [];
  for (const [frame, { colours }] of changes.entries()) {
    for (let at = 0; at < colours.length; at += frame ? SAMPLE_EVERY : 1) sample.push(colours[at]);
  }
  return quantize(new Uint8Array(Uint32Array.from(sample).buffer), UNCHANGED);
}

/** @param {{width: number, height: number, delay: number}} film */
function encode({ width, height, delay }) {
  const [gif, palette] = [GIFEncoder(), choosePalette()];
  const fullPalette = Array.from({ length: UNCHANGED + 1 }, (_, index) => palette[index] ?? [0, 0, 0]);
  for (const [frame, { places, colours }] of changes.entries()) {
    const indexes = new Uint8Array(width * height).fill(UNCHANGED);
    const nearest = applyPalette(new Uint8Array(colours.buffer), palette);
    for (let at = 0; at < places.length; at++) indexes[places[at]] = nearest[at];
    const options = frame ? { transparent: true, transparentIndex: UNCHANGED } : { palette: fullPalette };
    gif.writeFrame(indexes, width, height, { ...options, delay, dispose: KEEP_FRAME });
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: "image/gif" });
}

addEventListener("message", ({ data }) => {
  if (data instanceof ArrayBuffer) add(new Uint32Array(data));
  else postMessage(encode(data));
});
