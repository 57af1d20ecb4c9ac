/** Synthesised sound effects, and the mute button that remembers. */

import { inBrowser } from "../../js/storage.js";

/** @typedef {[wave: OscillatorType | "noise", fromHz: number, toHz: number, seconds: number, gain: number, delay?: number]} Voice */
/** @typedef {keyof typeof SOUNDS} SoundName */

/** @param {OscillatorType} wave @param {number} gap seconds @param {number[]} pitches @returns {Voice[]} */
const tune = (wave, gap, pitches) => pitches.map((hz, index) => [wave, hz, hz, 2 * gap, 0.3, index * gap]);

/** @satisfies {Record<string, Voice[]>} */
const SOUNDS = {
  count: [["square", 440, 440, 0.14, 0.25]],
  fight: [
    ["square", 880, 880, 0.4, 0.25],
    ["square", 587, 587, 0.4, 0.2],
  ],
  strike: [["noise", 900, 3200, 0.11, 0.5]],
  dash: [
    ["noise", 2600, 500, 0.2, 0.6],
    ["sine", 260, 620, 0.12, 0.2],
  ],
  guard: [["triangle", 330, 520, 0.09, 0.3]],
  hit: [
    ["noise", 1800, 300, 0.1, 1],
    ["square", 220, 55, 0.13, 0.45],
  ],
  counter: [
    ["noise", 3000, 200, 0.2, 1],
    ["sawtooth", 330, 45, 0.24, 0.55],
  ],
  block: [
    ["triangle", 1320, 1250, 0.16, 0.45],
    ["square", 1980, 1900, 0.06, 0.15],
  ],
  break: [
    ["noise", 6000, 1500, 0.3, 0.8],
    ["square", 990, 165, 0.28, 0.3],
  ],
  dodge: [["sine", 700, 1500, 0.1, 0.3]],
  burn: [["sawtooth", 130, 90, 0.16, 0.3]],
  heal: tune("triangle", 0.06, [659, 831, 988, 1319]),
  sip: [["sine", 880, 1175, 0.08, 0.15]],
  signature: [
    ["noise", 2400, 200, 0.18, 1],
    ["square", 300, 50, 0.22, 0.5],
  ],
  hazard: [
    ["noise", 4500, 400, 0.32, 0.9],
    ["sawtooth", 520, 70, 0.3, 0.4],
  ],
  reflect: [
    ["triangle", 900, 2700, 0.18, 0.5],
    ["sine", 2700, 2700, 0.25, 0.2, 0.08],
  ],
  absorb: [["sine", 240, 720, 0.14, 0.6]],
  fade: [["sine", 330, 196, 0.3, 0.3]],
  winded: [["noise", 1100, 350, 0.4, 0.4]],
  take: tune("square", 0.05, [784, 1047, 1568]),
  charged: tune("triangle", 0.07, [1047, 1568, 2093]),
  revive: tune("triangle", 0.08, [392, 523, 659, 784, 1047]),
  out: [
    ["noise", 1200, 80, 0.55, 1],
    ["square", 520, 40, 0.5, 0.4],
  ],
  call: tune("square", 0.13, [784, 1047, 784, 1047, 1568]),
  win: tune("square", 0.11, [523, 659, 784, 1047, 784, 1047, 1319]),
  lose: tune("triangle", 0.2, [392, 370, 330, 262]),
};

const MUTED_KEY = "codexarena.muted";
const MASTER_GAIN = 0.3;

/** One for the page, so that a rematch needs no new gesture. @type {AudioContext | null} */
let context = null;
/** @type {AudioBuffer | null} */
let noise = null;

export class Sound {
  #muted = inBrowser.get(MUTED_KEY) === "1";

  /** @param {HTMLElement} button @param {AbortSignal} signal */
  constructor(button, signal) {
    const toggle = () => {
      this.#muted = !this.#muted;
      button.setAttribute("aria-pressed", String(this.#muted));
      inBrowser.set(MUTED_KEY, this.#muted ? "1" : "0");
    };
    button.setAttribute("aria-pressed", String(this.#muted));
    button.addEventListener("click", toggle, { signal });
    wakeOnGesture(signal);
  }

  /** @param {SoundName | Voice[]} sound */
  play(sound, volume = 1) {
    if (this.#muted || context?.state !== "running") return;
    for (const voice of typeof sound === "string" ? SOUNDS[sound] : sound)
      sing(context, voice, volume * MASTER_GAIN);
  }
}

/** Browsers let sound start only from a gesture. @param {AbortSignal} [signal] */
export function wakeOnGesture(signal) {
  for (const type of ["keydown", "pointerup"]) addEventListener(type, wake, { signal });
  if (navigator.userActivation?.hasBeenActive) wake();
}

/** A sound outside a battle. It tries without a gesture too, which some browsers allow. @param {SoundName} name */
export function ring(name) {
  if (inBrowser.get(MUTED_KEY) === "1") return;
  wake();
  if (context) for (const voice of SOUNDS[name]) sing(context, voice, MASTER_GAIN);
}

function wake() {
  if (typeof AudioContext === "undefined") return;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume();
}

/** @param {AudioContext} audio @param {Voice} voice @param {number} volume */
function sing(audio, [wave, fromHz, toHz, seconds, gain, delay = 0], volume) {
  const start = audio.currentTime + delay;
  const source =
    wave === "noise"
      ? new AudioBufferSourceNode(audio, { buffer: whiteNoise(audio) })
      : new OscillatorNode(audio, { type: wave });
  const pitched =
    source instanceof OscillatorNode ? source : new BiquadFilterNode(audio, { type: "bandpass" });
  if (pitched !== source) source.connect(pitched);
  pitched.frequency.setValueAtTime(fromHz, start).exponentialRampToValueAtTime(toHz, start + seconds);
  const envelope = new GainNode(audio);
  envelope.gain.setValueAtTime(gain * volume, start).exponentialRampToValueAtTime(0.001, start + seconds);
  pitched.connect(envelope).connect(audio.destination);
  source.start(start);
  source.stop(start + seconds);
}

/** @param {AudioContext} audio */
function whiteNoise(audio) {
  if (!noise) {
    noise = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
    noise.copyToChannel(
      Float32Array.from({ length: noise.length }, () => 2 * Math.random() - 1),
      0,
    );
  }
  return noise;
}
