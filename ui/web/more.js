// Everything else that a player may do.

import { app, button } from "./app.js";
import { make } from "./dom.js";
import { openPlanner } from "./drafts.js";
import { errandButton, errands, fetchErrands } from "./errands.js";
import { asker } from "./host.js";
import { send } from "./taps.js";

let mayCollaborate = false;

const fetchCollab = asker("draft", (/** @type {CollabDraft} */ answer) => {
  mayCollaborate = answer.prospects?.length > 1;
  app.redraw();
});

/** Asks the host what is open to this seat. */
export async function fetchMore() {
  await Promise.all([fetchErrands({ draft: "errands" }), fetchCollab({ draft: "collab" })]);
}

/** It leaves nothing in the log to show that it happened. */
async function undoLatest() {
  const reply = await send("Undo", "undo");
  if (reply?.headline) app.notice = { text: reply.headline, ok: true };
  app.redraw();
}

/**
 * @param {SeatView} view
 * @returns {Child[]}
 */
export function drawMore({ undo }) {
  return [
    make("div", {}, errands.map((errand) => errandButton(errand.name))),
    make("div", {}, mayCollaborate && button("wide", "Collaborate", openPlanner)),
    undo
      ? button("wide", ["Undo", make("small", {}, undo.headline)], undoLatest)
      : make("p.dim", {}, "You can undo your own move while it is the latest, unless it rolled dice."),
  ];
}
