// Running commands. A tap happens once, and the page says whether it did.

import { app, refuse } from "./app.js";
import { expectBounce } from "./bounce.js";
import { ask, pause, RETRY_MS } from "./host.js";
import { remembered } from "./memory.js";

const PATIENCE_MS = 4000;
const STALE_MS = 6000; // a tap older than this would surprise the table

/**
 * @typedef {object} Tap
 * @property {string} id which lets the host run it only once
 * @property {string} label
 */

/** The one whose fate is not yet known. */
const unanswered = remembered("localStorage", "tap", /** @type {Tap | false} */ (false));

/**
 * @param {Tap} tap
 * @returns {Promise<Reply>}
 */
async function learnFate(tap) {
  app.sending = `The table hasn't answered. Finding out what became of: ${tap.label}`;
  app.redraw();
  for (;;) {
    /** @type {Reply | null} */
    const reply = await ask("fate", { id: tap.id }, PATIENCE_MS);
    if (reply) {
      const text = reply.ok ? `It went through: ${tap.label}` : `Not done: ${tap.label}. ${reply.error}`;
      app.notice = { text, ok: reply.ok };
      return reply;
    }
    await pause(RETRY_MS);
  }
}

/**
 * @param {Tap} tap
 * @param {object} body
 * @returns {Promise<Reply>}
 */
async function deliver(tap, body) {
  for (const start = Date.now(); Date.now() - start < STALE_MS; await pause(RETRY_MS)) {
    /** @type {Reply | null} */
    const reply = await ask("do", { ...body, id: tap.id }, PATIENCE_MS);
    if (!reply) continue;
    app.notice = reply.ok ? null : { text: reply.error ?? "", ok: false };
    return reply;
  }
  return learnFate(tap);
}

/**
 * @param {Promise<Reply>} answer
 * @returns {Promise<Reply | null>}
 */
async function conclude(answer) {
  const reply = await answer;
  unanswered.set(false);
  app.sending = "";
  expectBounce();
  app.redraw();
  return reply.ok ? reply : null;
}

/**
 * One goes at a time. Others are dropped, while the page shows which is on its way.
 * @param {string} label what the player knows it as
 * @param {string} command
 * @param {string[]} [standing] those who must not have fallen meanwhile
 * @returns {Promise<Reply | null>} null unless it was done
 */
export async function send(label, command, standing) {
  if (app.sending) return null;
  const tap = { id: crypto.getRandomValues(new Uint32Array(3)).join("-"), label };
  unanswered.set(tap);
  app.sending = `On its way: ${label}`;
  app.notice = null;
  app.redraw();
  return conclude(deliver(tap, { command, standing }));
}

/**
 * For a tap whose command the host is still working out. It isn't left to fire long afterwards.
 * @param {string} label
 * @param {Promise<unknown>} work
 * @returns {Promise<boolean>} whether to go on and send it
 */
export async function waitToSend(label, work) {
  if (app.sending) return false;
  app.sending = `On its way: ${label}`;
  app.redraw();
  const ready = await Promise.race([work.then(() => true), pause(STALE_MS)]);
  app.sending = "";
  if (ready) app.redraw();
  else refuse(`Not done: ${label}. The table didn't answer.`);
  return Boolean(ready);
}

/**
 * The same as `send`, and then closes the dialog that it came from.
 * @param {string} label
 * @param {string} command
 * @param {string[]} [standing]
 * @returns {Promise<boolean>}
 */
export async function sendAndClose(label, command, standing) {
  const from = app.dialog;
  const done = await send(label, command, standing);
  if (done && app.dialog === from) app.dialog = null;
  app.redraw();
  return done !== null;
}

/** For a tap that was on its way when the page was last closed. */
export function resumeTap() {
  const tap = unanswered.get();
  if (tap) conclude(learnFate(tap));
}
