// Reactions that this player could take now. Nothing waits for them, and they lapse by themselves.

import { app, button, refuse } from "./app.js";
import { make } from "./dom.js";
import { ask } from "./host.js";
import { openPicker } from "./picker.js";
import { send } from "./taps.js";

const MOST_SHOWN = 2;

/** The names of those on offer, and of those of them that have been waved away. */
let offered = /** @type {string[]} */ ([]);
let passed = /** @type {string[]} */ ([]);

/**
 * @param {SeatView} view
 * @returns {boolean} whether any is new
 */
export function takeReactions(view) {
  const before = offered;
  offered = view.reactions.map(({ name }) => name);
  passed = passed.filter((name) => offered.includes(name));
  return offered.some((name) => !before.includes(name));
}

/** @param {Offer} reaction */
async function openInPicker({ command }) {
  /** @type {{who: string, ability: SheetRow | null} | null} */
  const found = await ask("draft", { draft: "reaction", command });
  if (found?.ability) openPicker(found.ability, { who: found.who, realDice: true });
  else refuse(found ? "That reaction has lapsed." : "The table didn't answer.");
}

/**
 * @param {Offer} reaction
 * @returns {Child}
 */
function drawReaction(reaction) {
  const { name, command, price } = reaction;
  const pass = () => {
    passed.push(name);
    app.redraw();
  };
  return (
    command &&
    make(
      "div.row.news.reaction.arriving",
      { role: "group", "aria-label": name, "data-key": name },
      make("p.grow", {}, name, make("small", {}, price)),
      button("primary", "Use", () => send(name, command)),
      button("", "Dice", () => openInPicker(reaction)),
      make("button.round.quiet", { type: "button", "aria-label": "Pass", onclick: pass }, "✕"),
    )
  );
}

/**
 * @param {SeatView} view
 * @returns {Child}
 */
export function drawReactions({ reactions }) {
  const waiting = reactions.filter(({ name, command }) => !passed.includes(name) && command !== app.dialog?.command);
  return make("div", {}, waiting.slice(0, app.dialog ? 1 : MOST_SHOWN).map(drawReaction));
}
