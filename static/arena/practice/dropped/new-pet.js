/** The stats and the signature move of a pet that nobody has liked, downloaded or viewed: pets/stats.py and moves.py. */
import { sha256 } from "../../../submit/sha256.js";

const SLOWEST_NAME_LENGTH = 24;

/** 32-bit FNV-1a, scaled to [0, 1). @param {string} text */
function hash01(text) {
  const bytes = new TextEncoder().encode(text);
  return bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193) >>> 0, 0x811c9dc5) / 2 ** 32;
}

/** @param {string} seed of its luck @param {string} name */
export function newStats(seed, name) {
  /** @param {number} base @param {string} letter */
  const lucky = (base, letter) => Math.min(99, Math.round(base + (hash01(seed + letter) - 0.5) * 20));
  const shortness = 1 - Math.min([...name].length, SLOWEST_NAME_LENGTH) / SLOWEST_NAME_LENGTH;
  return {
    power: lucky(20, "p"),
    speed: lucky(25 + shortness * 60 + hash01(seed) * 20, "s"),
    defense: lucky(20, "d"),
    stamina: lucky(20, "e"),
  };
}

/** @template Move @param {string} id @param {Move[]} moves those that ids are spread over */
export async function moveOf(id, moves) {
  const firstByte = Number.parseInt((await sha256(new Blob([id]))).slice(0, 2), 16);
  return moves[firstByte % moves.length];
}
