// What every part of the page shares: the latest View, the one dialog, and running a command.

import { make, part, show } from "./dom.js";
import { sendCommand } from "./host.js";

/**
 * @typedef {object} Dialog
 * @property {string} title
 * @property {() => Child[]} draw
 * @property {() => void} [catchUp] on opening, and with each new View
 */

export const app = {
  view: /** @type {View | null} */ (null),
  dialog: /** @type {Dialog | null} */ (null),
  /** A dialog covers the toast, so it shows refusals itself. */
  refusal: "",
  redraw: () => {},
};

let toastTimer = 0;

/**
 * @param {string[]} lines
 * @param {string} tone
 */
export function toast(lines, tone = "") {
  const hide = () => show(part("toast"));
  show(part("toast"), lines.length > 0 && make(`div.${tone}`, {}, lines.map((line) => make("p", {}, line))));
  clearTimeout(toastTimer);
  toastTimer = window.setTimeout(hide, 2500 + 1200 * lines.length);
}

/** @param {Dialog | null} dialog */
export function open(dialog) {
  app.dialog = dialog;
  app.refusal = "";
  show(part("dialog"));
  dialog?.catchUp?.();
  app.redraw();
}

/**
 * @param {string} title
 * @param {string[]} lines
 */
export function openText(title, lines) {
  open({ title, draw: () => [make("pre", {}, lines.join("\n"))] });
}

const underWay = new Set();

/**
 * @param {string} command
 * @returns {Promise<string[] | null>} what it said, or null if it was refused
 */
export async function runQuietly(command) {
  if (underWay.has(command)) return null; // a bouncing thumb
  underWay.add(command);
  const reply = await sendCommand(command);
  underWay.delete(command);
  app.refusal = reply.error ?? "";
  if (app.refusal && !app.dialog) toast([app.refusal], "danger");
  app.redraw();
  return reply.lines ?? null;
}

/**
 * Runs it, closes any dialog, and says what happened.
 * @param {string} command
 * @returns {Promise<boolean>}
 */
export async function run(command) {
  const MOST_IN_A_TOAST = 5;
  const lines = await runQuietly(command);
  if (!lines) return false;
  if (lines.length > MOST_IN_A_TOAST) {
    openText(command, lines);
  } else {
    open(null);
    toast(lines);
  }
  return true;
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
  const explain = () => {
    app.refusal = whyNot ?? "";
    toast([app.refusal], "danger");
    app.redraw();
  };
  return make(
    `button.${classes}`,
    { type: "button", "aria-disabled": whyNot ? true : null, onclick: whyNot ? explain : act },
    label,
  );
}

/**
 * @param {Knob} knob
 * @param {(steps: number) => unknown} turn
 * @returns {HTMLElement}
 */
export function stepper(knob, turn) {
  const less = make("button.round", { type: "button", "aria-label": `Less ${knob.name}`, onclick: () => turn(-1) }, "−");
  const more = make("button.round", { type: "button", "aria-label": `More ${knob.name}`, onclick: () => turn(1) }, "+");
  less.toggleAttribute("disabled", knob.value <= knob.least);
  more.toggleAttribute("disabled", knob.value >= knob.most);
  return make(
    "div.row",
    {},
    make("span.grow", {}, make("b", {}, knob.name), make("small", {}, knob.about)),
    less,
    make("output", { "aria-label": knob.name }, knob.value),
    more,
  );
}
