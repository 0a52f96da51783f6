// Real dice, asked for one by one. The host says which comes next.

import { app, button, choice, refuse } from "./app.js";
import { make, valueOf } from "./dom.js";

/** @typedef {RealDie & {summed?: boolean}} Given if it is summed, its face is the total of its handful */

/**
 * @param {Given} die
 * @returns {{name: string, dice: string, least: number, most: number}}
 */
function termsOf({ name, sides, handful, summed }) {
  if (!summed) return { name, dice: `d${sides}`, least: 1, most: sides };
  return { name: name.replace(/, 1 of \d+$/, ""), dice: `${handful}d${sides}`, least: handful, most: handful * sides };
}

export class RealDice {
  /**
   * @param {() => void} onChange
   * @param {boolean} unfolded whether it needs no opening
   */
  constructor(onChange, unfolded) {
    this.unfolded = unfolded;
    this.summing = false;
    this.onChange = onChange;
    this.given = /** @type {Given[]} */ ([]);
    this.next = /** @type {RealDie | null} */ (null);
    this.awaited = false; // the host has yet to name the next
    this.typed = "";
  }

  /**
   * The host spreads a sum over its dice, and here it stays one number.
   * @param {Shape} shape
   */
  hear(shape) {
    const before = this.given;
    this.given = [];
    for (let place = 0; place < shape.dice.length; place++) {
      const [die, was] = [shape.dice[place], before[this.given.length]];
      const summed = was?.summed && was.handful === die.handful;
      this.given.push(summed ? { ...die, face: was.face, summed } : die);
      if (summed) place += die.handful - 1;
    }
    this.next = shape.next_die;
    this.awaited = false;
  }

  /** @returns {Given | null} */
  question() {
    return this.next && { ...this.next, summed: this.summing && this.next.handful > 1 };
  }

  /** @param {Given[]} given */
  set(given) {
    this.given = given;
    this.awaited = true;
    this.typed = "";
    app.notice = null;
    this.onChange();
  }

  /** @returns {boolean} false if what has been typed won't do */
  takeTyped() {
    const text = this.typed.trim();
    if (!text) return true;
    const die = this.awaited ? null : this.question();
    if (!die) {
      refuse("Wait until the next die is named.");
      return false;
    }
    const { dice, least, most } = termsOf(die);
    const fits = /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most;
    if (fits) this.set([...this.given, { ...die, face: Number(text) }]);
    else refuse(`${die.summed ? `${dice} makes` : `A ${dice} shows`} a number from ${least} to ${most}.`);
    return fits;
  }

  /**
   * @param {Given} die
   * @returns {HTMLElement}
   */
  drawQuestion(die) {
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      this.takeTyped();
    };
    const oninput = (/** @type {Event} */ event) => (this.typed = valueOf(event));
    const question = this.awaited ? "…" : `${termsOf(die).name}: ${termsOf(die).dice}`;
    const toggleSumming = () => {
      this.summing = !this.summing;
      app.redraw();
    };
    return make(
      "form",
      { onsubmit },
      make("b", {}, question),
      make(
        "div.row",
        {},
        make("input.grow", { "aria-label": question, inputmode: "numeric", autocomplete: "off", value: this.typed, oninput }),
        make("button.repeats", {}, "Next"),
        button("quiet", "Skip", () => this.awaited || this.set([...this.given, { ...die, face: 0 }])),
      ),
      make("div.chips", {}, die.handful > 1 && choice("chip", `Give the sum of all ${die.handful}`, this.summing, toggleSumming)),
      make("small", {}, "The table rolls any that you skip or leave out."),
    );
  }

  /** @returns {HTMLElement} */
  draw() {
    const given = this.given.map((die) => make("p", {}, `${termsOf(die).name}, ${termsOf(die).dice}: `, make("b", {}, die.face || "the table's")));
    const next = this.question();
    return make(
      this.unfolded ? "div" : "details",
      {},
      !this.unfolded && make("summary", {}, "Roll real dice"),
      make("div", {}, next ? this.drawQuestion(next) : make("p.good", {}, "That is every die.")),
      make("div.dim", {}, given),
      given.length > 0 && button("quiet", "Take back the last", () => this.set(this.given.slice(0, -1))),
    );
  }
}
