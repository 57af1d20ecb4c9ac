/** Turns what a page shows with images and style sheets into pictures that a canvas can copy. */

/** @param {number} width @param {number} height @param {CanvasRenderingContext2DSettings} [settings] */
export function easel(width, height, settings) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", settings));
}

/** @param {string} url */
export async function imageAt(url) {
  const image = Object.assign(new Image(), { crossOrigin: "anonymous", src: url });
  await image.decode();
  return image;
}

/** @param {string} markup */
const svgImage = (markup) => imageAt(`data:image/svg+xml,${encodeURIComponent(markup)}`);

/** Firefox puts an SVG on a canvas only if it states its size. @param {string} url @param {number} size */
export async function squareSvgAt(url, size) {
  const markup = await (await fetch(url)).text();
  return svgImage(markup.replace("<svg ", `<svg width="${size}" height="${size}" `));
}

/**
 * A picture of an element that is drawn by its style alone, as it is now. It is blank in a browser that keeps such
 * pictures from scripts.
 * @param {HTMLElement} element
 * @param {{left: number, top: number, width: number, height: number}} area from its parent's origin
 */
export async function snapshot(element, { left, top, width, height }) {
  const origin = document.createElement("div");
  origin.style.cssText = `position:absolute;left:${-left}px;top:${-top}px`;
  origin.append(likeness(element));
  const size = `width="${width}" height="${height}"`;
  const html = new XMLSerializer().serializeToString(origin);
  const markup = `<svg xmlns="http://www.w3.org/2000/svg" ${size}><foreignObject ${size}>${html}</foreignObject></svg>`;
  try {
    const context = easel(width, height);
    context.drawImage(await svgImage(markup), 0, 0);
    context.getImageData(0, 0, 1, 1);
    return context.canvas;
  } catch {
    return easel(width, height).canvas;
  }
}

/** A copy that needs no style sheet. @param {HTMLElement} element @param {string} [pseudo] */
function likeness(element, pseudo) {
  const [copy, style] = [document.createElement("span"), getComputedStyle(element, pseudo)];
  for (const name of style) copy.style.setProperty(name, style.getPropertyValue(name));
  copy.style.visibility = "visible";
  if (pseudo) {
    const [, text, attribute] = /^\x22(.*)\x22$|^attr\((.*)\)$/.exec(style.content) ?? [];
    copy.textContent = attribute ? element.getAttribute(attribute) : text;
    return copy;
  }
  for (const each of ["::before", "::after"]) {
    if (getComputedStyle(element, each).content !== "none") copy.append(likeness(element, each));
  }
  return copy;
}
