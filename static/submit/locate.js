/** Finding pet.json and its sheet among a package's files, as pets/format/locating.py does. */
import { parseManifest } from "./manifest.js";

/** @import {Listing} from "./zip.js" */

/** @param {string} path */
const folded = (path) => path.normalize("NFC").toLowerCase();

/** @param {string} path @returns {string} with its trailing slash, or empty */
export const folderOf = (path) => path.slice(0, path.lastIndexOf("/") + 1);

/** @param {string} path */
export const isPicture = (path) => /\.(webp|png)$/i.test(path);

/** @param {string} path */
const isClutter = (path) =>
  path.split("/").some((part) => ["__MACOSX", ".DS_Store"].includes(part) || part.startsWith("._"));

/** @param {Listing} listing @returns {string[]} without folders, and without what macOS adds */
export const pathsOf = (listing) =>
  [...listing.keys()].filter((path) => !isClutter(path) && !path.endsWith("/"));

/** @param {string[]} paths @returns {string[]} each pet.json that is nearest the top: one for each pet */
export function findManifests(paths) {
  const depth = (/** @type {string} */ path) => path.split("/").length;
  const pets = paths.filter((path) => /(^|\/)pet\.json$/i.test(path));
  const manifests = pets.length ? pets : paths.filter((path) => /(^|\/)avatar\.json$/i.test(path));
  const least = Math.min(...manifests.map(depth));
  return manifests.filter((path) => depth(path) === least);
}

/**
 * The file that pet.json names. Failing that, the usual name, or the only picture in the folder.
 * @param {string[]} paths @param {string} folder @param {Record<string, unknown>} document
 * @returns {string | undefined}
 */
export function findSheet(paths, folder, { spritesheetPath }) {
  const named = (/** @type {string} */ name) =>
    paths.find((path) => path === folder + name) ??
    paths.findLast((path) => folded(path) === folded(folder + name));
  const parts = typeof spritesheetPath === "string" ? spritesheetPath.trim().split(/[\\/]/) : [];
  const pictures = paths.filter((path) => folderOf(path) === folder && isPicture(path));
  return (
    named(parts.filter((part) => part && part !== ".").join("/")) ??
    named("spritesheet.webp") ??
    named("spritesheet.png") ??
    (pictures.length === 1 ? pictures[0] : undefined)
  );
}

/**
 * @param {Listing} listing
 * @returns {Promise<{manifest?: Blob, sheet?: Blob}>} neither, unless there is exactly one pet
 */
export async function locate(listing) {
  const paths = pathsOf(listing);
  const [path, rival] = findManifests(paths);
  const manifest = rival ? undefined : await listing.get(path)?.();
  if (!manifest) return {};
  const document = await parseManifest(manifest).catch(() => ({}));
  return { manifest, sheet: await listing.get(findSheet(paths, folderOf(path), document) ?? "")?.() };
}
