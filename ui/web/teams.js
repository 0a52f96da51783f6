// Who fights for whom, as colours.

import { make } from "./dom.js";

const OTHER_COLOURS = ["warning", "channel", "endurance", "health"];

/**
 * @param {Entry} who
 * @returns {string}
 */
export function teamOf(who) {
  return who.team?.toLowerCase() ?? (who.foe ? "foes" : "party");
}

/**
 * @param {Entry[]} entries
 * @returns {(who: Entry) => string} the name of a colour in the style sheet
 */
export function teamColours(entries) {
  const others = [...new Set(entries.map(teamOf))].filter((team) => team !== "party" && team !== "foes").sort();
  const colours = new Map(others.map((team, place) => [team, OTHER_COLOURS[place % OTHER_COLOURS.length]]));
  colours.set("party", "accent").set("foes", "danger");
  return (who) => colours.get(teamOf(who)) ?? "dim";
}

/**
 * @param {Entry | undefined} who
 * @param {(who: Entry) => string} colourOf
 * @returns {Child} what stands for it on the map, if one is out
 */
export function token(who, colourOf) {
  return who?.token && make(`span.token.${who.foe ? "square" : ""}`, { "--team": `var(--${colourOf(who)})`, "aria-hidden": true }, who.token);
}
