/**
 * Translated text. A page that is not in English has loaded Django's catalogue for its language before any module runs.
 * `makemessages` finds these calls, so give them plain string literals. A worker has no catalogue.
 */

/** @type {{gettext(text: string): string, ngettext(one: string, many: string, count: number): string, pgettext(context: string, text: string): string} | undefined} */
const catalogue = /** @type {any} */ (globalThis).django;

export const language = globalThis.document?.documentElement.lang || "en";

/** @typedef {Record<string, string | number>} Values for each `%(name)s` */

/** @param {string} text @param {Values} [values] */
export const gettext = (text, values) => fill(catalogue?.gettext(text) ?? text, values);

/** For a word whose meaning depends on where it stands. @param {string} context @param {string} text @param {Values} [values] */
export const pgettext = (context, text, values) => fill(catalogue?.pgettext(context, text) ?? text, values);

/** `%(count)s` is filled in too. @param {string} one @param {string} many @param {number} count @param {Values} [values] */
export const ngettext = (one, many, count, values) =>
  fill(catalogue?.ngettext(one, many, count) ?? (count === 1 ? one : many), { count, ...values });

const SUFFIXES = /** @type {Record<string, string>} */ ({ one: "st", two: "nd", few: "rd", other: "th" });

/** Such as 2nd. @param {number} number */
export function place(number) {
  if (language === "en")
    return number + SUFFIXES[new Intl.PluralRules("en", { type: "ordinal" }).select(number)];
  return pgettext("place in a contest", "No. %(number)s", { number });
}

/** "A, B and C". @param {string[]} items */
export const listOf = (items) => new Intl.ListFormat(language === "en" ? "en-GB" : language).format(items);

/** @param {number} value @param {number} [decimals] */
export const number = (value, decimals = 0) =>
  value.toLocaleString(language, { minimumFractionDigits: decimals, maximumFractionDigits: decimals });

/** @param {string} text @param {Values} [values] */
function fill(text, values) {
  return values ? text.replace(/%\((\w+)\)s/g, (_, name) => String(values[name])) : text;
}
