/** The best patterns that the search has found. `benchmarks.balance` plays them among its scripts. */

/** @type {Record<string, import("./patterns.js").Pattern>} */
export const FOUND = {};
