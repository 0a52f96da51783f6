// Real dice, asked for one by one. The host says which comes next.

import { app, button, refuse } from "./app.js";
import { make, valueOf } from "./dom.js";

export class RealDice {
  /** @param {() => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
    this.given = /** @type {RealDie[]} */ ([]);
    this.next = /** @type {RealDie | null} */ (null);
    this.awaited = false; // the host has yet to name the next
    this.typed = "";
  }

  /** @param {Shape} shape */
  hear(shape) {
    this.given = shape.dice;
    this.next = shape.next_die;
    this.awaited = false;
  }

  /** @param {RealDie[]} given */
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
    const die = this.awaited ? null : this.next;
    const fits = die && /^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= die.sides;
    if (fits) this.set([...this.given, { ...die, face: Number(text) }]);
    else refuse(die ? `A d${die.sides} shows a number from 1 to ${die.sides}.` : "Wait until the next die is named.");
    return Boolean(fits);
  }

  /**
   * @param {RealDie} die
   * @returns {HTMLElement}
   */
  drawQuestion(die) {
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      this.takeTyped();
    };
    const oninput = (/** @type {Event} */ event) => (this.typed = valueOf(event));
    const question = this.awaited ? "…" : `${die.name}: d${die.sides}`;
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
      make("small", {}, "The table rolls any that you skip or leave out."),
    );
  }

  /** @returns {HTMLElement} */
  draw() {
    const given = this.given.map((die) => make("p", {}, `${die.name}, d${die.sides}: `, make("b", {}, die.face || "the table's")));
    return make(
      "details",
      {},
      make("summary", {}, "Roll real dice"),
      make("div", {}, this.next ? this.drawQuestion(this.next) : make("p.good", {}, "That is every die.")),
      make("div.dim", {}, given),
      given.length > 0 && button("quiet", "Take back the last", () => this.set(this.given.slice(0, -1))),
    );
  }
}
