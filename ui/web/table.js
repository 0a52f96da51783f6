// What everyone sees: the order, the party, a chase, the dice and the log.

import { app, button, open } from "./app.js";
import { offerButton } from "./composer.js";
import { make, section } from "./dom.js";
import { bar, figure, meter } from "./gauges.js";
import { ask } from "./host.js";

/**
 * @param {Entry} who
 * @param {View} view
 * @returns {HTMLElement}
 */
function entry(who, view) {
  const acting = who.name === view.acting;
  return make(
    `li.row.entry.${who.foe ? "foe" : "friend"}.${who.wounds}`,
    { "aria-current": acting ? true : null },
    make("span.initiative", {}, acting ? "▶" : who.initiative),
    make("span.grow", {}, make("b", {}, who.name), who.foe && make("span.dim", {}, " foe"), make("small.channel", {}, who.status)),
    who.health && who.wounds !== "down" ? [bar(who.health), figure(who.health)] : make(`span.${who.wounds}`, {}, who.health_word),
  );
}

/**
 * @param {Runner} runner
 * @param {boolean} own
 * @returns {HTMLElement}
 */
function chaser(runner, own) {
  const place = runner.gap > 0 ? `${Math.round(runner.gap)} behind` : "leads";
  return make(
    "div.card",
    {},
    make("div.row", {}, make("b.grow", {}, runner.name), runner.finished ? "finished" : place),
    make("small", {}, `${runner.mph} mph · ${Math.round(runner.yards)} yards · ${runner.effort}`),
    own &&
      make("div.chips", {}, offerButton(runner.slower, "Slower"), offerButton(runner.faster, "Faster"), offerButton(runner.leave, "Drop out")),
  );
}

/**
 * @param {View} view
 * @returns {Child[]}
 */
export function drawTable(view) {
  const party = view.entries.filter((who) => who.gauges.length > 0 && who.name !== view.own);
  const member = (/** @type {Entry} */ who) =>
    make(
      "div.card",
      {},
      make("div.row", {}, make("b.grow", {}, who.name), view.own && offerButton(who.show, "Sheet")),
      who.gauges.map((gauge) => meter(gauge)),
    );
  return [
    section("Order", [make("ol.card.order", {}, view.entries.map((who) => entry(who, view)))]),
    section("Chase", view.runners.filter((one) => one.place > 0).map((one) => chaser(one, one.name === view.own))),
    section("Party", party.map(member)),
  ];
}

/**
 * @param {DiceCard | null} dice
 * @returns {Child}
 */
export function drawRoll(dice) {
  return (
    dice &&
    make(
      "div.card.roll",
      {},
      make("small", {}, dice.name),
      make("p", {}, dice.faces.map((face) => make(`span.${face.kind}`, {}, `${face.name} `))),
      make("b", {}, dice.verdict),
      make("small", {}, dice.chance),
    )
  );
}

/**
 * The newest first, where a thumb already is.
 * @param {LogLine[]} lines
 * @returns {HTMLElement}
 */
function logList(lines) {
  return make("ol.log", {}, lines.map((line) => make(`li.tone-${line.tone}`, {}, line.text)).reverse());
}

async function openWholeLog() {
  /** @type {LogLine[] | null} */
  const lines = await ask("log");
  if (lines) open({ title: "The log", draw: () => [logList(lines)] });
}

/**
 * @param {View} view
 * @returns {Child[]}
 */
export function drawLog(view) {
  return [section("Log, newest first", [logList(view.log), app.view?.own && button("wide", "Further back", openWholeLog)])];
}
