/** What a picture's first bytes say, as pets/format/images.py reads them. Nothing is decoded. */
import { gettext } from "../../../js/i18n.js";

/** @typedef {import("./types.js").Size & {isAnimated: boolean, isCutShort: boolean}} Header */

const PNG = "\x89PNG\r\n\x1a\n";
/** @type {[RegExp, string][]} */
const OTHER_TYPES = [
  [/^\xff\xd8\xff/, gettext("a JPEG")],
  [/^GIF8/, gettext("a GIF")],
  [/^BM/, gettext("a BMP")],
  [/^8BPS/, gettext("a Photoshop file")],
  [/^%PDF/, gettext("a PDF")],
  [/^(?:Rar!|7z\xbc\xaf|.\x8b)/, gettext("an archive other than a zip")],
  [/^version https:\/\/git-lfs/, gettext("a Git LFS pointer (run “git lfs pull”)")],
  [/^.{4}ftyp/s, gettext("an AVIF, HEIC or video file")],
  [/<svg/i, gettext("an SVG")],
  [/^\s*</, "HTML"],
];

/** @param {ArrayBuffer} buffer @param {number} start @param {number} length */
const textAt = (buffer, start, length) =>
  String.fromCharCode(...new Uint8Array(buffer.slice(start, start + length)));

/** What a file that is neither WebP nor PNG seems to be, if that can be told. @param {Blob} file */
export async function describeType(file) {
  const start = textAt(await file.slice(0, 512).arrayBuffer(), 0, 512);
  return OTHER_TYPES.find(([pattern]) => pattern.test(start))?.[1];
}

/** @param {Blob} file @returns {Promise<Header | null>} null unless it is a WebP or a PNG */
export async function readHeader(file) {
  const buffer = await file.arrayBuffer();
  const isPng = textAt(buffer, 0, 8) === PNG;
  if (!isPng && !/^RIFF.{4}WEBP/s.test(textAt(buffer, 0, 12))) return null;
  if (buffer.byteLength < 30) return { width: 0, height: 0, isAnimated: false, isCutShort: true };
  return isPng ? pngHeader(buffer) : webpHeader(buffer);
}

/** @param {ArrayBuffer} buffer @returns {Header} */
function pngHeader(buffer) {
  const view = new DataView(buffer);
  const kinds = new Set();
  for (
    let at = PNG.length;
    at + 12 <= buffer.byteLength && !kinds.has("IEND");
    at += view.getUint32(at) + 12
  ) {
    kinds.add(textAt(buffer, at + 4, 4));
  }
  const [width, height] = [view.getUint32(16), view.getUint32(20)];
  return { width, height, isAnimated: kinds.has("acTL"), isCutShort: !kinds.has("IEND") };
}

/** @param {ArrayBuffer} buffer @returns {Header} */
function webpHeader(buffer) {
  const view = new DataView(buffer);
  const long = (/** @type {number} */ at) => view.getUint32(at, true);
  const kind = textAt(buffer, 12, 4);
  const [width, height] =
    kind === "VP8X"
      ? [(long(23) >>> 8) + 1, (long(26) >>> 8) + 1]
      : kind === "VP8L"
        ? [(long(21) & 0x3fff) + 1, ((long(21) >>> 14) & 0x3fff) + 1]
        : [long(26) & 0x3fff, (long(26) >>> 16) & 0x3fff];
  const isAnimated = kind === "VP8X" && (view.getUint8(20) & 2) !== 0;
  return { width, height, isAnimated, isCutShort: buffer.byteLength < long(4) + 8 };
}
