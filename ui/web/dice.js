// Rolling dice, with their exact odds as they are typed.

import { app, button, choice } from "./app.js";
import { make, section, valueOf } from "./dom.js";
import { asker } from "./host.js";
import { remembered } from "./memory.js";
import { send } from "./taps.js";

const USUAL = ["1d4", "1d6", "2d6", "1d8", "1d10", "1d12", "1d20", "1d100"];

const expression = remembered("sessionStorage", "dice", "1d20");
let secret = false;
let chart = /** @type {Chart | null} */ (null);
let weighed = "";

const weigh = asker("weigh", (/** @type {Chart} */ answer) => {
  chart = answer;
  app.redraw();
});

/** @param {string} text */
function write(text) {
  expression.set(text);
  app.redraw();
}

/**
 * @param {Chart["columns"][0]} column
 * @returns {HTMLElement}
 */
function odds(column) {
  const heads = ["Total", "", "Exactly", "At least"].map((head) => make("th", { scope: "col" }, head));
  const rows = column.rows.map((row) =>
    make(
      "tr",
      {},
      make("th", { scope: "row" }, row.total),
      make("td.grow", {}, make("span.share", { "--share": row.share })),
      make("td", {}, row.exactly),
      make("td", {}, row.at_least),
    ),
  );
  return make("div.card", {}, make("b", {}, column.title), make("small", {}, column.summary), make("table", {}, make("tr", {}, heads), rows));
}

/**
 * @param {DiceCard | null} dice
 * @returns {Child}
 */
export function drawRoll(dice) {
  const sum = (/** @type {DiceSum} */ { name, faces, total }) =>
    make(
      "div.row.sum",
      {},
      name && make("span.dim.label", {}, name),
      make("span.grow", {}, faces.map((face) => make(`span.${face.kind}`, {}, `${face.name} `))),
      total && make("b.figure", {}, `= ${total}`),
    );
  return (
    dice &&
    make("div.card.roll", {}, make("small", {}, dice.name), dice.sums.map(sum), make("b.verdict", {}, dice.verdict), make("small", {}, dice.chance))
  );
}

/**
 * @param {SeatView} view
 * @returns {Child[]}
 */
export function drawDice(view) {
  const dice = expression.get();
  if (weighed !== dice) {
    chart = null;
    weigh({ odds: (weighed = dice) });
  }
  const roll = (/** @type {Event} */ event) => {
    event.preventDefault();
    send(`Roll ${dice}`, `${secret ? "secret " : ""}roll ${dice}`);
  };
  const toggleSecret = () => {
    secret = !secret;
    app.redraw();
  };
  const oninput = (/** @type {Event} */ event) => write(valueOf(event));
  const others = JSON.stringify(view.dice) !== JSON.stringify(view.own_dice);
  return [
    make(
      "form",
      { onsubmit: roll },
      make("div.chips", {}, USUAL.map((usual) => button("chip.repeats", usual, () => write(usual))), choice("chip", "In secret", secret, toggleSecret)),
      make("div.row", {}, make("input.grow", { "aria-label": "Dice", value: dice, autocapitalize: "off", oninput }), make("button.primary", {}, "Roll")),
    ),
    make("div", { "aria-live": "polite" }, section("Your last roll", [drawRoll(view.own_dice)])),
    make("div", {}, section("The table's last roll", [others && drawRoll(view.dice)])),
    section("Odds", [chart?.error && make("p.dim", {}, chart.error), chart?.columns?.map(odds)]),
  ];
}
