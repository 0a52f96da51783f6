// Whom the player is acting for just now: their own character, or one of its summons.

import { app, choice } from "./app.js";
import { make } from "./dom.js";
import { asker } from "./host.js";

/** Null for their own. */
let summons = /** @type {string | null} */ (null);
let fetched = /** @type {SheetView | null} */ (null);
/** The one whom the table was last waiting for. */
let awaited = /** @type {string | null} */ (null);

const fetchSheet = asker("draft", (/** @type {{sheet: SheetView | null}} */ answer) => {
  fetched = answer.sheet;
  app.redraw();
});

/** @returns {Entry[]} their own character first */
export function commanded() {
  const all = app.view?.entries.filter((who) => who.commanded) ?? [];
  return all.sort((one, other) => Number(Boolean(one.summoner)) - Number(Boolean(other.summoner)));
}

/** @returns {Entry | undefined} */
export function hero() {
  return app.view?.entries.find((who) => who.name === (summons ?? app.view?.own));
}

/** @returns {boolean} */
export function heroIsSummons() {
  return summons !== null;
}

/** @returns {SheetView | null} */
export function heroSheet() {
  if (!summons) return app.view?.sheet ?? null;
  return fetched?.id === summons ? fetched : null;
}

/** @param {string | null} name */
export function actFor(name) {
  summons = name !== app.view?.own && commanded().some((who) => who.name === name) ? name : null;
  if (summons) fetchSheet({ draft: "sheet", name });
}

/** With each new View. A dialog doesn't outlast the summons that it was opened for. */
export function refreshHero() {
  const before = summons;
  actFor(summons);
  if (before && !summons && app.dialog?.ofHero) app.dialog = null;
}

/**
 * The page turns to whoever's turn it is, and back afterwards, but never under a dialog.
 * @param {SeatView} view
 */
export function followTurn({ overloaded, acting }) {
  const now = [overloaded, acting].find((name) => commanded().some((who) => who.name === name)) ?? null;
  if (app.dialog || now === awaited) return;
  awaited = now;
  actFor(now);
}

/** @returns {Child} nothing for one who has no summons */
export function drawSwitcher() {
  const all = commanded();
  const chip = (/** @type {Entry} */ { name, health }) =>
    choice("chip", [name, health && make("span.figure", {}, ` ${health.value}/${health.max}`)], name === hero()?.name, () => {
      actFor(name);
      app.redraw();
    });
  return all.length > 1 && make("div.chips.strip", { role: "group", "aria-label": "Act for" }, all.map(chip));
}
