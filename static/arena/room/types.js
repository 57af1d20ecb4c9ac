/**
 * The messages of arena/serializers.py.
 * @import {CastMember, Outcome, Setup} from "../stage/types.js"
 *
 * @typedef {CastMember & {
 *   number: number, ownedPet: number | null, rarity: string, host: boolean, present: boolean, ready: boolean,
 * }} Seat
 *
 * @typedef {object} Round
 * @property {string} id
 * @property {string} url
 * @property {"running" | "ended" | "judged" | "void"} status
 * @property {string} voidReason
 * @property {number} rules
 * @property {number} epoch
 * @property {number | null} hostSeat
 * @property {Setup} setup
 * @property {CastMember[]} cast
 * @property {string[]} fouls
 * @property {Outcome | null} outcome
 * @property {number[] | null} points
 *
 * @typedef {object} Room
 * @property {Seat[]} seats
 * @property {number} watching
 * @property {Round | null} round
 * @property {{seat: number | null, fighter: number | null}} you your seat in the room, and your index in the round
 *
 * @typedef {(command: {type: string, [name: string]: unknown}) => void} Send
 */

export {};
