/** The open dialog: it makes a clip of the best moment, and another whenever the moment or the format is changed. */

import { gettext, number } from "../../js/i18n.js";
import { clock, part, reducedMotion, setText, siteName } from "../render/parts.js";
import { loadRules } from "../rules/load.js";
import { shoot } from "./film.js";
import { encodeGif } from "./gif.js";
import { CLIP_SECONDS, findHighlight, STEP_SECONDS } from "./highlight.js";
import { load } from "./load.js";

/** @import {Round, Source} from "./types.js" */

/** A GIF stores only what changes, so it is far smaller with a steady camera. Its delays are whole hundredths. */
const STOCKS = {
  video: { ratio: 1.5, frameMs: 1000 / 30, isSteady: false },
  gif: { ratio: 1, frameMs: 80, isSteady: true },
};
/** How much of the wait goes on drawing the frames. */
const DRAWING_SHARE = { video: 1, gif: 0.7 };
const PATIENCE_MS = 15_000;

/** Its message is for the player. */
class Refusal extends Error {}

/** @param {HTMLDialogElement} dialog @param {HTMLElement} battle @param {Source} source @param {AbortSignal} closed */
export async function makeClips(dialog, battle, source, closed) {
  const maker = new Maker(dialog, battle, closed);
  try {
    const round = await roundFrom(source);
    if (!closed.aborted) maker.begin(round);
  } catch (error) {
    if (!closed.aborted) maker.fail(error);
  }
}

/** @param {Source} source @returns {Promise<Round>} */
async function roundFrom(source) {
  const given = source();
  const tape = typeof given === "string" ? await fetchTape(given) : given;
  if (!tape) throw new Refusal(gettext("The referee has not judged this round yet. Try again in a moment."));
  return { ...tape, rules: await loadRules(tape.rules) };
}

/** @param {string} id @returns {Promise<import("./types.js").Tape | null>} */
async function fetchTape(id) {
  const reply = await fetch(`/rounds/${id}?format=json`, { signal: AbortSignal.timeout(PATIENCE_MS) });
  if (reply.status === 410) throw new Refusal(gettext("This round is void, so it has no clip."));
  return reply.status === 404 ? null : reply.json();
}

class Maker {
  #dialog;
  #battle;
  #closed;
  #slider;
  #formats;
  #progress;
  #save;
  #job = new AbortController();
  /** @type {File | null} */
  #file = null;
  #isFirst = true;

  /** @param {HTMLDialogElement} dialog @param {HTMLElement} battle @param {AbortSignal} closed */
  constructor(dialog, battle, closed) {
    this.#dialog = dialog;
    this.#battle = battle;
    this.#closed = closed;
    this.#slider = /** @type {HTMLInputElement} */ (part(dialog, "clip-start"));
    this.#formats = {
      video: /** @type {HTMLInputElement} */ (part(dialog, "clip-as-video")),
      gif: /** @type {HTMLInputElement} */ (part(dialog, "clip-as-gif")),
    };
    this.#progress = /** @type {HTMLProgressElement} */ (part(dialog, "clip-progress"));
    this.#save = /** @type {HTMLButtonElement} */ (part(dialog, "clip-save"));
    // Browsers keep WebCodecs from a site on plain HTTP.
    this.#formats.video.disabled = !("VideoEncoder" in globalThis);
    if (this.#formats.video.disabled) this.#formats.gif.checked = true;
    this.#save.addEventListener("click", () => this.#download(), { signal: closed });
    part(dialog, "clip-share").addEventListener("click", () => this.#share(), { signal: closed });
    closed.addEventListener("abort", () => {
      this.#clear();
      part(dialog, "clip-choices").toggleAttribute("disabled", true);
      setText(part(dialog, "clip-time"), "");
    });
  }

  /** @param {Round} round */
  begin(round) {
    const [{ best, latest }, signal] = [findHighlight(round), this.#closed];
    const choices = part(this.#dialog, "clip-choices");
    Object.assign(this.#slider, { max: latest, step: STEP_SECONDS, value: best, disabled: latest === 0 });
    this.#slider.addEventListener("input", () => this.#showTime(), { signal });
    choices.addEventListener("change", () => this.#make(round), { signal });
    choices.toggleAttribute("disabled", false);
    this.#showTime();
    this.#make(round);
  }

  /** @param {unknown} error */
  fail(error) {
    this.#clear();
    this.#dialog.dataset.state = "failed";
    if (error instanceof Refusal) return this.#say(error.message);
    console.warn(error);
    this.#say(gettext("The clip could not be made. Check your connection, and try again."));
  }

  /** @param {Round} round @param {string} [note] */
  async #make(round, note = "") {
    this.#clear();
    this.#dialog.dataset.state = "making";
    const job = this.#job;
    const format = this.#formats.video.checked ? "video" : "gif";
    try {
      const clip = await this.#encode(round, format, job.signal);
      if (!job.signal.aborted) this.#present(clip, note);
    } catch (error) {
      if (job.signal.aborted) return;
      if (format === "gif") return this.fail(error);
      console.warn(error);
      this.#formats.gif.checked = true;
      this.#make(round, gettext("This browser could not make a video, so here is a GIF."));
    } finally {
      job.abort();
    }
  }

  /** @param {Round} round @param {"video" | "gif"} format @param {AbortSignal} signal */
  async #encode(round, format, signal) {
    const { videoEncoder, gifEncoder } = this.#dialog.dataset;
    const start = this.#slider.valueAsNumber;
    /** @param {number} share */
    const onProgress = (share) => {
      if (!signal.aborted) this.#progress.value = share * DRAWING_SHARE[format];
    };
    const [film, video] = await Promise.all([
      shoot(this.#battle, round, start, STOCKS[format], onProgress, signal),
      format === "video"
        ? /** @type {Promise<typeof import("./video.js")>} */ (load(String(videoEncoder)))
        : null,
    ]);
    signal.throwIfAborted();
    if (!reducedMotion.matches) part(this.#dialog, "clip-screen").replaceChildren(film.canvas);
    const blob = await (video ? video.encodeVideo(film) : encodeGif(film, String(gifEncoder), signal));
    return { file: new File([blob], fileName(start, blob.type), { type: blob.type }), credits: film.credits };
  }

  /** @param {{file: File, credits: string[]}} clip @param {string} note */
  #present({ file, credits }, note) {
    const canShare = navigator.canShare?.({ files: [file] }) ?? false;
    const label = [gettext("Your clip"), ...credits].join(" · ");
    const src = URL.createObjectURL(file);
    const preview =
      file.type === "image/gif"
        ? Object.assign(new Image(), { src, alt: label })
        : Object.assign(document.createElement("video"), {
            ...{ src, ariaLabel: label, autoplay: !reducedMotion.matches },
            ...{ loop: true, muted: true, playsInline: true, controls: true },
          });
    this.#file = file;
    part(this.#dialog, "clip-screen").replaceChildren(preview);
    part(this.#dialog, "clip-share").hidden = !canShare;
    this.#save.classList.toggle("secondary", canShare);
    this.#setReady(true);
    this.#dialog.dataset.state = "ready";
    const size = number(Math.max(0.1, file.size / 1e6), 1);
    const isSaved = this.#isFirst && !canShare;
    this.#isFirst = false;
    if (isSaved) this.#download();
    this.#say(
      note,
      isSaved
        ? gettext("Saved to your downloads (%(size)s MB).", { size })
        : gettext("Your clip is ready (%(size)s MB).", { size }),
    );
  }

  #download() {
    if (!this.#file) return;
    const href = URL.createObjectURL(this.#file);
    Object.assign(document.createElement("a"), { href, download: this.#file.name }).click();
    // Safari asks first, and the dialog may have closed by then.
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  async #share() {
    if (!this.#file) return;
    await navigator.share({ files: [this.#file] }).catch(({ name }) => {
      // The sheet was dismissed, or a second tap found it open.
      if (name === "AbortError" || name === "InvalidStateError") return;
      this.#say(gettext("The clip could not be shared. Save it instead."));
    });
  }

  /** Stops any work, and forgets the last clip. */
  #clear() {
    this.#job.abort();
    this.#job = new AbortController();
    this.#file = null;
    const screen = part(this.#dialog, "clip-screen");
    URL.revokeObjectURL(screen.firstElementChild?.getAttribute("src") ?? "");
    screen.replaceChildren();
    this.#progress.removeAttribute("value");
    this.#setReady(false);
    this.#say();
  }

  /** @param {boolean} isReady */
  #setReady(isReady) {
    for (const name of ["clip-share", "clip-save"])
      part(this.#dialog, name).toggleAttribute("disabled", !isReady);
  }

  #showTime() {
    const start = this.#slider.valueAsNumber;
    const text = `${clock(start)}–${clock(start + CLIP_SECONDS)}`;
    setText(part(this.#dialog, "clip-time"), text);
    this.#slider.setAttribute("aria-valuetext", text);
  }

  /** @param {string[]} sentences */
  #say(...sentences) {
    setText(part(this.#dialog, "clip-status"), sentences.join(" ").trim());
  }
}

/** Such as codex-arena-0m42s.mp4. @param {number} start @param {string} type */
function fileName(start, type) {
  const words = (siteName() ?? "").toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["clip"];
  return `${words.join("-")}-${clock(start).replace(":", "m")}s.${type.split("/")[1]}`;
}
