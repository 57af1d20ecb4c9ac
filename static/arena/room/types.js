/**
 * The messages of arena/serializers.py.
 * @import {Outcome, Setup} from "../rules/types.js"
 * @import {CastMember} from "../stage/types.js"
 *
 * @typedef {CastMember & {
 *   number: number, ownedPet: number | null, rarity: string, owner: boolean, present: boolean, ready: boolean,
 *   move: string, team: number | null,
 * }} Seat
 *
 * @typedef {object} Round
 * @property {string} id
 * @property {string} url
 * @property {"running" | "ended" | "judged" | "void"} status
 * @property {string} kind
 * @property {string} voidNotice
 * @property {number} rules
 * @property {number} epoch
 * @property {number | null} hostSlot
 * @property {Setup} setup
 * @property {CastMember[]} cast
 * @property {string[]} fouls
 * @property {Outcome | null} outcome
 * @property {number[] | null} points by slot
 * @property {string[] | null} pointNotes by slot: why a win paid less than it might have
 *
 * @typedef {object} Room
 * @property {{arena: string, teams: number} & Record<string, unknown>} settings see arena/rooms/settings.py
 * @property {Seat[]} seats
 * @property {number} watching
 * @property {Round | null} round
 * @property {number[]} away the round's slots whose players have lost their connection
 * @property {boolean} afterOutage the site was down, and the round waits for its fighters
 * @property {{seat: number | null, fighter: number | null, account: number | null}} you `fighter` is your slot
 *
 * @typedef {(command: {type: string, [name: string]: unknown}) => void} Send
 */

export {};
