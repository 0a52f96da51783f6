// Talking to the host, over a link that may drop at any moment.

const SILENCE_MS = 4500; // two missed heartbeats
export const RETRY_MS = 1000;

const headers = { Authorization: `Bearer ${encodeURIComponent(location.hash.slice(1))}` };

/**
 * @param {number} milliseconds
 * @returns {Promise<void>}
 */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/**
 * @template T
 * @param {string} route
 * @param {object} [body]
 * @param {number} [patience] in milliseconds
 * @returns {Promise<T | null>} null if the host gave no answer, or asks to be tried again
 */
export async function ask(route, body, patience = 20000) {
  const request = body ? { method: "POST", body: JSON.stringify(body) } : {};
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), patience);
  try {
    const response = await fetch(`api/${route}`, { ...request, headers, signal: giveUp.signal });
    return response.status === 429 || response.status >= 500 ? null : await response.json();
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @param {ReadableStream<Uint8Array>} body
 * @param {() => void} onBytes
 * @param {(line: string) => void} onLine
 */
async function readLines(body, onBytes, onLine) {
  const reader = body.getReader();
  const decoder = new TextDecoder();
  let rest = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    onBytes();
    const lines = (rest + decoder.decode(chunk.value, { stream: true })).split("\n");
    rest = lines.pop() ?? "";
    lines.forEach(onLine);
  }
}

/**
 * src/view/json/view_patch.h has the form of a patch.
 * @param {any} value
 * @param {any} patch
 * @returns {any} a copy, which shares what has not changed
 */
function patched(value, patch) {
  if (Array.isArray(patch)) return patch[0];
  const listed = Array.isArray(value);
  const copy = listed ? value.slice(patch.skip ?? 0) : { ...value };
  for (const [key, change] of Object.entries(patch)) {
    if (listed && key === "length") copy.length = change;
    else if (!listed || key !== "skip") copy[key] = patched(copy[key], change);
  }
  return copy;
}

/**
 * EventSource can't send a header, and a token in the URL would end up in logs.
 * @param {AbortController} line
 * @param {(view: SeatView) => void} onView
 * @returns {Promise<"ended" | "lost" | "refused">} "ended" if the host closed it in good order
 */
async function listen(line, onView) {
  let view = /** @type {SeatView | null} */ (null);
  let timer = 0;
  const awaitMore = () => {
    clearTimeout(timer);
    timer = window.setTimeout(() => line.abort(), SILENCE_MS);
  };
  const hear = (/** @type {string} */ text) => {
    if (text.startsWith("data: ")) onView((view = patched(view, JSON.parse(text.slice("data: ".length)))));
  };
  try {
    awaitMore();
    const response = await fetch("api/changes", { headers, signal: line.signal });
    if (response.ok && response.body) await readLines(response.body, awaitMore, hear);
    return response.status === 401 ? "refused" : view ? "ended" : "lost";
  } catch {
    return "lost";
  } finally {
    clearTimeout(timer);
    line.abort();
  }
}

/**
 * A hidden tab lets go of its stream, as a browser allows only six to one host.
 * @param {(view: SeatView) => void} onView
 * @param {() => void} onLost
 * @returns {Promise<void>} once the link has stopped working
 */
export async function follow(onView, onLost) {
  let line = new AbortController();
  let wake = () => {};
  let turned = false;
  document.addEventListener("visibilitychange", () => {
    turned = true;
    line.abort();
    wake();
  });
  addEventListener("offline", () => line.abort());
  for (;;) {
    while (document.hidden) await new Promise((resolve) => (wake = () => resolve(null)));
    turned = false;
    const outcome = await listen((line = new AbortController()), onView);
    if (outcome === "refused") return;
    if (turned) continue;
    if (outcome === "lost") onLost(); // else the next try tells whether the seat was revoked
    await pause(RETRY_MS);
  }
}

/**
 * Asks one thing at a time, as a thumb is quicker than a network, and hears only the answer to the
 * latest. It tries until that comes.
 * @template T
 * @param {string} route
 * @param {(answer: T) => void} hear
 * @returns {(body: object) => Promise<void>} which ends when the latest has been heard
 */
export function asker(route, hear) {
  let next = /** @type {object | null} */ (null);
  let asking = /** @type {Promise<void> | null} */ (null);
  const askUntilHeard = async () => {
    while (next) {
      const asked = next;
      /** @type {T | null} */
      const answer = await ask(route, asked);
      if (asked !== next) continue;
      if (answer) {
        next = asking = null;
        hear(answer);
        return;
      }
      await pause(RETRY_MS);
    }
  };
  return (body) => {
    next = body;
    return (asking ??= askUntilHeard());
  };
}
