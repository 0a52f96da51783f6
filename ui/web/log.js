// The log as headlines, the newest first, where a thumb already is. A tap opens one's working.

import { button, open, refuse } from "./app.js";
import { make, section } from "./dom.js";
import { ask } from "./host.js";

/**
 * @param {Headline} headline
 * @returns {HTMLElement}
 */
function entry({ name, tone, news, working, made }) {
  const body = working.length > 0 ? make("details", {}, make("summary", {}, name), working.map((line) => make("small", {}, line))) : name;
  return make(`li.tone-${tone}.${news === "none" ? "" : "yours"}`, { "data-key": `${made} ${name}` }, body);
}

/**
 * They are in order in the page and reversed by its style, so that one which is open stays open.
 * @param {Headline[]} headlines
 * @returns {HTMLElement}
 */
function list(headlines) {
  return make("ol.log", {}, headlines.map(entry));
}

async function openWholeLog() {
  /** @type {Headline[] | null} */
  const headlines = await ask("headlines");
  if (Array.isArray(headlines)) open({ title: "The log", draw: () => [list(headlines)] });
  else refuse("The table didn't answer.");
}

/**
 * @param {SeatView} view
 * @returns {Child[]}
 */
export function drawLog(view) {
  return [section("Newest first", [list(view.headlines), button("wide", "Further back", openWholeLog)])];
}
