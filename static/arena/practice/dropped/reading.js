/**
 * From whatever somebody dropped to a pet that can fight, without the server. Only what a fight needs is checked:
 * the validator judges the rest if the pet is published. Every error's message is for the pet's owner.
 */
import { findManifests, findSheet, folderOf, isPicture, pathsOf } from "../../../submit/locate.js";
import { parseManifest } from "../../../submit/manifest.js";
import { areLoose, listFolder, roleOf } from "../../../submit/package.js";
import { listZip } from "../../../submit/zip.js";
import { battleSheetOf } from "./battle-sheet.js";
import { isStandard } from "./grid.js";
import { identityOf } from "./naming.js";
import { readHeader } from "./picture-header.js";

/** @import {Chosen} from "../../../submit/package.js" */
/** @import {Listing} from "../../../submit/zip.js" */
/** @import {Format} from "./types.js" */
/** @typedef {{manifest?: Blob, sheet: Blob, sheetPath: string}} Found */

const PICTURES_MEASURED = 20;
const NAMES_LISTED = 5;

/** @param {Chosen} chosen @param {Format} format @returns {Promise<import("../../../submit/kept-pet.js").KeptPet>} */
export async function readPet(chosen, format) {
  const { manifest, sheet, sheetPath } = await find(chosen, format);
  const document = manifest ? await documentOf(manifest, format) : {};
  const identity = await identityOf(document, format.maxName, sheetPath);
  const sheetName = `“${sheetPath.slice(folderOf(sheetPath).length)}”`;
  checkSize(sheet, sheetName, format.maxBytes.sheet, "If it is a sprite sheet, save it as WebP.");
  const battleSheet = await battleSheetOf(sheet, sheetName, format);
  return {
    ...identity,
    manifest: (await manifest?.arrayBuffer()) ?? null,
    sheet: await sheet.arrayBuffer(),
    battleSheet: await battleSheet.arrayBuffer(),
  };
}

/** @param {Chosen} chosen @param {Format} format @returns {Promise<Found>} */
async function find(chosen, format) {
  if (chosen.size === 0) throw new Error("That folder is empty. Choose the one that holds pet.json.");
  if (!areLoose(chosen)) return findAmong(listFolder(chosen), format);
  const files = [...chosen.values()];
  const roles = await Promise.all(files.map(roleOf));
  const [archive, manifest, sheet] = /** @type {const} */ (["archive", "manifest", "sheet"]).map(
    (role) => files[roles.indexOf(role)],
  );
  if (roles[0] === roles[1] || (archive && files.length > 1)) {
    throw new Error(
      `Choose one zip, one sprite sheet, or pet.json and its sheet, not ${some([...chosen.keys()])}.`,
    );
  }
  if (archive) {
    checkSize(archive, "The zip", format.maxBytes.archive, "Zip only pet.json and the sprite sheet.");
    const found = await findAmong(await listZip(archive, format.maxBytes.sheet), format);
    return { ...found, sheetPath: `${archive.name}/${found.sheetPath}` };
  }
  if (sheet) return { manifest, sheet, sheetPath: sheet.name };
  throw new Error(
    `“${manifest.name}” came without a sprite sheet. Choose the pet’s folder, or both of its files.`,
  );
}

/** @param {Listing} listing @param {Format} format @returns {Promise<Found>} */
async function findAmong(listing, format) {
  const paths = pathsOf(listing);
  const manifests = findManifests(paths);
  if (manifests.length > 1) {
    throw new Error(`That holds ${manifests.length} pets: ${some(manifests)}. Choose the folder of one.`);
  }
  const manifest = await listing.get(manifests[0])?.();
  const folder = folderOf(manifests[0] ?? "");
  const pictures = paths.filter((path) => path.startsWith(folder) && isPicture(path));
  const sheetPath =
    (manifest && findSheet(paths, folder, await documentOf(manifest, format))) ??
    (await onlySheet(listing, pictures, format));
  const sheet = await listing.get(sheetPath)?.();
  if (sheet) return { manifest, sheet, sheetPath };
  const holds = paths.length ? `It holds ${some(paths)}.` : "It holds no files.";
  throw new Error(
    manifest
      ? `That has a pet.json, but no sprite sheet that it names. ${holds}`
      : `That is not a pet: it has no pet.json and no single sprite sheet. ${holds}`,
  );
}

/**
 * The one picture that there is, or the one with a sheet's size. Empty if there is no telling.
 * @param {Listing} listing @param {string[]} pictures @param {Format} format
 */
async function onlySheet(listing, pictures, format) {
  if (pictures.length === 1) return pictures[0];
  const sheets = [];
  for (const path of pictures.length > PICTURES_MEASURED ? [] : pictures) {
    const header = await listing
      .get(path)?.()
      .then((file) => (file.size > format.maxBytes.sheet ? null : readHeader(file)))
      .catch(() => null);
    if (header && isStandard(header, format)) sheets.push(path);
  }
  return sheets.length === 1 ? sheets[0] : "";
}

/** @param {Blob} manifest @param {Format} format */
function documentOf(manifest, format) {
  checkSize(manifest, "pet.json", format.maxBytes.manifest, "Check that it is the right file.");
  return parseManifest(manifest);
}

/** @param {Blob} file @param {string} what @param {number} limit @param {string} advice */
function checkSize({ size }, what, limit, advice) {
  if (size === 0) throw new Error(`${what} is empty. Save or copy it again.`);
  if (size <= limit) return;
  const most = limit < 2 ** 20 ? `${limit / 1024} KB` : `${limit / 2 ** 20} MiB`;
  throw new Error(`${what} is ${size.toLocaleString("en")} bytes; the limit is ${most}. ${advice}`);
}

/** @param {string[]} paths */
function some(paths) {
  const listed = paths.toSorted().slice(0, NAMES_LISTED);
  return listed.map((path) => `“${path}”`).join(", ") + (paths.length > NAMES_LISTED ? " and more" : "");
}
