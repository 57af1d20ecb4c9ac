/** The binary frames, little-endian. arena/relay/frames.py is the other end. */

export const INPUT = 1;
export const SNAPSHOT = 2;
export const PING = 3;
export const PROBE = 4;

const SNAPSHOT_HEAD = 7;
const APPLIED_SIZE = 5;
const PROBE_HEAD = 5;
const NO_PING = 0xffff;

/**
 * @typedef {{slot: number, number: number, bits: number}} Input `number` counts one sender's inputs, modulo 256
 * @typedef {Input & {tick: number}} Applied
 * @typedef {{applied: Applied[], packed: Uint8Array}} Snapshot
 * @typedef {{slots: (number | null)[], seats: (number | null)[]}} Pings everyone's, as the server measured them
 */

/** @param {number} kind @param {number} size @param {number} first the 16 bits that every kind starts with */
function start(kind, size, first) {
  const view = new DataView(new ArrayBuffer(size));
  view.setUint8(0, kind);
  view.setUint16(1, first, true);
  return view;
}

/** Frames of another epoch were meant for, or sent by, another host. @param {DataView} view @param {number} epoch */
export function isOfEpoch(view, epoch) {
  return view.getUint16(1, true) === epoch % 2 ** 16;
}

/** @param {number} epoch @param {number} number @param {number} bits */
export function writeInput(epoch, number, bits) {
  const view = start(INPUT, 5, epoch);
  view.setUint8(3, number);
  view.setUint8(4, bits);
  return view.buffer;
}

/** @param {DataView} view @param {number} slot by default, the one that the server stamped on @returns {Input} */
export function readInput(view, slot = view.getUint8(5)) {
  return { number: view.getUint8(3), bits: view.getUint8(4), slot };
}

/** @param {number} epoch @param {number} tick @param {boolean} over @param {Applied[]} applied @param {Uint8Array} state */
export function writeSnapshot(epoch, tick, over, applied, state) {
  const stateAt = SNAPSHOT_HEAD + applied.length * APPLIED_SIZE;
  const view = start(SNAPSHOT, stateAt + state.length, epoch);
  view.setUint16(3, tick, true);
  view.setUint8(5, Number(over));
  view.setUint8(6, applied.length);
  const bytes = new Uint8Array(view.buffer);
  applied.forEach((input, index) => {
    const at = SNAPSHOT_HEAD + index * APPLIED_SIZE;
    view.setUint16(at, input.tick, true);
    bytes.set([input.slot, input.number, input.bits], at + 2);
  });
  bytes.set(state, stateAt);
  return view.buffer;
}

/** @param {DataView} view @returns {Snapshot} */
export function readSnapshot(view) {
  const applied = Array.from({ length: view.getUint8(6) }, (_, index) => {
    const at = SNAPSHOT_HEAD + index * APPLIED_SIZE;
    const [slot, number, bits] = new Uint8Array(view.buffer, at + 2, 3);
    return { tick: view.getUint16(at, true), slot, number, bits };
  });
  return { applied, packed: new Uint8Array(view.buffer, SNAPSHOT_HEAD + applied.length * APPLIED_SIZE) };
}

/** @param {number} snapshotsRead @param {number} now */
export function writePing(snapshotsRead, now) {
  const view = start(PING, 7, snapshotsRead);
  view.setUint32(3, now, true);
  return view.buffer;
}

/** The round trip of a ping that has come back. @param {DataView} view @param {number} now */
export function readPing(view, now) {
  return (now - view.getUint32(3, true)) >>> 0;
}

/** A probe is answered with its own first bytes. @param {DataView} view @returns {{answer: ArrayBuffer, pings: Pings}} */
export function readProbe(view) {
  const all = Array.from({ length: (view.byteLength - PROBE_HEAD) / 2 }, (_, index) => {
    const ms = view.getUint16(PROBE_HEAD + 2 * index, true);
    return ms === NO_PING ? null : ms;
  });
  const answer = /** @type {ArrayBuffer} */ (view.buffer.slice(0, PROBE_HEAD));
  return { answer, pings: { slots: all.slice(0, all.length / 2), seats: all.slice(all.length / 2) } };
}
