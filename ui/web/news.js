// What has happened to this player. It stays until it is dismissed, even across a reload.

import { app, button } from "./app.js";
import { make } from "./dom.js";
import { remembered } from "./memory.js";

const MOST_SHOWN = 2;
const MOST_KEPT = 100;
const URGENT = ["fall", "whisper", "waiting"];

/** @typedef {Pick<Headline, "name" | "news" | "made"> & {key: string, dismissed: boolean}} Item */

const known = remembered("localStorage", "news", /** @type {Item[]} */ ([]));
const logReadAt = remembered("localStorage", "log", 0);

/**
 * Such a headline would outlast the offer, which has its own row in reactions.js.
 * @param {Headline} headline
 * @returns {boolean}
 */
export function offersReaction({ news, offers_reaction }) {
  return news === "waiting" && offers_reaction;
}

/**
 * What has been undone is dropped; what has only grown too old for the View is kept.
 * @param {SeatView} view
 * @returns {boolean} whether any is new
 */
export function takeNews(view) {
  const before = new Map(known.get().map((item) => [item.key, item]));
  const oldest = view.headlines[0]?.made ?? 0;
  const items = known.get().filter((item) => item.made < oldest);
  const repeats = /** @type {Map<string, number>} */ (new Map());
  for (const { name, news, made } of view.headlines.filter((headline) => headline.news !== "none" && !offersReaction(headline))) {
    const stem = `${made} ${name}`;
    repeats.set(stem, (repeats.get(stem) ?? 0) + 1);
    const key = `${stem} ${repeats.get(stem)}`;
    items.push(before.get(key) ?? { name, news, made, key, dismissed: false });
  }
  known.set(items.filter((item) => item.made >= oldest || !item.dismissed).slice(-MOST_KEPT - view.headlines.length));
  return items.some((item) => !before.has(item.key));
}

/**
 * @param {Headline} headline
 * @returns {boolean} whether it is news that has yet to be dismissed
 */
export function isWaiting({ name, made }) {
  return known.get().some((item) => !item.dismissed && item.made === made && item.name === name);
}

/** @returns {boolean} */
export function logIsUnread() {
  return known.get().some((item) => item.made > logReadAt.get());
}

export function readLog() {
  logReadAt.set(Math.max(logReadAt.get(), ...known.get().map((item) => item.made)));
}

/** @param {Item[]} items */
function dismiss(items) {
  const keys = new Set(items.map((item) => item.key));
  known.set(known.get().map((item) => ({ ...item, dismissed: item.dismissed || keys.has(item.key) })));
  app.redraw();
}

/** @returns {Child} */
function notice() {
  const told = app.notice;
  const forget = () => {
    app.notice = null;
    app.redraw();
  };
  return (
    told &&
    make(
      `div.row.news.arriving.${told.ok ? "boon" : "refusal"}`,
      { "data-key": told.text },
      make("p.grow", {}, told.text),
      button("", "OK", forget),
    )
  );
}

/** @returns {Child[]} */
export function drawNews() {
  const waiting = known.get().filter((item) => !item.dismissed).reverse();
  const urgent = (/** @type {Item} */ item) => Number(URGENT.includes(item.news));
  const shown = waiting.sort((one, other) => urgent(other) - urgent(one)).slice(0, app.dialog ? 1 : MOST_SHOWN);
  const more = waiting.length - shown.length;
  return [
    make("div", {}, notice()),
    shown.length > 0 &&
      make(
        `div.row.news.arriving.${shown[0].news}`,
        { "data-key": shown.map((item) => item.key).join() },
        make("div.grow.told", {}, shown.map((item) => make("p", {}, item.name))),
        make(
          "div.answers",
          {},
          button("", more ? ["OK", make("small", {}, `${more} more`)] : "OK", () => dismiss(shown)),
          more > MOST_SHOWN && !app.dialog && button("quiet", "Clear all", () => dismiss(waiting)),
        ),
      ),
  ];
}
