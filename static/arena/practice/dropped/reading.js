/**
 * From whatever somebody dropped to a pet that can fight, without the server. Only what a fight needs is checked:
 * the validator judges the rest if the pet is published. Every error's message is for the pet's owner.
 */
import { gettext, ngettext, number } from "../../../js/i18n.js";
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
  const sheetName = quoted(sheetPath.slice(folderOf(sheetPath).length));
  checkSize(sheet, sheetName, format.maxBytes.sheet, gettext("If it is a sprite sheet, save it as WebP."));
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
  if (chosen.size === 0)
    throw new Error(gettext("That folder is empty. Choose the one that holds pet.json."));
  if (!areLoose(chosen)) return findAmong(listFolder(chosen), format);
  const files = [...chosen.values()];
  const roles = await Promise.all(files.map(roleOf));
  const [archive, manifest, sheet] = /** @type {const} */ (["archive", "manifest", "sheet"]).map(
    (role) => files[roles.indexOf(role)],
  );
  if (roles[0] === roles[1] || (archive && files.length > 1)) {
    throw new Error(
      gettext("Choose one zip, one sprite sheet, or pet.json and its sheet, not %(files)s.", {
        files: some([...chosen.keys()]),
      }),
    );
  }
  if (archive) {
    checkSize(
      archive,
      gettext("The zip"),
      format.maxBytes.archive,
      gettext("Zip only pet.json and the sprite sheet."),
    );
    const found = await findAmong(await listZip(archive, format.maxBytes.sheet), format);
    return { ...found, sheetPath: `${archive.name}/${found.sheetPath}` };
  }
  if (sheet) return { manifest, sheet, sheetPath: sheet.name };
  throw new Error(
    gettext("“%(name)s” came without a sprite sheet. Choose the pet’s folder, or both of its files.", {
      name: manifest.name,
    }),
  );
}

/** @param {Listing} listing @param {Format} format @returns {Promise<Found>} */
async function findAmong(listing, format) {
  const paths = pathsOf(listing);
  const manifests = findManifests(paths);
  if (manifests.length > 1) {
    throw new Error(
      ngettext(
        "That holds %(count)s pet: %(files)s. Choose the folder of one.",
        "That holds %(count)s pets: %(files)s. Choose the folder of one.",
        manifests.length,
        { files: some(manifests) },
      ),
    );
  }
  const manifest = await listing.get(manifests[0])?.();
  const folder = folderOf(manifests[0] ?? "");
  const pictures = paths.filter((path) => path.startsWith(folder) && isPicture(path));
  const sheetPath =
    (manifest && findSheet(paths, folder, await documentOf(manifest, format))) ??
    (await onlySheet(listing, pictures, format));
  const sheet = await listing.get(sheetPath)?.();
  if (sheet) return { manifest, sheet, sheetPath };
  const holds = paths.length
    ? gettext("It holds %(files)s.", { files: some(paths) })
    : gettext("It holds no files.");
  throw new Error(
    manifest
      ? gettext("That has a pet.json, but no sprite sheet that it names. %(holds)s", { holds })
      : gettext("That is not a pet: it has no pet.json and no single sprite sheet. %(holds)s", { holds }),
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
  checkSize(manifest, "pet.json", format.maxBytes.manifest, gettext("Check that it is the right file."));
  return parseManifest(manifest);
}

/** @param {Blob} file @param {string} what @param {number} limit @param {string} advice */
function checkSize({ size }, what, limit, advice) {
  if (size === 0) throw new Error(gettext("%(what)s is empty. Save or copy it again.", { what }));
  if (size <= limit) return;
  const most = limit < 2 ** 20 ? `${limit / 1024} KB` : `${limit / 2 ** 20} MiB`;
  throw new Error(
    gettext("%(what)s is %(size)s bytes; the limit is %(most)s. %(advice)s", {
      what,
      size: number(size),
      most,
      advice,
    }),
  );
}

/** @param {string[]} paths */
function some(paths) {
  const files = paths.toSorted().slice(0, NAMES_LISTED).map(quoted).join(", ");
  return paths.length > NAMES_LISTED ? gettext("%(files)s and more", { files }) : files;
}

/** @param {string} name */
function quoted(name) {
  return gettext("“%(name)s”", { name });
}
