// What outlasts a reload. A browser may refuse to store anything, and the page then forgets.

/** Several seats may share one browser. */
const SEAT = location.hash.slice(-6);

/**
 * @template T
 * @param {"localStorage" | "sessionStorage"} storage the second is this tab's own
 * @param {string} name
 * @param {T} usual
 * @returns {{get: () => T, set: (value: T) => void}}
 */
export function remembered(storage, name, usual) {
  const key = `tabletick ${SEAT} ${name}`;
  let latest = usual;
  return {
    get() {
      try {
        return JSON.parse(window[storage].getItem(key) ?? "null") ?? latest;
      } catch {
        return latest;
      }
    },
    set(value) {
      latest = value;
      try {
        window[storage].setItem(key, JSON.stringify(value));
      } catch {
        // `latest` serves until a reload.
      }
    },
  };
}
