/** A tournament's websocket. It reconnects by itself. */

import { REFUSED } from "../arena/net/link.js";

/**
 * The message of tournaments/standing.py.
 * @typedef {object} Standing
 * @property {string} name
 * @property {string} status
 * @property {number | null} entry
 * @property {"watching" | "entered" | "waiting" | "called" | "away" | "out" | "over"} state
 * @property {string} text
 * @property {string | null} room the path of the room that waits for you
 * @property {boolean} isVisitorChampion
 * @property {number} edits how often the organiser has changed its details
 * @property {boolean} takesEntries
 * @property {boolean} canWatch
 * @property {{page: number, room: number}} leaveAfter in seconds
 */

/** The server says something every few seconds. */
const DEAD_AFTER_MS = 15_000;
const RETRY_MS = 1000;

export class Follower {
  #url;
  #listener;
  /** @type {WebSocket | null} */
  #socket = null;
  #timer = 0;

  /**
   * @param {string} path of the page, with any query
   * @param {{message: (message: any) => void, online?: (isOnline: boolean) => void, gone?: () => void}} listener
   */
  constructor(path, listener) {
    this.#url = `${location.origin.replace("http", "ws")}/ws${path}`;
    this.#listener = listener;
    this.#open();
  }

  /** @param {{type: string}} message @returns {boolean} whether the line was open */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  #open() {
    this.#socket = new WebSocket(this.#url);
    this.#expectNews();
    this.#socket.onmessage = ({ data }) => {
      this.#expectNews();
      this.#listener.online?.(true);
      this.#listener.message(JSON.parse(data));
    };
    this.#socket.onclose = ({ code }) => {
      clearTimeout(this.#timer);
      if (code === REFUSED) this.#listener.gone?.();
      else this.#drop();
    };
  }

  #expectNews() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#drop(), DEAD_AFTER_MS);
  }

  #drop() {
    if (this.#socket) Object.assign(this.#socket, { onmessage: null, onclose: null }).close();
    this.#listener.online?.(false);
    // Spread out, so that a restarted server does not get everyone back in the same instant.
    this.#timer = setTimeout(() => this.#open(), RETRY_MS * (0.5 + Math.random()));
  }
}
