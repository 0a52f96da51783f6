// Intensity: a trait's pools, and choosing its effort. Nothing is set without a tap on Set.

import { app, button, choice, open, previewLine, stepper } from "./app.js";
import { make } from "./dom.js";
import { offerButton } from "./errands.js";
import { bar, meter } from "./gauges.js";
import { asker } from "./host.js";
import { sendAndClose } from "./taps.js";

/**
 * @param {number} most
 * @returns {number[]} a few intensities to jump to
 */
function landmarks(most) {
  const stride = 4 * Math.ceil(most / 28);
  return [...Array.from({ length: Math.ceil(most / stride) }, (_, place) => place * stride), most];
}

/** @param {SheetRow} first */
function openEffort(first) {
  let value = first.intensity;
  let foreseen = /** @type {Preview | null} */ (null);
  const trait = () => app.view?.sheet?.items.find((item) => item.kind === "trait" && item.name === first.name) ?? first;
  const command = () => `${trait().use?.command}${value}`;
  const foresee = asker("preview", (/** @type {Preview} */ answer) => {
    foreseen = answer;
    app.redraw();
  });
  const catchUp = () => foresee({ command: command() });
  const choose = (/** @type {number} */ wanted) => {
    value = wanted;
    foreseen = null;
    catchUp();
    app.redraw();
  };
  const label = () => `Set ${first.name} to ${value}`;
  const draw = () => {
    const { max_intensity: most, intensity, growth, others, endurance } = trait();
    return [
      stepper({ name: "Intensity", value, least: 0, most, about: `Now ${intensity} of ${most}` }, (by) => choose(value + by)),
      make("div.chips", {}, landmarks(most).map((mark) => choice("chip.repeats", mark, mark === value, () => choose(mark)))),
      make("h2", {}, `Growth, from Endurance ${endurance}`),
      growth.map((gauge) => [bar(gauge), make("small", {}, gauge.change)]),
      make("div.chips", {}, others.map((offer) => offerButton(offer, offer.name, "chip", `${offer.name}, for ${first.name}`))),
    ];
  };
  const foot = () => [previewLine(foreseen), button("primary.wide", label(), () => sendAndClose(label(), command()))];
  open({ title: first.name, draw, foot, catchUp });
}

/**
 * @param {SheetRow} item
 * @param {boolean} own
 * @returns {HTMLElement}
 */
export function drawTrait(item, own) {
  const level = [make("b", {}, item.intensity), make("span.dim", {}, `/${item.max_intensity}`)];
  const change = { type: "button", "aria-label": `${item.name} intensity`, onclick: () => openEffort(item) };
  return make(
    "div.card.trait",
    {},
    make(
      "div.row",
      {},
      make("span.grow", {}, make("b", {}, item.name), make(`small.${item.alarm}`, {}, item.summaries[0])),
      own ? make("button.figure", change, level, make("span.accent", {}, " Set")) : make("span.figure", {}, level),
    ),
    [item.gauge, item.spare].map((pool) => pool && meter(pool, pool.kind)),
  );
}
