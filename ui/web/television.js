// The watcher's page, to be read from across a room.

import { board } from "./board.js";
import { make } from "./dom.js";
import { meter } from "./gauges.js";
import { notableTerrain, swatch } from "./map-key.js";
import { drawChase, drawOrder } from "./table.js";

const HEADLINES = 2;

/**
 * The order starts at whoever is acting, so that however long it is, they and the next are in sight.
 * @param {SeatView} view
 * @returns {Entry[]}
 */
function comingUp({ entries, acting }) {
  const marker = Math.max(0, entries.findIndex((who) => who.name === acting));
  return [...entries.slice(marker), ...entries.slice(0, marker)].filter((who) => who.name === acting || !(who.foe && who.wounds === "down"));
}

/**
 * @param {string} text
 * @returns {string} in which a line can't end between "Bandit" and its number
 */
function unbroken(text) {
  return text.replace(/(\p{Lu}\p{L}*) (?=\d)/gu, "$1\u00a0");
}

/**
 * @param {Entry} who
 * @param {SeatView} view
 * @returns {HTMLElement}
 */
function member(who, view) {
  return make(
    `div.card.member.${who.wounds}`,
    { "aria-current": who.name === view.acting ? true : null },
    make("div.row", {}, make("b.name", {}, who.name), make("small.grow.channel", {}, who.wounds === "down" ? who.health_word : who.status)),
    who.gauges.map((gauge) => meter(gauge)),
  );
}

/**
 * @param {SeatView} view
 * @param {MapView} map
 * @returns {HTMLElement}
 */
function drawField(view, map) {
  const focus = comingUp(view).filter((who) => who.wounds !== "down").map((who) => who.space);
  const key = notableTerrain(map).map((terrain) => make("span", {}, swatch(terrain), ` ${terrain.name}`));
  return make("div.field", {}, board({ view, map, focus }), make("div.legend", {}, key));
}

/**
 * @param {SeatView} view
 * @returns {Child[]}
 */
export function drawTelevision(view) {
  const party = view.entries.filter((who) => who.gauges.length > 0);
  const columns = Math.ceil(view.map ? Math.min(2, party.length / 2) : Math.sqrt(party.length)) || 1;
  const rows = Math.ceil(party.length / columns);
  const lines = rows * (2 + Math.max(0, ...party.map((who) => who.gauges.length)));
  const told = view.headlines.filter((headline) => headline.tone !== "turn").slice(-HEADLINES);
  const calm = !view.map && view.round === 0 && party.length === view.entries.length && !drawChase(view); // the order would only repeat the party
  return [
    make(`div.coming.${calm ? "calm" : ""}`, {}, drawChase(view), drawOrder(comingUp(view), view)),
    make("div.party", { "--columns": columns, "--lines": lines }, party.map((who) => member(who, view))),
    make("div.headlines", {}, told.reverse().map(({ name, tone, made }) => make(`p.tone-${tone}`, { "data-key": `${made} ${name}` }, unbroken(name)))),
    view.map && drawField(view, view.map),
  ];
}
