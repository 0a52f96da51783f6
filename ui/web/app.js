// What every part of the page shares: the latest View, the one dialog, and what it has to say.

import { make } from "./dom.js";

/**
 * @typedef {object} Dialog
 * @property {string} title
 * @property {() => Child[]} draw
 * @property {() => Child[]} [foot] what stays in sight below the rest
 * @property {() => {board: HTMLElement, large: boolean} | null} [map] what stays in sight above it
 * @property {() => void} [catchUp] on opening, and with each new View
 * @property {boolean} [tall] it takes the room of the gauges too
 * @property {boolean} [ofHero] it is about whomever the player is acting for
 * @property {string | null} [command] of the ability that it uses
 */

export const app = {
  view: /** @type {SeatView | null} */ (null),
  dialog: /** @type {Dialog | null} */ (null),
  /** A refusal, or what became of a lost tap. */
  notice: /** @type {{text: string, ok: boolean} | null} */ (null),
  /** The tap that is on its way, in words. */
  sending: "",
  lost: false,
  redraw: () => {},
};

/** @param {Dialog | null} dialog */
export function open(dialog) {
  app.dialog = dialog;
  app.notice = app.notice?.ok ? app.notice : null;
  dialog?.catchUp?.();
  app.redraw();
}

/** @param {string} text */
export function refuse(text) {
  app.notice = { text, ok: false };
  app.redraw();
}

/**
 * One that can't be used stays in reach, and gives its reason.
 * @param {string} classes
 * @param {Child} label
 * @param {() => unknown} act
 * @param {string | null} [whyNot]
 * @returns {HTMLElement}
 */
export function button(classes, label, act, whyNot) {
  return make(
    `button.${classes}`,
    { type: "button", "aria-disabled": whyNot ? true : null, onclick: whyNot ? () => refuse(whyNot) : act },
    label,
  );
}

/**
 * @param {string} classes
 * @param {Child} label
 * @param {boolean} pressed
 * @param {() => unknown} act
 * @returns {HTMLElement}
 */
export function choice(classes, label, pressed, act) {
  return make(`button.${classes}`, { type: "button", "aria-pressed": pressed, onclick: act }, label);
}

/**
 * @param {Pick<Knob, "name" | "about">} knob
 * @param {string} [note]
 * @returns {HTMLElement}
 */
export function knobLabel({ name, about }, note) {
  return make("span.grow", {}, make("b", {}, name), note && note !== about && make("span.price", {}, ` ${note}`), make("small", {}, about));
}

/**
 * @param {Pick<Knob, "name" | "value" | "least" | "most" | "about">} knob
 * @param {(steps: number) => unknown} turn
 * @param {string} [note] for beside its name
 * @returns {HTMLElement}
 */
export function stepper(knob, turn, note) {
  const step = (/** @type {number} */ by, /** @type {boolean} */ possible) =>
    make(
      "button.round.repeats",
      { type: "button", "aria-label": `${by < 0 ? "Less" : "More"} ${knob.name}`, disabled: possible ? null : "", onclick: () => turn(by) },
      by < 0 ? "−" : "+",
    );
  return make(
    "div.row.stepper",
    {},
    knobLabel(knob, note),
    step(-1, knob.value > knob.least),
    make("output", { "aria-label": knob.name }, knob.value),
    step(1, knob.value < knob.most),
  );
}

/**
 * @param {Preview | null} foreseen
 * @returns {HTMLElement}
 */
export function previewLine(foreseen) {
  return make(`p.preview.${foreseen?.kind ?? ""}`, { "aria-live": "polite" }, foreseen?.preview);
}
