/**
 * The messages of arena/serializers.py.
 * @import {Outcome, Setup} from "../rules/types.js"
 * @import {Rating} from "../render/rating.js"
 * @import {CastMember} from "../render/types.js"
 *
 * @typedef {CastMember & {
 *   id: number, signingUp: boolean, number: number, ownedPet: number | null, rarity: string, owner: boolean, present: boolean, ready: boolean,
 *   move: string, team: number | null, player: number | null, visitor: boolean, borrowedPet: string | null,
 *   rating: Rating | null, stats: import("../rules/types.js").Stats,
 * }} Seat
 *
 * @typedef {object} Watcher one who has an account or a nickname
 * @property {number} player
 * @property {string} name
 * @property {boolean} visitor
 * @property {number | null} turn their place in the queue, from 1
 * @property {boolean} benched
 *
 * @typedef {object} Score over the room's judged rounds
 * @property {number | null} player null for a bot
 * @property {string} name
 * @property {number} rounds
 * @property {number} wins
 * @property {number} knockouts
 * @property {number} seriesWins in the current or last series
 * @property {boolean} champion of that series
 * @property {number} titles how many series they have won
 *
 * @typedef {object} Round
 * @property {string} id
 * @property {string} url
 * @property {"running" | "ended" | "judged" | "void"} status
 * @property {string} kind
 * @property {boolean} rated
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
 * @property {(Rating | null)[] | null} ratings by slot, once a rated round is judged
 *
 * @typedef {object} Room
 * @property {{teams: number, series: number, seats: number} & Record<string, unknown>} settings see arena/rooms/settings.py
 * @property {string[]} fixedSettings those that another setting decides
 * @property {number | null} owner the player who runs the room
 * @property {string | null} ownerAway the name of a new room's owner, while they are not in it
 * @property {{player: number, name: string}[]} removed
 * @property {Seat[]} seats
 * @property {number} watching how many, with or without a name
 * @property {Watcher[]} watchers
 * @property {Score[]} scoreboard best first
 * @property {Round | null} round
 * @property {number[]} away the round's slots whose players have lost their connection
 * @property {{title: string, page: string, startsIn: number | null} | null} reserved see arena/rooms/reservations.py
 * @property {boolean} afterOutage the site was down, and the round waits for its fighters
 * @property {{seat: number | null, fighter: number | null, account: number | null, player: number | null}} you `fighter` is your slot
 *
 * @typedef {(command: {type: string, [name: string]: unknown}) => void} Send
 */

export {};
