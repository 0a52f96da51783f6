// Everything else that a player may do.

import { app, button } from "./app.js";
import { make } from "./dom.js";
import { openPlanner } from "./drafts.js";
import { errandButton, errands } from "./errands.js";
import { send } from "./taps.js";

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
export function drawMore({ undo, sheet }) {
  return [
    make("div", {}, errands.map((errand) => errandButton(errand.name))),
    make("div", {}, sheet?.items.some((item) => item.kind === "ability") && button("wide", "Collaborate", openPlanner)),
    undo
      ? button("wide", ["Undo", make("small", {}, undo.headline)], undoLatest)
      : make("p.dim", {}, "You can undo your own move while it is the latest, unless it rolled dice."),
  ];
}
