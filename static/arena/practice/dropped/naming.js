/** A pet's name and id, as pets/format/manifest.py and text.py make them. Its stats and its move follow from these. */
import { gettext } from "../../../js/i18n.js";
import { sha256 } from "../../../submit/sha256.js";

/** @typedef {{id: string, name: string, isNamed: boolean}} Identity */

/** The same in every language, because the stats and the move follow from it. */
const UNNAMED = "Your pet";
const MAX_SLUG = 64;
const UNWANTED =
  // biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colour codes start with one
  /\x1b\[[0-9;]*m|(?![\t-\r\x85])\p{Cc}|[\u061c\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff\ufffe\uffff\p{Cs}]/gu;
const VISIBLE = /[^\p{M}\p{Z}\p{Cf}\u2800\u3164\uffa0\u115f\u1160]/u;
const SLUG = /^[a-z0-9]+(?:--?[a-z0-9]+)*$/;
const WINDOWS_DEVICE = /^(?:con|prn|aux|nul|(?:com|lpt)\d)$/;
/** @type {Record<string, string>} */
const LATIN = { æ: "ae", œ: "oe", ø: "o", đ: "d", ł: "l", þ: "th" };
/** What a sheet is called when its name says nothing about the pet. */
const GENERIC =
  /^(?:sprite[\s_-]*sheet|sprites?|sheet|atlas|pets?|image|img|assets|archive|download)?[\s\d_()-]*$/i;

/**
 * @param {Record<string, unknown>} document pet.json
 * @param {number} maxName
 * @param {string} [path] its sheet's, which names a pet that has neither a name nor an id
 * @returns {Promise<Identity>}
 */
export async function identityOf(document, maxName, path = "") {
  const usesSchema = /^\s*codexpet\./i.test(String(document.schema_version));
  const keys = usesSchema ? ["name"] : ["displayName", "name", "display_name", "id"];
  const name = keys
    .map((key) => document[key])
    .map((value) => (typeof value === "string" || Number.isInteger(value) ? cleanText(String(value)) : ""))
    .find(Boolean);
  if (!name && usesSchema)
    throw new Error(gettext('pet.json gives the pet no name. Add one: "%(key)s": "Mochi".', { key: "name" }));
  if (!name) return identityFromPath(path, maxName);
  const stated = typeof document.id === "string" ? asciiSlug(cleanText(document.id)) : "";
  return { id: stated || (await slugify(name)), name: [...name].slice(0, maxName).join(""), isNamed: true };
}

/** A sheet without a pet.json goes by its file's name, or its folder's. @param {string} path @param {number} maxName */
async function identityFromPath(path, maxName) {
  const names = path
    .split("/")
    .map((part) => cleanText(part.replace(/(\.codex-pet)?\.(webp|png|zip)$/i, "")));
  const name = names.findLast((each) => !GENERIC.test(each));
  return { ...(await identityOf({ name: name ?? UNNAMED }, maxName)), isNamed: name !== undefined };
}

/** @param {string} text */
function cleanText(text) {
  const words = text.replace(UNWANTED, "").split(/[\s\x85]+/);
  const line = words.filter(Boolean).join(" ").normalize("NFC");
  return VISIBLE.test(line) ? line : "";
}

/** @param {string} name */
async function slugify(name) {
  return asciiSlug(name) || `pet-${(await sha256(new Blob([name]))).slice(0, 8)}`;
}

/** @param {string} text @returns {string} empty where too little of the text would be left */
function asciiSlug(text) {
  if (text.length <= MAX_SLUG && SLUG.test(text) && !WINDOWS_DEVICE.test(text)) return text;
  // JavaScript has no case folding. Going through upper case does the same, and turns ß into ss.
  const folded = [...text.toLowerCase().toUpperCase().toLowerCase()].map((char) => LATIN[char] ?? char);
  const letters = [...folded.join("").normalize("NFKD")]
    .filter((char) => !isAccent(char) && !"'’".includes(char))
    .join("");
  const words = letters.toLowerCase().match(/[a-z0-9]+/g) ?? [];
  const slug = words.join("-").slice(0, MAX_SLUG).replace(/-$/, "");
  if (slug.length < 3 && /(?!\p{ASCII})\p{L}/u.test(letters)) return "";
  return WINDOWS_DEVICE.test(slug) ? `${slug}-pet` : slug;
}

/** Whether it has a combining class, which shows in being sorted before the mark with the highest. @param {string} char */
function isAccent(char) {
  return `\u0345${char}`.normalize("NFD").endsWith("\u0345");
}
