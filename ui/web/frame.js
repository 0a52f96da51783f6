// What no dialog covers and no scrolling hides: the gauges that matter now, the turn and an overload.

import { app, button, open } from "./app.js";
import { make } from "./dom.js";
import { errandButton, offerButton } from "./errands.js";
import { bar, figure } from "./gauges.js";
import { heroIsSummons, heroSheet } from "./hero.js";
import { isWaiting, offersReaction } from "./news.js";
import { sendAndClose } from "./taps.js";

const USUAL_VITALS = 3;

/**
 * Health, all that is draining, and then other stats if there is room.
 * @param {Gauge[]} gauges
 * @returns {Child}
 */
function vitals(gauges) {
  const vital = gauges.filter((gauge) => gauge.kind === "health" || gauge.worst < gauge.value || gauge.kind !== "bandwidth");
  const others = gauges.filter((gauge) => !vital.includes(gauge)).slice(0, Math.max(0, USUAL_VITALS - vital.length));
  const draw = (/** @type {Gauge} */ gauge) => make("div.vital", {}, make("div.row", {}, make("span.grow.dim", {}, gauge.name), figure(gauge)), bar(gauge));
  return make("div.vitals", {}, gauges.filter((gauge) => vital.includes(gauge) || others.includes(gauge)).map(draw));
}

/**
 * @param {SeatView} view
 * @returns {Child[]}
 */
export function drawHeader(view) {
  const moving = view.to_tick !== null && !app.lost;
  const turn = view.acting && `${view.acting}'s turn`;
  const facts = [
    view.round ? `Round ${view.round}` : "No fight",
    view.own && view.acting !== view.own && turn,
    view.next && (view.next === view.own ? "you are next" : !view.own && `${view.next} is next`),
    !moving && view.clock?.running && "time is held",
  ];
  const title = view.station === "watcher" ? (turn ?? view.name) : (view.own ?? view.name);
  return [
    make(
      "div.row",
      {},
      make("div.grow.heading", {}, make("h1", {}, title), make("small", {}, facts.filter(Boolean).join(" · "))),
      make("div.ring", { role: "timer", "aria-label": moving ? "Seconds to the tick" : "The clock is paused" }, moving ? make("b.seconds", {}) : make("i", {})),
    ),
    vitals(view.entries.find((who) => who.name === view.own)?.gauges ?? []),
    make("div", { role: "status" }, view.standing && make("p.standing", {}, view.standing)),
    app.lost && make("p.lost", { role: "alert" }, "Out of touch with the table. Trying again…"),
  ];
}

function openDelay() {
  const delay = (/** @type {Offer} */ { name, command }) => command && button("wide", name, () => sendAndClose(`Delay: ${name}`, command));
  const draw = () => (app.view?.delays.length ? app.view.delays.map(delay) : [make("p.empty", {}, "There is nobody left to wait for.")]);
  open({ title: "Take your turn later", draw });
}

/**
 * @param {SheetView} sheet
 * @returns {Child}
 */
function overload(sheet) {
  const reliefs = sheet.items.filter((item) => item.relief);
  return make(
    "div.overload.arriving",
    { role: "alert", "data-key": reliefs.map((item) => item.name).join() },
    make("b", {}, "Overloaded: let something go"),
    sheet.excesses.map((line) => make("small", {}, line)),
    make("div.chips", {}, reliefs.map((item) => offerButton(item.relief, `Drop ${item.name}: ${item.relief?.price}`))),
  );
}

/**
 * @param {SeatView} view
 * @returns {Child[]}
 */
export function drawTurn(view) {
  const command = view.end_turn?.command;
  const yours =
    command &&
    make(
      "div.row.turn.arriving",
      { role: "alert", "data-key": view.acting },
      view.acting === view.own ? make("b.grow", {}, "Your turn") : make("b.grow.lent", {}, `${view.acting}'s turn`, make("small", {}, "your summons")),
      view.delays.length > 0 && button("", "Delay", openDelay),
      button("primary", "End turn", () => sendAndClose("End turn", command)),
    );
  const latest = view.headlines.filter((headline) => !offersReaction(headline) && (!command || headline.tone !== "turn")).at(-1);
  const overloaded = [view.sheet, heroIsSummons() ? heroSheet() : null].find((sheet) => sheet?.excesses.length);
  return [
    make("div", {}, overloaded && overload(overloaded)),
    make("div", {}, view.round === 0 && view.entries.some((who) => who.foe) && !app.dialog && errandButton("Roll initiative", "wide.quiet")),
    make(`p.latest.${app.sending ? "sending" : ""}`, { role: "status" }, app.sending || (latest && !isWaiting(latest) && latest.name)),
    yours,
  ];
}
