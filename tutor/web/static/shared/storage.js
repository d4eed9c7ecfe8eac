/** The browser's storage. A browser may refuse it, and every page still works. */

/**
 * Reads a stored value, or stores one; null removes it.
 * @param {"localStorage" | "sessionStorage"} store
 * @param {string} key
 * @param {any} [value]
 * @returns {any}
 */
export function stored(store, key, value) {
  try {
    if (value === undefined) return JSON.parse(window[store].getItem(key) ?? "null");
    if (value === null) window[store].removeItem(key);
    else window[store].setItem(key, JSON.stringify(value));
  } catch {}
  return null;
}

/** @type {(store: "localStorage" | "sessionStorage") => string[]} */
export function storedKeys(store) {
  try {
    return Object.keys(window[store]);
  } catch {
    return [];
  }
}
