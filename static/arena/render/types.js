/**
 * @typedef {object} CastMember who fights in a slot
 * @property {string} handle
 * @property {string} pet the pet's name
 * @property {string | null} sheet URL of the battle sheet; without one the pet is drawn as a plain token
 * @property {number} bot
 * @property {boolean} [visitor] they have no account
 * @property {string} [rarity]
 * @property {number} [level] of an owned pet, at launch
 * @property {number | null} [team]
 * @property {boolean} [wonSeries]
 * @property {boolean} [left] they gave up their seat during the round
 */

export {};
