/** The page's end of worker.js. */

/** @import {Hosting, Order} from "./host.js" */

export class Simulator {
  #worker;
  /** Of the round that it hosts. Snapshots of an earlier one may still be on their way. */
  #id = 0;
  /** @type {(frame: ArrayBuffer, now: number) => void} */
  #send = () => {};

  /** @param {string} url of worker.js @param {number} version of the rules, to have ready @param {(now: number) => void} beat */
  constructor(url, version, beat) {
    this.#worker = new Worker(url, { type: "module" });
    this.#worker.onmessage = ({ data }) => {
      if (data?.id === this.#id) this.#send(data.frame, performance.now());
      beat(performance.now());
    };
    const setBeat = () => this.#worker.postMessage({ type: "beat", isHidden: document.hidden });
    document.addEventListener("visibilitychange", setBeat);
    setBeat();
    this.#worker.postMessage({ type: "load", version });
  }

  /**
   * @param {{rules: number, setup: import("../rules/types.js").Setup}} round @param {Order} order
   * @param {(frame: ArrayBuffer, now: number) => void} send
   * @returns {Hosting}
   */
  host({ rules: version, setup }, order, send) {
    const id = ++this.#id;
    this.#send = send;
    const sandbox = document.querySelector("[data-sandbox]")?.getAttribute("data-sandbox");
    this.#worker.postMessage({ type: "host", id, version, setup, order, sandbox });
    return {
      take: (input) => this.#worker.postMessage({ type: "take", input }),
      stop: () => {
        if (id !== this.#id) return;
        this.#id++;
        this.#worker.postMessage({ type: "stop" });
      },
    };
  }
}
