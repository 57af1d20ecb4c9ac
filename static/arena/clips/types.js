/**
 * @typedef {{artist: string, licence: string}} Credit
 * @typedef {import("../render/types.js").CastMember & {credit?: Credit | null}} Credited
 *
 * @typedef {object} Tape all that is needed to play a round again
 * @property {number} rules their version
 * @property {import("../rules/types.js").Setup} setup
 * @property {number[][]} log
 * @property {Credited[]} cast
 *
 * @typedef {Omit<Tape, "rules"> & {rules: import("../rules/types.js").Rules}} Round
 * @typedef {() => string | Tape | null | undefined} Source a judged round's id, a tape, or nothing while the referee works
 *
 * @typedef {object} Film what an encoder is given
 * @property {HTMLCanvasElement} canvas
 * @property {number} frameMs
 * @property {AsyncIterable<number>} frames draws each on the canvas in turn, and gives its number
 */

export {};
