// Rolling dice, with their exact odds as they are typed.

import { app, button, runQuietly } from "./app.js";
import { make, section, valueOf } from "./dom.js";
import { asker } from "./host.js";
import { drawRoll } from "./table.js";

const USUAL = ["1d4", "1d6", "2d6", "1d8", "1d10", "1d12", "1d20", "1d100"];

let expression = "1d20";
let chart = /** @type {Chart | null} */ (null);
let weighed = "";

const weigh = asker("weigh", (/** @type {Chart} */ answer) => {
  chart = answer;
  app.redraw();
});

/** @param {string} text */
function write(text) {
  expression = text;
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
 * @param {View} view
 * @returns {Child[]}
 */
export function drawDice(view) {
  if (weighed !== expression) weigh({ odds: (weighed = expression) });
  const roll = (/** @type {Event} */ event) => {
    event.preventDefault();
    runQuietly(`roll ${expression}`);
  };
  return [
    make(
      "form",
      { onsubmit: roll },
      make("div.chips", {}, USUAL.map((dice) => button("chip", dice, () => write(dice)))),
      make(
        "div.row",
        {},
        make("input.grow", {
          "aria-label": "Dice",
          value: expression,
          autocapitalize: "off",
          oninput: (/** @type {Event} */ event) => write(valueOf(event)),
        }),
        make("button.primary", {}, "Roll"),
      ),
    ),
    make("div", { "aria-live": "polite" }, drawRoll(view.dice)),
    section("Odds", [chart?.error && make("p.dim", {}, chart.error), chart?.columns.map(odds)]),
  ];
}
