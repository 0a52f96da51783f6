// The player's own character: gauges, switches, sliders and abilities.

import { app, button, open, run, runQuietly } from "./app.js";
import { offerButton } from "./composer.js";
import { make, section, valueOf } from "./dom.js";
import { openBuilder, openSpending } from "./drafts.js";
import { bar, figure, meter } from "./gauges.js";
import { asker } from "./host.js";
import { openPicker } from "./picker.js";

/** The slider under the thumb, and what letting go would do. */
let slide = /** @type {{name: string, intensity: string, preview: string} | null} */ (null);

const foresee = asker("preview", (/** @type {Preview} */ answer) => {
  if (slide) slide.preview = answer.preview;
  app.redraw();
});

/** @param {Item} item */
function openDetails(item) {
  const draw = () => {
    const now = app.view?.sheet?.items.find((other) => other.name === item.name && other.kind === item.kind) ?? item;
    return [
      now.lines.map((line) => make("p", {}, line)),
      now.growth.map((gauge) => [bar(gauge), make("small", {}, gauge.change)]),
      make("div.chips", {}, now.others.map((offer) => offerButton(offer))),
    ];
  };
  open({ title: item.name, draw });
}

/**
 * @param {Item} item
 * @param {() => void} act
 * @returns {HTMLElement}
 */
function moreButton(item, act) {
  return make("button.round", { type: "button", "aria-label": `More of ${item.name}`, onclick: act }, "⋯");
}

/**
 * @param {Item} item
 * @returns {Child}
 */
function stat({ gauge, name }) {
  return (
    gauge &&
    make(
      "div.stat",
      {},
      make("div.row", {}, make("b.grow", {}, name), figure(gauge)),
      bar(gauge),
      gauge.at_risk && make("small.danger", {}, "The tick may break a channel"),
    )
  );
}

/**
 * @param {Item} item
 * @returns {HTMLElement}
 */
function usable(item) {
  const { use } = item;
  const aims = use?.asks === "target";
  const act = () => {
    if (aims) openPicker(item);
    else if (use?.asks === "words") openDetails(item);
    else if (use?.command) (item.toggles ? runQuietly : run)(use.command);
  };
  const summary = item.summaries.find((text) => !item.text || !text.endsWith(item.text)) ?? "";
  const main = button(
    "row.grow",
    [
      make(
        "span.grow",
        {},
        make("b", {}, item.name),
        make("span.price", {}, ` ${summary}`),
        make("small", {}, item.text),
        use?.why_not && make("small.warning", {}, use.why_not),
      ),
      item.toggles && make("span.switch", {}),
    ],
    act,
    use?.why_not,
  );
  if (item.toggles) {
    main.setAttribute("role", "switch");
    main.setAttribute("aria-checked", String(item.on));
  }
  const shapes = item.kind === "ability" && !aims && !item.on;
  const more = shapes ? () => openPicker(item) : item.others.length > 0 && (() => openDetails(item));
  return make("div.row.card.tight", {}, main, more && moreButton(item, more));
}

/**
 * @param {Item} item
 * @returns {HTMLElement}
 */
function trait(item) {
  const held = slide?.name === item.name ? slide : null;
  const command = (/** @type {Event} */ event) => `${item.use?.command}${valueOf(event)}`;
  const drag = (/** @type {Event} */ event) => {
    slide = { name: item.name, intensity: valueOf(event), preview: held?.preview ?? "" };
    foresee({ command: command(event) });
    app.redraw();
  };
  const letGo = async (/** @type {Event} */ event) => {
    const released = slide;
    await runQuietly(command(event));
    if (slide?.intensity === released?.intensity) slide = null;
    app.redraw();
  };
  const intensity = held?.intensity ?? item.intensity;
  return make(
    "div.card.trait",
    {},
    make(
      "div.row",
      {},
      make("b.grow", {}, item.name),
      make("span.figure", {}, make("b", {}, intensity), make("span.dim", {}, `/${item.max_intensity}`)),
      moreButton(item, () => openDetails(item)),
    ),
    make(`small.outlook.${item.alarm}`, {}, held?.preview || item.summaries[0]),
    make("input", {
      type: "range",
      min: 0,
      max: item.max_intensity,
      value: intensity,
      "aria-label": `${item.name} intensity`,
      oninput: drag,
      onchange: letGo,
    }),
    [item.gauge, item.spare].map((pool) => pool && meter(pool, pool.kind)),
  );
}

/**
 * @param {Sheet} sheet
 * @returns {Child}
 */
function overload(sheet) {
  const reliefs = sheet.items.filter((item) => item.relief);
  return (
    sheet.excesses.length > 0 &&
    make(
      "div.card.alarm",
      { role: "alert" },
      make("b.danger", {}, "Overloaded: time holds until you let go"),
      sheet.excesses.map((line) => make("p", {}, line)),
      reliefs.map((item) => offerButton(item.relief, `Drop ${item.name}: ${item.relief?.price}`, "wide")),
    )
  );
}

/**
 * @param {Sheet | null} sheet
 * @returns {Child[]}
 */
export function drawSheet(sheet) {
  if (!sheet) return [make("p.empty", {}, "Your character is no longer at the table.")];
  const of = (/** @type {string[]} */ ...kinds) => sheet.items.filter((item) => kinds.includes(item.kind));
  const abilities = of("ability", "effect");
  const aside = (/** @type {string | null} */ text) => text && make("p.dim", {}, text);
  return [
    make(
      "div",
      {},
      overload(sheet),
      sheet.awaits_avatar && button("primary.wide", "Build an avatar", openBuilder),
      of("choice").map((item) => offerButton(item.use, `${item.name}: ${item.summaries[0]}`, "primary.wide")),
    ),
    make(
      "div.card",
      {},
      of("stat").map(stat),
      sheet.channels && make("small.channel", {}, sheet.channels),
      make("small", {}, sheet.values),
      make("div.chips", {}, of("condition").map((item) => make("span.tag", {}, item.lines[0]))),
    ),
    section("Channels", abilities.filter((item) => item.toggles).map(usable)),
    section("Abilities", abilities.filter((item) => !item.toggles).map(usable)),
    section("Effort", of("trait").map(trait)),
    section("Power rolls", of("manifestation").map(usable)),
    section("Things", of("equipment", "thing").map(usable)),
    section("About you", [
      aside(sheet.notes),
      aside(sheet.secrets && `Secret: ${sheet.secrets}`),
      sheet.facts.map((fact) => aside(fact.lines.join(" · "))),
      sheet.can_build && !sheet.awaits_avatar && button("wide", `Spend points: ${sheet.points}`, openSpending),
    ]),
  ];
}
