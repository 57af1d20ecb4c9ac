/**
 * The pet that was dropped for practice. It waits in this browser's IndexedDB, which outlasts a change of page
 * and is shared with the tab that a sign-up's email opens.
 */
import { gettext } from "../js/i18n.js";

/**
 * @typedef {object} KeptPet Its files are bytes, because Safari's private windows cannot store a Blob.
 * @property {string} id
 * @property {string} name
 * @property {boolean} isNamed false if neither a pet.json nor a file's name gave it one
 * @property {ArrayBuffer | null} manifest pet.json as it came
 * @property {ArrayBuffer} sheet as it came
 * @property {ArrayBuffer} battleSheet a PNG
 */

const STORE = "dropped-pet";
const KEY = "latest";
const LIFETIME_MS = 24 * 60 * 60 * 1000;

/** @template Result @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => IDBRequest<Result>} ask */
async function transact(mode, ask) {
  /** @type {IDBDatabase} */
  const database = await new Promise((resolve, reject) => {
    const opening = indexedDB.open(STORE, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  });
  const transaction = database.transaction(STORE, mode, { durability: "relaxed" });
  const request = ask(transaction.objectStore(STORE));
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  }).finally(() => database.close());
  return request.result;
}

/** @param {KeptPet} pet takes the place of any earlier one */
export async function keepPet(pet) {
  await transact("readwrite", (store) => store.put({ pet, keptAt: Date.now() }, KEY)).catch(() => {
    throw new Error(
      gettext("This browser would not store your pet. Allow this site to keep data, and try again."),
    );
  });
}

/** @returns {Promise<KeptPet | null>} null too where the browser lets no site keep data */
export async function keptPet() {
  const kept = await transact("readonly", (store) => store.get(KEY)).catch(() => null);
  if (!kept) return null;
  if (Date.now() - kept.keptAt < LIFETIME_MS) return kept.pet;
  await forgetPet();
  return null;
}

export async function forgetPet() {
  await transact("readwrite", (store) => store.delete(KEY));
}
