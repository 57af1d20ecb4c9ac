/** The other end of worker.js. It takes one order at a time. */

export class RemoteSandbox {
  #worker;
  /** @type {(error: Error) => void} */
  #fail = () => {};

  /** @param {string} url of worker.js */
  constructor(url) {
    this.#worker = new Worker(url, { type: "module" });
    this.#worker.onerror = () => this.#fail(new Error("The sandbox could not start."));
  }

  /** @param {object} order @returns {Promise<any>} */
  ask(order) {
    return new Promise((resolve, reject) => {
      this.#fail = reject;
      this.#worker.onmessage = ({ data }) =>
        "error" in data ? reject(new Error(data.error)) : resolve(data.answer);
      this.#worker.postMessage(order);
    });
  }

  /** An order that is under way fails with this reason. @param {string} [reason] */
  end(reason = "") {
    this.#worker.terminate();
    this.#fail(new Error(reason));
  }
}
