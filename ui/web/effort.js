// Intensity: a trait's pools, and choosing its effort. Nothing is set without a tap on Set.

import { app, button, choice, open, previewLine, stepper } from "./app.js";
import { make } from "./dom.js";
import { offerButton } from "./errands.js";
import { bar, meter } from "./gauges.js";
import { heroSheet } from "./hero.js";
import { asker } from "./host.js";
import { sendAndClose } from "./taps.js";

/**
 * A few intensities to jump to, in one row.
 * @param {Pick<Knob, "name" | "value" | "most">} knob
 * @param {(mark: number) => unknown} jump
 * @returns {HTMLElement}
 */
export function landmarks({ name, value, most }, jump) {
  const stride = 4 * Math.ceil(most / 28) || 1;
  const marks = [...Array.from({ length: Math.ceil(most / stride) }, (_, place) => place * stride), most];
  const chip = (/** @type {number} */ mark) => choice("chip.repeats", mark, mark === value, () => jump(mark));
  return make("div.chips.marks", { role: "group", "aria-label": name }, marks.map(chip));
}

/** What a trait would cost at an intensity that is being tried. */
export class EffortCost {
  /** @param {string} name */
  constructor(name) {
    this.name = name;
    this.foreseen = /** @type {Preview | null} */ (null);
    this.command = "";
    this.foresee = asker("preview", (/** @type {Preview} */ answer) => {
      this.foreseen = answer;
      app.redraw();
    });
  }

  /** @returns {SheetRow | undefined} */
  trait() {
    return heroSheet()?.items.find((item) => item.kind === "trait" && item.name === this.name);
  }

  /** @param {number} intensity */
  weigh(intensity) {
    const command = `${this.trait()?.use?.command}${intensity}`;
    if (command !== this.command) this.foreseen = null;
    this.foresee({ command: (this.command = command) });
  }
}

/** @param {SheetRow} first */
function openEffort(first) {
  let value = first.intensity;
  const cost = new EffortCost(first.name);
  const catchUp = () => cost.weigh(value);
  const choose = (/** @type {number} */ wanted) => {
    value = wanted;
    catchUp();
    app.redraw();
  };
  const label = () => `Set ${first.name} to ${value}`;
  const draw = () => {
    const { max_intensity: most, intensity, growth, others, endurance } = cost.trait() ?? first;
    return [
      stepper({ name: "Intensity", value, least: 0, most, about: `Now ${intensity} of ${most}` }, (by) => choose(value + by)),
      landmarks({ name: "Intensity", value, most }, choose),
      make("h2", {}, `Growth, from Endurance ${endurance}`),
      growth.map((gauge) => [bar(gauge), make("small", {}, gauge.change)]),
      make("div.chips", {}, others.map((offer) => offerButton(offer, offer.name, "chip", `${offer.name}, for ${first.name}`))),
    ];
  };
  const foot = () => [previewLine(cost.foreseen), button("primary.wide", label(), () => sendAndClose(label(), cost.command))];
  open({ title: first.name, draw, foot, catchUp, ofHero: true });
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
