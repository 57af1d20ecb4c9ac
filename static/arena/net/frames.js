/** The binary frames, little-endian. arena/relay/frames.py is the other end. */

export const INPUT = 1;
export const SNAPSHOT = 2;
export const PING = 3;

const SNAPSHOT_HEAD = 7;
const APPLIED_SIZE = 5;

/**
 * @typedef {{seat: number, number: number, bits: number}} Input `number` counts one sender's inputs, modulo 256
 * @typedef {Input & {tick: number}} Applied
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

/** An input as the host gets it, with the seat that the server stamped on. @param {DataView} view @returns {Input} */
export function readInput(view) {
  return { number: view.getUint8(3), bits: view.getUint8(4), seat: view.getUint8(5) };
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
    bytes.set([input.seat, input.number, input.bits], at + 2);
  });
  bytes.set(state, stateAt);
  return view.buffer;
}

/** @param {DataView} view @returns {{applied: Applied[], state: Uint8Array}} */
export function readSnapshot(view) {
  const applied = Array.from({ length: view.getUint8(6) }, (_, index) => {
    const at = SNAPSHOT_HEAD + index * APPLIED_SIZE;
    const [seat, number, bits] = new Uint8Array(view.buffer, at + 2, 3);
    return { tick: view.getUint16(at, true), seat, number, bits };
  });
  return { applied, state: new Uint8Array(view.buffer, SNAPSHOT_HEAD + applied.length * APPLIED_SIZE) };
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
