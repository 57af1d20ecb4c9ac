/** The best patterns that the search has found. `benchmarks.balance` plays them among its scripts. */

/** @type {Record<string, import("./patterns.js").Pattern>} */
export const FOUND = {
  found_against_bot: {
    steps: [
      [3, "still", "attack"],
      [2, "centre", "attack"],
      [5, "toward", "guard"],
      [7, "still", "attack"],
    ],
    approach: "still",
    starts: 2.3,
    saves: 0.1,
    fetches: 4.4,
  },
  found_against_everyone: {
    steps: [
      [4, "toward", "attack"],
      [8, "toward", "attack"],
      [1, "still", "dash+attack"],
    ],
    approach: "away",
    starts: 1.1,
    saves: 0,
    fetches: 4.8,
  },
  found_in_a_crowd: {
    steps: [
      [3, "round", "attack"],
      [7, "still", "guard+attack"],
      [1, "toward", "attack"],
      [7, "away", ""],
    ],
    approach: "centre",
    starts: 2.8,
    saves: 0,
    fetches: 5,
  },
};
