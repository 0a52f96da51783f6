// What the marks and colours of a map stand for.

import { app, open } from "./app.js";
import { make, section } from "./dom.js";
import { spaceName } from "./spaces.js";
import { teamColours, teamOf, token } from "./teams.js";

/**
 * @param {MapView} map
 * @returns {LegendRow[]} all but plain floor and wall
 */
export function notableTerrain(map) {
  return map.legend.filter(({ used, look, mark }) => used && look !== "floor" && mark !== "#");
}

/**
 * @param {LegendRow} terrain
 * @returns {HTMLElement}
 */
export function swatch({ look, mark }) {
  return make("span.swatch", { "--look": `var(--${look === "wall" ? "ink" : look})` }, mark);
}

/**
 * @param {SeatView} view
 * @param {MapView} map
 * @returns {Child[]}
 */
function drawKey({ entries }, map) {
  const colourOf = teamColours(entries);
  const placed = entries.filter((who) => who.space);
  const line = (/** @type {Child} */ sign, /** @type {string} */ name, /** @type {string | null} */ about) =>
    make("div.row.key", {}, sign, make("span.grow", {}, make("b", {}, name), make("small", {}, about)));
  const member = (/** @type {Entry} */ who) =>
    line(token(who, colourOf), who.name, [spaceName(who.space), who.health_word, who.status].filter(Boolean).join(" · "));
  return [
    section("Terrain", notableTerrain(map).map((terrain) => line(swatch(terrain), terrain.name, terrain.text))),
    [...new Set(placed.map(teamOf))].map((team) => section(team, placed.filter((who) => teamOf(who) === team).map(member))),
    make("p.dim", {}, "A gold ring marks whose turn it is. The bloodied are underlined, and the fallen struck out."),
  ];
}

export function openKey() {
  open({ title: "Key", draw: () => (app.view?.map ? drawKey(app.view, app.view.map) : [make("p.empty", {}, "No map is out.")]) });
}
