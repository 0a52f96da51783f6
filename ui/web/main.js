// The frame around every page: the clock, the turn, the tabs and the dialog.

import { app, button, open, runQuietly, toast } from "./app.js";
import { openComposer } from "./composer.js";
import { drawDice } from "./dice.js";
import { make, part, show } from "./dom.js";
import { setClock, sweep } from "./gauges.js";
import { follow } from "./host.js";
import { drawMore } from "./more.js";
import { drawSheet } from "./sheet.js";
import { drawLog, drawRoll, drawTable } from "./table.js";

/** @type {Record<string, (view: View) => Child[]>} */
const TABS = { You: (view) => drawSheet(view.sheet), Table: drawTable, Dice: drawDice, Log: drawLog, More: drawMore };

const dialog = /** @type {HTMLDialogElement} */ (part("dialog"));
let tab = "You";
let lost = false;

/**
 * @param {View | null} view
 * @returns {boolean}
 */
function isOwnTurn(view) {
  return Boolean(view?.own && view.own === view.acting);
}

/**
 * @param {View | null} view
 * @returns {boolean}
 */
function isOverloaded(view) {
  return Boolean(view?.sheet?.excesses.length);
}

/** @param {string} name */
function turnTo(name) {
  tab = name;
  show(part("main"));
  part("main").scrollTo(0, 0);
  draw();
}

/**
 * @param {View} view
 * @returns {Child[]}
 */
function header(view) {
  const moving = view.to_tick !== null && !lost;
  const own = view.entries.find((who) => who.name === view.own);
  const facts = [
    own?.wounds === "down" && own.health_word,
    view.round ? `Round ${view.round}` : "No fight",
    view.acting && `${view.acting}'s turn`,
    !moving && (view.clock.running ? "held" : "paused"),
  ];
  return [
    make(
      "div.row",
      {},
      make("div.grow", {}, make("h1", {}, view.own ?? view.name), make("small", {}, facts.filter(Boolean).join(" · "))),
      make("div.ring", { role: "timer", "aria-label": "Seconds to the tick" }, moving ? make("b.seconds", {}) : make("i", {})),
    ),
    lost && make("p.lost", { role: "alert" }, "Out of touch with the table. Trying again…"),
  ];
}

/**
 * @param {View} view
 * @returns {Child}
 */
function turnBar(view) {
  if (!isOwnTurn(view)) return make("p.latest", {}, view.headlines.at(-1)?.name);
  return make(
    "div.row.yours",
    { role: "alert" },
    make("b.grow", {}, "Your turn"),
    button("", "Delay", () => openComposer("Delay", "delay ", "Go last, or tap after and a name.")),
    button("primary", "End turn", () => runQuietly("next")),
  );
}

function drawDialog() {
  if (!app.dialog) {
    dialog.close();
    return;
  }
  show(
    dialog,
    make(
      "div.row.top",
      {},
      make("h1.grow", { id: "dialog-title" }, app.dialog.title),
      make("button.round", { type: "button", "aria-label": "Close", onclick: () => open(null) }, "✕"),
    ),
    make("p.danger.refusal", { role: "alert" }, app.refusal),
    app.dialog.draw(),
  );
  if (!dialog.open) dialog.showModal();
}

/**
 * @param {View} view
 * @returns {Child[]}
 */
function television(view) {
  const [order, chase, party] = drawTable(view);
  return [make("div", {}, order, chase), make("div", {}, party), make("div", {}, drawRoll(view.dice), drawLog(view))];
}

function draw() {
  const { view } = app;
  if (!view) return;
  const watching = view.station === "watcher";
  const tabButton = (/** @type {string} */ name) =>
    make("button", { type: "button", "aria-current": name === tab ? "page" : null, onclick: () => turnTo(name) }, name);
  document.title = `${isOwnTurn(view) ? "Your turn · " : ""}${view.own ?? view.name}`;
  document.body.classList.toggle("watching", watching);
  document.body.classList.toggle("acting", isOwnTurn(view));
  document.body.classList.toggle("adrift", lost);
  show(part("header"), header(view));
  show(part("main"), watching ? television(view) : TABS[tab](view));
  show(part("turn"), !watching && turnBar(view));
  show(part("tabs"), !watching && Object.keys(TABS).map(tabButton));
  drawDialog();
  sweep();
}

/** @param {View} view */
function takeView(view) {
  const before = app.view;
  const overloaded = isOverloaded(view) && !isOverloaded(before);
  const latest = view.log.at(-1);
  app.view = view;
  lost = false;
  setClock(view);
  if (before && (overloaded || (isOwnTurn(view) && !isOwnTurn(before)))) navigator.vibrate?.([200, 100, 200]);
  if (before && latest?.tone === "whisper" && latest.text !== before.headlines.at(-1)?.name) toast([latest.text]);
  app.dialog?.catchUp?.();
  if (overloaded) turnTo("You");
  draw();
}

function loseTouch() {
  lost = true;
  setClock(null);
  draw();
}

function shutOut() {
  app.view = null;
  dialog.close();
  document.body.className = "";
  for (const id of ["header", "turn", "tabs", "toast"]) show(part(id));
  show(
    part("main"),
    make("div.empty", { role: "alert" }, make("h1", {}, "This link doesn't work"), make("p", {}, "Ask the GM to show you your QR code.")),
  );
}

app.redraw = draw;
dialog.onclose = () => dialog.open || open(null);
dialog.addEventListener("click", (event) => event.target === dialog && event.offsetY < 0 && open(null));
addEventListener("hashchange", () => location.reload());
follow(takeView, loseTouch).then(shutOut);
