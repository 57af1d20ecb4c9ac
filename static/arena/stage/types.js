/**
 * @typedef {typeof import("../rules/v1/index.js")} Rules
 * @typedef {import("../rules/v1/state.js").Setup} Setup
 * @typedef {import("../rules/v1/state.js").State} State
 * @typedef {import("../rules/v1/state.js").Fighter} Fighter
 * @typedef {import("../rules/v1/events.js").Event} GameEvent
 * @typedef {import("../rules/v1/outcome.js").Outcome} Outcome
 * @typedef {{x: number, y: number}} Point
 *
 * @typedef {object} CastMember who sits in a seat
 * @property {string} handle
 * @property {string} pet the pet's name
 * @property {string | null} sheet URL of the battle sheet; without one the pet is drawn as a plain token
 * @property {number} bot
 */

export {};
