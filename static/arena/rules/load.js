/** The one place that turns a round's version number into rules. */

/** @param {number} version @returns {Promise<import("./types.js").Rules>} */
export function loadRules(version) {
  return version === 1 ? import("./v1-adapter.js") : import(`./v${version}/index.js`);
}
