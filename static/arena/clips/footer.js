/** The strip under a clip: the site's name and address, and who made the pets. */

import { gettext, language } from "../../js/i18n.js";
import { siteName } from "../render/parts.js";
import { easel } from "./pictures.js";

const MARGIN = 10;
const TITLE = { size: 15, height: 22 };
const CREDIT = { size: 11, height: 15 };
const BETWEEN = "  ·  ";

/** Whole sentences, one for each pet. @param {import("./types.js").Credited[]} cast */
export function creditsOf(cast) {
  const credits = cast.flatMap(({ pet, credit }) => {
    if (!credit) return [];
    // A name that runs from right to left must not take its neighbours with it.
    const [name, artist, licence] = [pet, credit.artist, credit.licence].map((text) => `\u2068${text}\u2069`);
    return credit.licence
      ? gettext("%(pet)s by %(artist)s (%(licence)s)", { pet: name, artist, licence })
      : gettext("%(pet)s by %(artist)s", { pet: name, artist });
  });
  return [...new Set(credits)];
}

/** It is as tall as the credits need. @param {string[]} credits @param {number} width @param {number} ratio */
export function paintFooter(credits, width, ratio) {
  const style = getComputedStyle(document.documentElement);
  const token = (/** @type {string} */ name) => style.getPropertyValue(`--${name}`);
  const [context, room] = [easel(1, 1), width - 2 * MARGIN];
  const creditFont = `${CREDIT.size}px ${token("font-body")}`;
  context.font = creditFont;
  const lines = wrap(credits, (text) => context.measureText(text).width <= room);
  const height = TITLE.height + lines.length * CREDIT.height + 1.5 * MARGIN;
  // A video's sides must be even, and some phones want multiples of 16.
  Object.assign(context.canvas, { width: width * ratio, height: 16 * Math.ceil((height * ratio) / 16) });
  context.fillStyle = token("page");
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  context.translate(0, (context.canvas.height - (height - 1.5 * MARGIN) * ratio) / 2);
  context.scale(ratio, ratio);
  context.textBaseline = "middle";

  Object.assign(context, {
    font: `700 ${TITLE.size - 2}px ${token("font-display")}`,
    fillStyle: token("text"),
  });
  const addressWidth = Math.min(context.measureText(location.host).width, 0.6 * room);
  context.fillText(location.host, MARGIN + room - addressWidth, TITLE.height / 2, addressWidth);
  Object.assign(context, {
    font: `800 ${TITLE.size}px ${token("font-display")}`,
    fillStyle: token("accent"),
  });
  context.fillText(siteName() || "Codex Arena", MARGIN, TITLE.height / 2, room - addressWidth - MARGIN);
  Object.assign(context, { font: creditFont, fillStyle: token("muted") });
  for (const [index, line] of lines.entries())
    context.fillText(line, MARGIN, TITLE.height + (index + 0.5) * CREDIT.height, room);
  return context.canvas;
}

/** A credit is broken only if no line can hold it. @param {string[]} credits @param {(text: string) => boolean} fits */
function wrap(credits, fits) {
  /** @type {string[]} */
  const lines = [];
  /** @param {string} text @param {string} gap */
  const add = (text, gap) => {
    if (lines.length > 0 && fits(lines.at(-1) + gap + text)) lines[lines.length - 1] += gap + text;
    else lines.push(text.trimStart());
  };
  const words = new Intl.Segmenter(language, { granularity: "word" });
  for (const credit of credits) {
    if (fits(credit)) add(credit, BETWEEN);
    else {
      lines.push("");
      for (const { segment } of words.segment(credit)) add(segment, "");
    }
  }
  return lines;
}
