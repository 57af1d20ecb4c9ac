/** A brain in a room's round, on the round's host. One that fails or lags stands still, and the round goes on. */

import { RemoteSandbox } from "./sandbox/remote.js";
import { luckOf, viewFor } from "./turns.js";

/** @import {Rules, Setup, State} from "../arena/rules/types.js" */

export class SeatedBrain {
  /** The buttons of its last answer. */
  bits = 0;
  isThinking = false;
  #sandbox;
  #isReady = false;

  /** @param {string} url of the sandbox's worker @param {Setup} setup @param {number} slot */
  constructor(url, setup, slot) {
    this.slot = slot;
    this.#sandbox = new RemoteSandbox(url);
    this.#load(setup).catch(() => this.end());
  }

  /** Call it after each step. @param {Rules} rules @param {State} state */
  async show(rules, state) {
    const view = this.#isReady && viewFor(rules, state, this.slot);
    if (!view) return;
    this.isThinking = true;
    const answer = await this.#sandbox.ask({ type: "think", view }).catch(() => ({ isFatal: true }));
    this.isThinking = false;
    this.bits = typeof answer === "number" ? answer : 0;
    if (answer.isFatal) this.end();
  }

  end() {
    this.#isReady = this.isThinking = false;
    this.bits = 0;
    this.#sandbox.end();
  }

  /** @param {Setup} setup */
  async #load({ seed, fighters }) {
    const response = await fetch(`/brains/versions/${fighters[this.slot].brain}.js`);
    if (!response.ok) throw new Error("The brain is no longer open.");
    const order = { type: "load", source: await response.text(), luck: luckOf(seed, this.slot) };
    this.#isReady = !(await this.#sandbox.ask(order));
  }
}
