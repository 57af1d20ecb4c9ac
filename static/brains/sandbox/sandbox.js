/** One brain for one round, in a browser. brains/sandbox.py does the same on the server, call for call. */

import { EvalFlags, JSException, QuickJS } from "quickjs-wasi";
import limits from "./limits.json";

/** @import {Answer, Fault} from "../duel.js" */

export class Sandbox {
  #vm = /** @type {QuickJS} */ (/** @type {unknown} */ (null));
  #polls = 0;
  #stopsAt = 0;
  #faults = 0;

  /**
   * @param {{wasm: WebAssembly.Module, guest: string}} parts @param {string} source @param {number} luck
   * @returns {Promise<Fault | null>} why it did not load
   */
  async load({ wasm, guest }, source, luck) {
    this.#vm = await QuickJS.create({
      wasm,
      intrinsics: limits.built_ins,
      memoryLimit: limits.memory_bytes,
      maxStackSize: limits.stack_bytes,
      interruptHandler: () => ++this.#polls >= this.#stopsAt,
    });
    // This runs to the first poll, so that steps are counted from the same place on every host.
    this.#attempt(1, () => this.#run("for (;;);"));
    const loaded = this.#attempt(limits.polls_to_load, () => {
      this.#run(`${guest}; arena.start(${luck})`);
      this.#vm.evalCode(source, "brain.js", EvalFlags.TYPE_MODULE).dispose();
      this.#run("arena.connect('brain.js')");
      this.#vm.executePendingJobs();
      return this.#run("if (!arena.isLoaded()) throw thrown");
    });
    return typeof loaded === "string" ? null : { ...loaded, isFatal: true };
  }

  /** @param {string} view as JSON @returns {Answer} */
  think(view) {
    const answer = this.#attempt(limits.polls_a_turn, () => this.#run(`arena.turn('${view}')`));
    if (this.#polls > limits.polls_a_round) {
      return { line: 0, message: "It used up the steps of a whole round.", isFatal: true };
    }
    if (typeof answer === "string") return Number(answer);
    return { ...answer, isFatal: answer.isFatal || ++this.#faults >= limits.faults_a_round };
  }

  printed() {
    const text = this.#attempt(1, () => this.#run("arena.printed()"));
    return typeof text === "string" ? text : "";
  }

  /** @param {string} code */
  #run(code) {
    return this.#vm.evalCode(code).consume((value) => value.toString());
  }

  /** @param {number} polls @param {() => string} work @returns {string | Fault} */
  #attempt(polls, work) {
    this.#stopsAt = this.#polls + polls;
    try {
      return work();
    } catch (error) {
      if (!(error instanceof JSException))
        return { line: 0, message: "It broke its sandbox.", isFatal: true };
      this.#vm.setProp(this.#vm.global, "thrown", error.handle);
      const hasOverspent = this.#polls >= this.#stopsAt;
      this.#stopsAt = this.#polls + 2;
      const [, line, message] = /^(\d+) (.*)/s.exec(this.#describe()) ?? ["", "0", "It threw something odd."];
      return {
        line: Number(line),
        message: hasOverspent ? "It took too many steps." : message,
        isFatal: false,
      };
    }
  }

  #describe() {
    try {
      return this.#run("arena.describe()");
    } catch {
      return "";
    }
  }
}
