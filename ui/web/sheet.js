// A character as a page: the player's own to play from, and a party member's to read.

import { app, button, open } from "./app.js";
import { make, section } from "./dom.js";
import { openBuilder, openSpending } from "./drafts.js";
import { drawTrait } from "./effort.js";
import { errandButton, offerButton } from "./errands.js";
import { bar, figure } from "./gauges.js";
import { openGuide } from "./guide.js";
import { drawSwitcher, hero, heroIsSummons, heroSheet } from "./hero.js";
import { asker } from "./host.js";
import { openPicker } from "./picker.js";
import { send } from "./taps.js";

const PROMPTING_TAGS = { none: null, trigger: "plays by itself", reaction: "reaction" };

/** @returns {boolean} whether the header already says why nothing can be used */
function isSidelined() {
  return Boolean(app.view?.standing) && !heroIsSummons();
}

/** @param {SheetRow} item */
function openHandling(item) {
  const draw = () => {
    const now = heroSheet()?.items.find((other) => other.name === item.name && other.kind === item.kind);
    if (!now) return [make("p.empty", {}, "You have none left.")];
    const handle = (/** @type {Offer} */ offer) => offerButton(offer, offer.name, "wide", `${offer.name}: ${item.name}`);
    return [make("p.effect", {}, [now.summaries[0], now.effect, now.text].filter(Boolean).join(" · ")), now.others.map(handle)];
  };
  open({ title: item.name, draw, ofHero: true });
}

/**
 * @param {SheetRow} item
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
 * @param {SheetRow} item
 * @returns {HTMLElement}
 */
function description(item) {
  return make(
    "span.grow",
    {},
    make("b", {}, item.name),
    make("span.price", {}, ` ${item.summaries[0] ?? ""}`),
    item.effect && make("span.effect", {}, item.effect),
    make("small", {}, item.text !== item.effect && item.text),
    make("small.warning", {}, isSidelined() || item.waits ? null : (item.use?.why_not ?? item.caution)),
  );
}

/**
 * One that is too dear still opens, to be shaped cheaper.
 * @param {SheetRow} item
 * @returns {HTMLElement}
 */
function usable(item) {
  if (item.waits) return readable(item);
  const { use } = item;
  const barred = isSidelined() && use?.why_not;
  const shapeable = item.number > 0 && !item.on && !barred;
  const opens = (use?.asks === "target" && !barred) || (shapeable && (use?.why_not || !item.toggles));
  const act = () => {
    if (opens) openPicker(item);
    else if (use?.asks === "words") openHandling(item);
    else if (use?.command) send(`${item.toggles ? `Switch ${item.on ? "off" : "on"}` : "Use"} ${item.name}`, use.command);
  };
  const main = button("row.grow", [description(item), item.toggles && make("span.switch", {})], act, opens ? null : use?.why_not);
  if (item.toggles) {
    main.setAttribute("role", "switch");
    main.setAttribute("aria-checked", String(item.on));
  }
  const more = shapeable && !opens ? () => openPicker(item) : item.others.length > 0 && use?.asks !== "words" && (() => openHandling(item));
  return make("div.row.card.tight", {}, main, more && make("button.round", { type: "button", "aria-label": `More of ${item.name}`, onclick: more }, "⋯"));
}

/**
 * @param {SheetRow} item
 * @returns {HTMLElement}
 */
function readable(item) {
  const tag = item.on ? "on" : PROMPTING_TAGS[item.prompting];
  return make("div.row.card", {}, description(item), tag && make("span.tag", {}, tag));
}

/**
 * @param {SheetView} sheet
 * @param {boolean} own
 * @returns {Child[]}
 */
function drawParts(sheet, own) {
  const of = (/** @type {string[]} */ ...kinds) => sheet.items.filter((item) => kinds.includes(item.kind));
  const row = own ? usable : readable;
  const aside = (/** @type {string | null} */ text) => text && make("p.dim", {}, text);
  const condition = (/** @type {SheetRow} */ item) => make("p.condition", {}, make("b", {}, item.name), ` ${item.summaries[0]}`);
  const manifestation = (/** @type {SheetRow} */ item) =>
    section(`${item.name}: ${item.summaries[0]}`, [
      aside(item.text),
      of("effect").filter((ability) => ability.source === item.name).map(row),
      own && offerButton(item.use, `Only roll ${item.name}'s dice`, "wide.quiet"),
    ]);
  return [
    make(
      "div.card",
      {},
      of("stat").map(stat),
      make("small.channel", {}, sheet.channels),
      make("small", {}, [sheet.values, ...sheet.modifiers].filter(Boolean).join(" · ")),
      of("condition").map(condition),
    ),
    section("Abilities", of("ability").filter((item) => !item.toggles).map(row)),
    of("manifestation").map(manifestation),
    section("Channels", of("ability").filter((item) => item.toggles).map(row)),
    section("Effort", [
      of("trait").map((item) => drawTrait(item, own)),
      own && [offerButton(sheet.resume, undefined, "wide"), !heroIsSummons() && errandButton("Make a check")],
    ]),
    own && !heroIsSummons() && errandButton("Check a value"),
    section("Things", of("equipment", "thing").map(row)),
    section(own && !heroIsSummons() ? "About you" : "About", [
      aside(sheet.notes),
      aside(sheet.secrets && `Secret: ${sheet.secrets}`),
      sheet.facts.map((fact) => aside(fact.lines.join(" · "))),
    ]),
  ];
}

/**
 * @param {SheetView} sheet
 * @returns {Child[]}
 */
function drawPlayable(sheet) {
  const levelUps = sheet.items.filter((item) => item.kind === "choice");
  return [
    make(
      "div",
      {},
      sheet.is_newcomer && (sheet.awaits_avatar ? button("primary.wide", "Make your character", openGuide) : button("wide", "Change your picks", openGuide)),
      !sheet.is_newcomer && sheet.awaits_avatar && button("primary.wide", "Build an avatar", openBuilder),
      sheet.can_build && !sheet.awaits_avatar && button("wide", `Spend points: ${sheet.points}`, openSpending),
      levelUps.map((item) => offerButton(item.use, `${item.name}: ${item.summaries[0]}`, "primary.wide")),
    ),
    drawParts(sheet, true),
  ];
}

/** @returns {Child[]} of whomever the player is acting for */
export function drawSheet() {
  const sheet = heroSheet();
  const switcher = drawSwitcher();
  const attributes = { "data-key": sheet && hero()?.name };
  return [make("div", {}, switcher), make(`div.${switcher ? "arriving" : ""}`, attributes, sheet && drawPlayable(sheet))];
}

/** @param {string} name */
export function openSheetOf(name) {
  let answer = /** @type {{sheet: SheetView | null} | null} */ (null);
  const fetchSheet = asker("draft", (/** @type {{sheet: SheetView | null}} */ heard) => {
    answer = heard;
    app.redraw();
  });
  const draw = () => (answer?.sheet ? drawParts(answer.sheet, false) : [make("p.empty", {}, answer ? "That sheet can't be read now." : "…")]);
  open({ title: name, draw, catchUp: () => fetchSheet({ draft: "sheet", name }) });
}
