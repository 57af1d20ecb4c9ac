/**
 * @typedef {import("../rules/types.js").Setup} Setup
 * @typedef {import("../render/types.js").CastMember} CastMember
 *
 * @typedef {object} Result the referee's, or the browser's own for a run that is not recorded
 * @property {boolean[]} stars
 * @property {number} score
 * @property {number} seconds
 * @property {string} [roundId] of a recorded run
 * @property {number} [points]
 * @property {string} [note] why it earned nothing
 * @property {boolean} [isBest] this and the rest come only with a recorded win of a daily challenge
 * @property {number | null} [rank]
 * @property {number} [entries]
 * @property {number} [streak]
 *
 * @typedef {object} Fight what the page was given
 * @property {number} rules
 * @property {import("../rules/source/trials/goals.js").Goal[]} goals
 * @property {string} [start] where a gauntlet run is asked for
 * @property {number | null} [account] whom the page was made for
 * @property {string} [socket] where a ranked daily run starts. With neither, the page has a setup and a cast
 * @property {Setup} setup
 * @property {CastMember[]} cast
 * @property {{day: string, title: string, url: string}} [daily]
 * @property {Result | null} [best]
 *
 * @typedef {object} Listener
 * @property {(cast: CastMember[]) => void} started
 * @property {(result: Result) => void} judged
 * @property {(reason: string, status?: number) => void} failed no result has come, and perhaps none will. A refusal has an HTTP status
 *
 * @typedef {object} Run
 * @property {(bits: number) => void} press
 * @property {(now: number) => void} beat called many times a second, in a hidden tab too
 * @property {(now: number, elapsedMs: number) => import("../rules/types.js").Scene | null} scene
 * @property {import("../rules/types.js").Outcome | null} outcome once the fight is over
 * @property {() => void} stop
 */

export {};
