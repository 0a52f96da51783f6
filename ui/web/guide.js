// The guided start: a newcomer's character, one step at a time.

import { app, button, choice, knobLabel, open, refuse, stepper } from "./app.js";
import { expectBounce } from "./bounce.js";
import { make, valueOf } from "./dom.js";
import { asker } from "./host.js";
import { remembered } from "./memory.js";
import { sendAndClose, waitToSend } from "./taps.js";

/**
 * What has been tapped and typed. No answer from the host overwrites it, so a late one loses nothing.
 * @typedef {object} Picks
 * @property {number} place of the step in sight; the summary comes after the last
 * @property {{name: string | null, knobs: Pick<Knob, "name" | "value">[]}[]} steps those that have been touched
 * @property {string | null} manifestation
 */

/** @type {Picks} */
const UNTOUCHED = { place: 0, steps: [], manifestation: null };
const picks = remembered("sessionStorage", "picks", UNTOUCHED);

let creation = /** @type {Creation | null} */ (null);
/** Whether `creation` has yet to take in the latest pick. */
let behind = false;
let settled = Promise.resolve();

const workOut = asker("draft", (/** @type {Creation} */ answer) => {
  creation = answer.steps ? answer : null; // it is a refusal, once the seat has ended
  behind = false;
  app.redraw();
});

function catchUp() {
  const { steps, manifestation } = picks.get();
  if (app.view?.sheet?.is_newcomer) settled = workOut({ draft: "creation", steps, manifestation });
  else app.dialog = null;
}

/** @param {Partial<Picks>} change */
function pick(change) {
  picks.set({ ...picks.get(), ...change });
  behind = true;
  if (!app.notice?.ok) app.notice = null;
  catchUp();
  app.redraw();
}

/** @returns {number} */
function place() {
  return Math.min(picks.get().place, creation?.steps.length ?? 0);
}

/** @returns {CreationStep | undefined} nothing at the summary */
function currentStep() {
  return creation?.steps[place()];
}

/**
 * @param {CreationStep} step
 * @returns {Knob[]} as they were tapped
 */
function knobsOf(step) {
  const tapped = picks.get().steps.find(({ name }) => name === step.name)?.knobs;
  return step.knobs.map((knob) => ({ ...knob, value: Math.min(knob.most, tapped?.find(({ name }) => name === knob.name)?.value ?? knob.value) }));
}

/**
 * @param {CreationStep} step
 * @param {Knob} turned
 * @param {number} by
 */
function turn(step, turned, by) {
  const knobs = knobsOf(step).map(({ name, value }) => ({ name, value: name === turned.name ? value + by : value }));
  pick({ steps: [...picks.get().steps.filter(({ name }) => name !== step.name), { name: step.name, knobs }] });
}

/** @param {number} to */
function goTo(to) {
  picks.set({ ...picks.get(), place: to });
  if (!app.notice?.ok) app.notice = null;
  expectBounce();
  app.redraw();
}

async function goOn() {
  const from = place();
  if (behind && !(await waitToSend("Next", settled))) return;
  if (place() !== from) return;
  const whyNot = currentStep()?.why_not;
  if (whyNot) refuse(whyNot);
  else goTo(from + 1);
}

async function finish() {
  const label = `Make ${creation?.name}`;
  if (behind && !(await waitToSend(label, settled))) return;
  const offer = creation?.make;
  if (offer?.why_not) refuse(offer.why_not);
  else if (offer?.command && (await sendAndClose(label, offer.command))) picks.set(UNTOUCHED);
}

/** @returns {HTMLElement} */
function drawNaming() {
  const oninput = (/** @type {Event} */ event) => pick({ manifestation: valueOf(event) });
  const field = { value: picks.get().manifestation ?? "", placeholder: creation?.manifestation, autocomplete: "off", oninput };
  return make("label.row", {}, make("b", {}, "Its name"), make("input.grow", field));
}

/**
 * @param {CreationStep} step
 * @returns {Child[]}
 */
function drawStep(step) {
  const levelled = step.kind === "intensity" || step.kind === "build";
  const row = (/** @type {Knob} */ knob, /** @type {number} */ at) =>
    levelled
      ? stepper(knob, (by) => turn(step, knob, by), step.notes[at])
      : choice("row.choice.ticks", knobLabel(knob, step.notes[at]), knob.value > 0, () => turn(step, knob, knob.value ? -1 : 1));
  return [make("p.dim", {}, step.prompt), make("div.list.guide", {}, knobsOf(step).map(row), step.kind === "build" && drawNaming())];
}

/** @returns {Child[]} */
function draw() {
  const step = currentStep();
  if (step) return drawStep(step);
  if (!creation?.steps.length) return [make("p.empty", {}, creation ? `Ask the GM. ${creation.make?.why_not}` : "…")];
  return [creation.cautions.map((line) => make("p.card.warning", {}, line)), creation.summary.map((line) => make("p.card", {}, line))];
}

/** @returns {Child[]} */
function foot() {
  if (!creation?.steps.length) return [];
  const step = currentStep();
  const whyNot = behind ? null : step ? step.why_not : creation.make?.why_not;
  return [
    make("p.preview", { "aria-live": "polite" }, make("b", {}, step?.tally), make("span.warning", {}, whyNot && ` ${whyNot}`)),
    make(
      "div.row.steps",
      {},
      place() > 0 && button("", "Back", () => goTo(place() - 1)),
      step ? button("primary.grow", "Next", goOn, whyNot) : button("primary.grow", `Make ${creation.name}`, finish, whyNot),
    ),
  ];
}

export function openGuide() {
  behind = true;
  open({
    /** A new title starts the dialog afresh, so each step opens at its top. */
    get title() {
      return currentStep()?.name ?? "Your character";
    },
    tall: true,
    draw,
    foot,
    catchUp,
  });
}
