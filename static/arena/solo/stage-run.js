/** A gauntlet run. The server deals it, this browser plays it, and the referee replays the presses afterwards. */

import { gettext } from "../../js/i18n.js";
import { part } from "../render/parts.js";
import { LocalRun } from "./local-run.js";

/** @import {Rules} from "../rules/types.js" */
/** @import {Fight, Listener} from "./types.js" */

const UNREACHABLE = gettext("The site cannot be reached. Check your connection, and try again.");
const NOT_SAVED = gettext(
  "The site cannot be reached. Keep this page open, and your run is saved as soon as it can be.",
);
const SLOW_REFEREE = gettext("The referee is slow right now. Your run is saved, and its result will come.");
const PATIENCE_MS = 6000;

export class StageRun {
  /** @type {LocalRun | null} */
  #local = null;
  #isStopped = false;

  /** @param {Rules} rules @param {Fight} fight @param {number | null} pet @param {Listener} listener */
  constructor(rules, { start = "", account }, pet, listener) {
    ask(start, { pet, account }).then((answer) => {
      if (this.#isStopped) return;
      if (!answer?.round) return listener.failed(answer?.error ?? UNREACHABLE, answer?.status);
      const judged = () => this.#handIn(answer.round.id, listener);
      this.#local = new LocalRun(rules, answer.round, { ...listener, judged });
    });
  }

  get outcome() {
    return this.#local?.outcome ?? null;
  }

  /** @param {number} bits */
  press(bits) {
    this.#local?.press(bits);
  }

  beat() {}

  /** @param {number} now @param {number} elapsedMs */
  scene(now, elapsedMs) {
    return this.#local?.scene(now, elapsedMs) ?? null;
  }

  /** A run that has ended is still handed in. */
  stop() {
    this.#isStopped = true;
  }

  /** @param {string} roundId @param {Listener} listener */
  async #handIn(roundId, listener) {
    const began = performance.now();
    /** @type {object | undefined} */
    let played = { presses: this.#local?.presses, ticks: this.outcome?.ticks };
    for (let pause = 250; played || !this.#isStopped; pause = Math.min(1.3 * pause, 3000)) {
      const answer = await ask(`/runs/${roundId}`, played);
      if (answer) played = undefined;
      if (!this.#isStopped) {
        if (answer?.error) return listener.failed(answer.error, answer.status);
        if (answer?.type === "result") return listener.judged({ ...answer, roundId });
        if (performance.now() - began > PATIENCE_MS) listener.failed(played ? NOT_SAVED : SLOW_REFEREE);
      }
      await new Promise((resume) => setTimeout(resume, pause));
    }
  }
}

/** @param {string} path @param {object} [body] @returns {Promise<any>} null if the site did not answer */
async function ask(path, body) {
  const token = document.cookie.match(/csrftoken=(\w+)/)?.[1] ?? part(document, "csrf").dataset.csrf ?? "";
  const post = {
    method: "POST",
    body: JSON.stringify(body),
    headers: { "X-CSRFToken": token },
    keepalive: true,
  };
  try {
    const reply = await fetch(path, { ...(body && post), signal: AbortSignal.timeout(2 * PATIENCE_MS) });
    return { ...(await reply.json()), status: reply.status };
  } catch {
    return null;
  }
}
