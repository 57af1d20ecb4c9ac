/** Finding pet.json and its sheet among a package's files, as pets/format/locating.py does. */

/** @param {string} path */
const folded = (path) => path.normalize("NFC").toLowerCase();

/** @param {string} path @returns {string} with its trailing slash, or empty */
const folderOf = (path) => path.slice(0, path.lastIndexOf("/") + 1);

/** @param {string} path */
const isClutter = (path) => path.split("/").some((part) => part === "__MACOSX" || part.startsWith("._"));

/** @param {Blob} manifest @returns {Promise<string>} empty if it names no sheet, or cannot be read */
async function statedSheet(manifest) {
  const bytes = new Uint8Array(await manifest.arrayBuffer());
  const bigEndian = bytes[0] === 0xfe || bytes[0] === 0;
  const encoding = bigEndian ? "utf-16be" : bytes[0] === 0xff || bytes[1] === 0 ? "utf-16le" : "utf-8";
  try {
    const text = new TextDecoder(encoding).decode(bytes);
    // Forgives only what the server does: a doubled BOM, and an old editor's end-of-file marks.
    const path = JSON.parse(text.trim().replaceAll("\x1a", "").replaceAll("\0", "")).spritesheetPath;
    const parts = path.trim().split(/[\\/]/);
    return parts.filter((/** @type {string} */ part) => part && part !== ".").join("/");
  } catch {
    return "";
  }
}

/**
 * @param {import("./zip.js").Listing} listing
 * @returns {Promise<{manifest?: Blob, sheet?: Blob}>} neither, unless there is exactly one pet
 */
export async function locate(listing) {
  const paths = [...listing.keys()].filter((path) => !isClutter(path));
  const depth = (/** @type {string} */ path) => path.split("/").length;
  const manifests = paths
    .filter((path) => /(^|\/)pet\.json$/i.test(path))
    .sort((a, b) => depth(a) - depth(b));
  const [nearest, rival] = manifests;
  if (!nearest || (rival && depth(rival) === depth(nearest))) return {};

  const manifest = await listing.get(nearest)?.();
  const folder = folderOf(nearest);
  const named = (/** @type {string} */ name) =>
    paths.find((path) => path === folder + name) ??
    paths.findLast((path) => folded(path) === folded(folder + name));
  const stated = manifest && (await statedSheet(manifest));
  const pictures = paths.filter((path) => folderOf(path) === folder && /\.(webp|png)$/i.test(path));
  const sheet =
    (stated && named(stated)) ||
    named("spritesheet.webp") ||
    named("spritesheet.png") ||
    (pictures.length === 1 ? pictures[0] : "");
  return { manifest, sheet: await listing.get(sheet)?.() };
}
