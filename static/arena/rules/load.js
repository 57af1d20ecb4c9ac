/** The one place that turns a round's version number into rules. */

/** @type {Record<number, () => Promise<object>>} */
const VERSIONS = {
  1: () => import("./v1-adapter.js"),
  2: () => import("./v2/index.js"),
  3: () => import("./v3/index.js"),
};

/** @param {number} version */
export const loadRules = (version) =>
  /** @type {Promise<import("./types.js").Rules>} */ (VERSIONS[version]());

export const loadNewestRules = () => loadRules(Object.keys(VERSIONS).length);
