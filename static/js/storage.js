/** The browser's storage, which some in-app browsers lack and others refuse. Then nothing is remembered. */

/** @param {"localStorage" | "sessionStorage"} name */
const storage = (name) => ({
  /** @param {string} key */
  get(key) {
    try {
      return window[name].getItem(key);
    } catch {
      return null;
    }
  },
  /** @param {string} key @param {string} value */
  set(key, value) {
    try {
      window[name].setItem(key, value);
    } catch {}
  },
  /** @param {string} key */
  remove(key) {
    try {
      window[name].removeItem(key);
    } catch {}
  },
});

export const inBrowser = storage("localStorage");
export const inTab = storage("sessionStorage");
