// Talking to the host, over a link that may drop at any moment.

const SILENCE_MS = 25000; // two missed heartbeats
const PATIENCE_MS = 20000;
const RETRY_MS = 1000;
const STALE_MS = 8000; // a tap older than this would surprise the table

const headers = { Authorization: `Bearer ${encodeURIComponent(location.hash.slice(1))}` };

/**
 * @param {number} milliseconds
 * @returns {Promise<void>}
 */
function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/**
 * @param {string} route
 * @param {object | undefined} body
 * @returns {Promise<Response>}
 */
function send(route, body) {
  const request = body ? { method: "POST", body: JSON.stringify(body) } : {};
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), PATIENCE_MS);
  return fetch(`api/${route}`, { ...request, headers, signal: giveUp.signal });
}

/**
 * @template T
 * @param {string} route
 * @param {object} [body]
 * @returns {Promise<T | null>} null if the host gave no answer
 */
export async function ask(route, body) {
  try {
    const response = await send(route, body);
    return response.ok ? await response.json() : null;
  } catch {
    return null;
  }
}

/**
 * Sends it until it is answered. The id lets the host run it only once.
 * @param {string} command
 * @returns {Promise<Reply>}
 */
export async function sendCommand(command) {
  const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
  for (const start = Date.now(); Date.now() - start < STALE_MS; await pause(RETRY_MS)) {
    try {
      return await (await send("do", { command, id })).json();
    } catch {
      continue;
    }
  }
  return { ok: false, error: "The table didn't answer. Look at the log before you try again." };
}

/**
 * @param {ReadableStream<Uint8Array>} body
 * @param {(line: string) => void} hear
 */
async function readLines(body, hear) {
  const reader = body.getReader();
  const decoder = new TextDecoder();
  let rest = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = (rest + decoder.decode(chunk.value, { stream: true })).split("\n");
    rest = lines.pop() ?? "";
    lines.forEach(hear);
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
 * @param {(view: View) => void} onView
 * @param {() => void} onLost
 * @returns {Promise<void>} once the link has stopped working
 */
export async function follow(onView, onLost) {
  let line = new AbortController();
  // A phone that has slept holds a line that looks open, and isn't.
  document.addEventListener("visibilitychange", () => document.hidden || line.abort("woken"));
  addEventListener("offline", () => line.abort());
  for (;;) {
    line = new AbortController();
    let view = /** @type {View | null} */ (null);
    let timer = setTimeout(() => line.abort(), SILENCE_MS);
    try {
      const response = await fetch("api/changes", { headers, signal: line.signal });
      if (response.status === 401) return;
      if (response.ok && response.body) {
        await readLines(response.body, (text) => {
          clearTimeout(timer);
          timer = setTimeout(() => line.abort(), SILENCE_MS);
          if (text.startsWith("data: ")) onView((view = patched(view, JSON.parse(text.slice("data: ".length)))));
        });
      }
    } catch {
      if (line.signal.reason === "woken") continue;
    } finally {
      clearTimeout(timer);
    }
    onLost();
    await pause(RETRY_MS);
  }
}

/**
 * Asks one thing at a time, and then only the latest, as a thumb is quicker than a network.
 * @template T
 * @param {string} route
 * @param {(answer: T) => void} hear
 * @returns {(body: object) => Promise<void>}
 */
export function asker(route, hear) {
  /** @type {object | null} */
  let next = null;
  let busy = false;
  return async (body) => {
    next = body;
    if (busy) return;
    busy = true;
    while (next) {
      const asked = next;
      next = null;
      /** @type {T | null} */
      const answer = await ask(route, asked);
      if (answer && !next) hear(answer);
    }
    busy = false;
  };
}
