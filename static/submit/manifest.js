/** From the bytes of pet.json, however an editor saved them, to an object, as pets/format/json_file.py does. */
import { gettext } from "../js/i18n.js";

/** @param {Blob} manifest @returns {Promise<Record<string, unknown>>} rejects with a message for its author */
export async function parseManifest(manifest) {
  const text = decode(new Uint8Array(await manifest.arrayBuffer()));
  let document;
  try {
    // Forgives only what the server does: a doubled BOM, and an old editor's end-of-file marks.
    document = JSON.parse(
      text
        .replaceAll("\x1a", "")
        .replaceAll("\0", "")
        .replace(/^\ufeff+/, ""),
    );
  } catch (error) {
    const reason = /** @type {Error} */ (error).message;
    throw new Error(gettext("pet.json is not valid JSON: %(reason)s.", { reason }));
  }
  if (document instanceof Object && !Array.isArray(document)) return document;
  throw new Error(gettext('pet.json must hold one object, such as {"displayName": "Mochi"}.'));
}

/** @param {Uint8Array} bytes */
function decode(bytes) {
  const bigEndian = bytes[0] === 0xfe || bytes[0] === 0;
  const encoding = bigEndian ? "utf-16be" : bytes[0] === 0xff || bytes[1] === 0 ? "utf-16le" : "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new Error(gettext("pet.json is not UTF-8 text. Save it again with the encoding set to UTF-8."));
  }
}
