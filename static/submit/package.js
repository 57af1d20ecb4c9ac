/** From what a person chose to the files to upload, and the hashes to declare for them. */
import { gettext } from "../js/i18n.js";
import { locate } from "./locate.js";
import { sha256 } from "./sha256.js";
import { listZip } from "./zip.js";

/**
 * @typedef {Map<string, File>} Chosen files by path
 * @typedef {{manifest_sha256?: string, spritesheet_sha256?: string}} Hashes one left out stays as it was
 */

/** Whether these are one or two files, chosen one by one, which may have any names. @param {Chosen} chosen */
export function areLoose(chosen) {
  return chosen.size <= 2 && ![...chosen.keys()].some((path) => path.includes("/"));
}

/** @param {Chosen} chosen @returns {import("./zip.js").Listing} */
export function listFolder(chosen) {
  return new Map([...chosen].map(([path, file]) => [path, async () => file]));
}

/** Sorts files as pets/submissions/uploads.py does. @param {File} file */
export async function roleOf(file) {
  if (/\.zip$/i.test(file.name) || (await file.slice(0, 2).text()) === "PK") return "archive";
  return /\.(json|txt)$/i.test(file.name) ? "manifest" : "sheet";
}

/**
 * Of a folder, or of more than two files, only pet.json and its sheet are uploaded. The same goes for
 * a zip that is too large to upload whole.
 * @param {Chosen} chosen
 * @param {number} maxBytes
 * @returns {Promise<File[]>}
 */
export async function filesToSend(chosen, maxBytes = Infinity) {
  const [only] = chosen.values();
  if (chosen.size === 1 && only && only.size > maxBytes && (await roleOf(only)) === "archive") {
    return takeOut(only, maxBytes);
  }
  if (areLoose(chosen)) return [...chosen.values()];
  const { manifest, sheet } = await locate(listFolder(chosen));
  if (!manifest)
    throw new Error(gettext("Those files hold no pet.json, or several pets. Choose one pet’s folder."));
  return [manifest, sheet].filter((file) => file instanceof File);
}

/** A zip in which they cannot be found stays as it is, to be refused for its size. @param {File} zip @param {number} maxBytes */
async function takeOut(zip, maxBytes) {
  const { manifest, sheet } = await filesInside(zip, maxBytes);
  return manifest && sheet
    ? [new File([manifest], "pet.json"), new File([sheet], gettext("its sprite sheet"))]
    : [zip];
}

/** @param {File} zip @param {number} maxBytes @returns {ReturnType<typeof locate>} */
function filesInside(zip, maxBytes) {
  return listZip(zip, maxBytes)
    .then(locate)
    .catch(() => ({}));
}

/**
 * @param {File[]} files
 * @param {number} maxBytes
 * @returns {Promise<Hashes>}
 */
export async function hashesOf(files, maxBytes) {
  /** @type {Hashes} */
  const hashes = {};
  for (const file of files) {
    const role = await roleOf(file);
    if (role === "archive") return hashesInside(file, maxBytes);
    hashes[role === "manifest" ? "manifest_sha256" : "spritesheet_sha256"] = await sha256(file);
  }
  return hashes;
}

/** A zip that cannot be read declares nothing, and the server says why. @param {File} zip @param {number} maxBytes */
async function hashesInside(zip, maxBytes) {
  const { manifest, sheet } = await filesInside(zip, maxBytes);
  return {
    manifest_sha256: manifest ? await sha256(manifest) : "",
    spritesheet_sha256: sheet ? await sha256(sheet) : "",
  };
}
