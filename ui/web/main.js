// The page as a whole: it follows the table, and draws the frame, the tab and the dialog.

import { app, open } from "./app.js";
import { zoomButtons } from "./board.js";
import { drawDice } from "./dice.js";
import { make, part, show } from "./dom.js";
import { errands, openErrand, openErrandName } from "./errands.js";
import { drawHeader, drawTurn } from "./frame.js";
import { setClock, sweep } from "./gauges.js";
import { followTurn, refreshHero } from "./hero.js";
import { follow } from "./host.js";
import { drawLog } from "./log.js";
import { drawMap } from "./map.js";
import { remembered } from "./memory.js";
import { drawMore, fetchMore } from "./more.js";
import { drawNews, logIsUnread, readLog, takeNews } from "./news.js";
import { drawReactions, takeReactions } from "./reactions.js";
import { drawSheet } from "./sheet.js";
import { drawTable } from "./table.js";
import { resumeTap } from "./taps.js";
import { drawTelevision } from "./television.js";

/** @type {Record<string, (view: SeatView) => Child[]>} */
const TABS = { You: drawSheet, Map: drawMap, Table: drawTable, Dice: drawDice, Log: drawLog, More: drawMore };

const tab = remembered("sessionStorage", "tab", "You");
const unfinished = openErrandName.get();

/**
 * @param {SeatView | null} view
 * @returns {boolean}
 */
function needsAttention(view) {
  return Boolean(view?.own && (view.end_turn || view.sheet?.excesses.length));
}

/** @returns {string[]} */
function tabNames() {
  return Object.keys(TABS).filter((name) => name !== "Map" || app.view?.map);
}

/** @returns {string} */
function currentTab() {
  return tabNames().includes(tab.get()) ? tab.get() : "You";
}

/** @param {string} name */
function turnTo(name) {
  tab.set(name);
  show(part("main"));
  part("main").scrollTo(0, 0);
  if (name === "More") fetchMore();
  open(null);
}

/**
 * @param {string} name
 * @returns {HTMLElement}
 */
function tabButton(name) {
  const unread = name === "Log" && logIsUnread();
  const attributes = { type: "button", "aria-current": name === currentTab() ? "page" : null, onclick: () => turnTo(name) };
  return make(`button.${unread ? "unread" : ""}`, { ...attributes, "aria-description": unread ? "unread" : null }, name);
}

/** @returns {Child} */
function drawDialog() {
  const { dialog } = app;
  if (dialog?.title !== openErrandName.get()) openErrandName.set("");
  const map = dialog?.map?.();
  return (
    dialog &&
    make(
      "div.dialog",
      { role: "dialog", "aria-label": dialog.title, "data-key": dialog.title },
      make(
        "div.row.top",
        {},
        make("h1.grow", {}, dialog.title),
        map && zoomButtons(),
        make("button.round", { type: "button", "aria-label": "Close", onclick: () => open(null) }, "✕"),
      ),
      make(`div.pinned.${map?.large ? "large" : ""}`, {}, map?.board),
      make("div.body", {}, dialog.draw()),
      make("div.foot", {}, dialog.foot?.()),
    )
  );
}

function draw() {
  const { view } = app;
  if (!view) return;
  const watching = view.station === "watcher";
  followTurn(view);
  if (tab.get() === "Log" && !app.dialog && !document.hidden) readLog();
  document.title = `${view.own && view.end_turn ? "Your turn · " : ""}${view.own ?? view.name}`;
  const modes = { watching, "with-map": Boolean(view.map), adrift: app.lost, busy: Boolean(app.sending), covered: Boolean(app.dialog), tall: Boolean(app.dialog?.tall) };
  for (const [mode, on] of Object.entries(modes)) document.body.classList.toggle(mode, on);
  part("main").inert = Boolean(app.dialog);
  if (app.dialog && !history.state) history.pushState("dialog", ""); // so that Back closes it, and not the page
  show(part("header"), drawHeader(view));
  show(part("main"), watching ? drawTelevision(view) : TABS[currentTab()](view));
  show(part("dialog"), drawDialog());
  show(part("news"), !watching && [drawReactions(view), drawNews()]);
  show(part("turn"), !watching && drawTurn(view));
  show(part("tabs"), !watching && tabNames().map(tabButton));
  sweep();
}

async function reopenErrand() {
  await fetchMore();
  const errand = errands.find((one) => one.name === unfinished);
  if (errand && !app.dialog) openErrand(errand);
}

/**
 * @param {SeatView | null} view
 * @returns {string} all that the list of errands depends on
 */
function errandsKey(view) {
  const rows = view?.sheet?.items.map((item) => [item.name, item.on]);
  const party = view?.entries.filter((who) => !who.foe).map((who) => who.name);
  return JSON.stringify([rows, party, view?.standing, view?.initiative, view?.sheet?.points, view?.sheet?.facts.length, view?.sheet?.values, view?.sheet?.modifiers]);
}

/** @param {SeatView} view */
function takeView(view) {
  const before = app.view;
  app.view = view;
  app.lost = false;
  setClock(view);
  refreshHero();
  const called = needsAttention(view) && (!needsAttention(before) || view.acting !== before?.acting);
  if ([takeNews(view), takeReactions(view), called].includes(true)) navigator.vibrate?.([200, 100, 200]);
  if (view.own && !before) reopenErrand();
  else if (view.own && errandsKey(view) !== errandsKey(before)) fetchMore();
  app.dialog?.catchUp?.();
  draw();
}

function loseTouch() {
  app.lost = true;
  setClock(null);
  if (!app.view) show(part("main"), make("p.empty", { role: "alert" }, "The table isn't answering. Trying again…"));
  draw();
}

function shutOut() {
  const title = app.view ? "The GM has ended your seat" : "This link doesn't work";
  app.view = null;
  document.body.className = "";
  part("main").inert = false;
  for (const id of ["header", "dialog", "news", "turn", "tabs"]) show(part(id));
  show(part("main"), make("div.empty", { role: "alert" }, make("h1", {}, title), make("p", {}, "Ask the GM to show you a new QR code.")));
}

/** @param {Event} event */
function revealOpened({ target }) {
  if (target instanceof HTMLDetailsElement && target.open) target.scrollIntoView({ block: "nearest" });
}

// It is the newest thing that the page can't do without.
if ("inert" in HTMLElement.prototype) {
  document.documentElement.dataset.started = "";
  app.redraw = draw;
  addEventListener("keydown", (event) => event.key === "Escape" && open(null));
  addEventListener("popstate", () => open(null));
  addEventListener("toggle", revealOpened, true);
  addEventListener("hashchange", () => location.reload());
  resumeTap();
  follow(takeView, loseTouch).then(shutOut);
}
