// What everyone sees: the order, the party and a chase.

import { button } from "./app.js";
import { make, section } from "./dom.js";
import { offerButton } from "./errands.js";
import { bar, figure, meter } from "./gauges.js";
import { openSheetOf } from "./sheet.js";
import { teamColours, token } from "./teams.js";

/**
 * @param {Entry} who
 * @param {SeatView} view
 * @param {(who: Entry) => string} colourOf
 * @returns {HTMLElement}
 */
function drawEntry(who, view, colourOf) {
  const acting = who.name === view.acting;
  return make(
    `li.row.entry.${who.foe ? "foe" : "friend"}.${who.wounds}.${who.summoner ? "summons" : ""}.${who.team ? "teamed" : ""}`,
    { "aria-current": acting ? true : null, "--team": `var(--${colourOf(who)})` },
    make("span.initiative", {}, acting ? "▶" : who.initiative),
    token(who, colourOf),
    make(
      "span.grow",
      {},
      make("b", {}, who.name),
      who.foe && !who.team && make("span.dim.side", {}, " foe"),
      make("small.channel", {}, who.status),
      who.omen && make("small.warning", {}, who.omen),
    ),
    who.health && who.wounds !== "down" ? [bar(who.health), figure(who.health)] : make(`span.${who.wounds}`, {}, who.health_word),
  );
}

/**
 * @param {Entry[]} entries
 * @param {SeatView} view
 * @returns {HTMLElement}
 */
export function drawOrder(entries, view) {
  const colourOf = teamColours(view.entries);
  return make("ol.card.order", {}, entries.map((who) => drawEntry(who, view, colourOf)));
}

/**
 * @param {SeatView} view
 * @returns {Child}
 */
export function drawChase(view) {
  const chaser = (/** @type {Runner} */ runner) =>
    make(
      "div.card",
      {},
      make("div.row", {}, make("b.grow", {}, runner.name), runner.finished ? "finished" : runner.gap > 0 ? `${Math.round(runner.gap)} yards behind` : "leads"),
      make("small", {}, [`${Number(runner.mph.toFixed(1))} mph`, `${Math.round(runner.yards)} yards`, runner.effort].filter(Boolean).join(" · ")),
      runner.name === view.own &&
        make("div.chips", {}, offerButton(runner.slower, "Slower"), offerButton(runner.faster, "Faster"), offerButton(runner.leave, "Drop out")),
    );
  return section("Chase", view.runners.filter((one) => one.place > 0).map(chaser));
}

/**
 * @param {SeatView} view
 * @returns {Child[]}
 */
export function drawTable(view) {
  const party = view.entries.filter((who) => who.gauges.length > 0 && who.name !== view.own);
  const member = (/** @type {Entry} */ who) =>
    make(
      "div.card",
      {},
      make("div.row", {}, make("b.grow", {}, who.name), who.show && button("chip", "Sheet", () => openSheetOf(who.name))),
      who.gauges.map((gauge) => meter(gauge)),
    );
  return [
    make("div", {}, drawChase(view)),
    section("Order", [drawOrder(view.entries, view)]),
    section("Party", party.map(member)),
  ];
}
