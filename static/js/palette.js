/** Two vivid colours from a pet's own art, for the effects of its signature move. */

/** @typedef {[main: string, second: string]} Palette */

/** For art that does not load, or that has no colour in it. @type {Palette} */
export const PLAIN_PALETTE = ["hsl(255 90% 72%)", "hsl(195 95% 78%)"];

const SAMPLE_PX = 96;
const HUES = 12;
/** A hue counts once its pixels' saturations add up to this. */
const LEAST_WEIGHT = 3;
/** The second colour's distance from the first, in degrees, for a pet of one hue. */
const NEIGHBOUR_HUE = 35;

/** @type {Map<string, Promise<Palette>>} */
const known = new Map();

/** @param {string | null} imageUrl @returns {Promise<Palette>} CSS colours that are bright enough for a dark floor */
export function paletteOf(imageUrl) {
  if (!imageUrl) return Promise.resolve(PLAIN_PALETTE);
  const palette = known.get(imageUrl) ?? pixelsOf(imageUrl).then(pick, () => PLAIN_PALETTE);
  known.set(imageUrl, palette);
  return palette;
}

/** @param {string} url */
async function pixelsOf(url) {
  const image = Object.assign(new Image(), { crossOrigin: "anonymous", src: url });
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width: SAMPLE_PX, height: SAMPLE_PX });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.drawImage(image, 0, 0, SAMPLE_PX, SAMPLE_PX);
  return context.getImageData(0, 0, SAMPLE_PX, SAMPLE_PX).data;
}

/** The commonest hue, and the commonest that is clearly different from it. @param {Uint8ClampedArray} pixels @returns {Palette} */
function pick(pixels) {
  const bins = Array.from({ length: HUES }, () => ({ weight: 0, sum: 0 }));
  for (let at = 0; at < pixels.length; at += 4) {
    const [red, green, blue, alpha] = pixels.subarray(at, at + 4);
    const chroma = (Math.max(red, green, blue) - Math.min(red, green, blue)) / 255;
    if (alpha < 128 || chroma < 0.1) continue;
    const angle = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
    const hue = ((angle * 180) / Math.PI + 360) % 360;
    const bin = bins[Math.floor((hue * HUES) / 360)];
    bin.weight += chroma;
    bin.sum += chroma * hue;
  }
  const [main, ...others] = bins
    .filter(({ weight }) => weight >= LEAST_WEIGHT)
    .sort((one, other) => other.weight - one.weight)
    .map(({ weight, sum }) => Math.round(sum / weight));
  if (main === undefined) return PLAIN_PALETTE;
  const isDifferent = (/** @type {number} */ hue) =>
    180 - Math.abs(180 - Math.abs(hue - main)) >= NEIGHBOUR_HUE;
  const second = others.find(isDifferent) ?? (main + NEIGHBOUR_HUE) % 360;
  return [`hsl(${main} 95% 62%)`, `hsl(${second} 100% 78%)`];
}
