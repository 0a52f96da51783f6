// Commands that need more than a tap, as blanks to fill in.

import { app, button, choice, open, previewLine } from "./app.js";
import { make, valueOf } from "./dom.js";
import { asker } from "./host.js";
import { remembered } from "./memory.js";
import { send, sendAndClose } from "./taps.js";

const FAR_OFF = 1000;

/** What has been typed or chosen, by errand and blank, until it is sent. */
const drafts = remembered("sessionStorage", "drafts", /** @type {Record<string, Record<string, string>>} */ ({}));
export const openErrandName = remembered("sessionStorage", "errand", "");

export let errands = /** @type {Errand[]} */ ([]);

export const fetchErrands = asker("draft", (/** @type {Errand[]} */ answer) => {
  errands = Array.isArray(answer) ? answer : [];
  app.redraw();
});

/**
 * @param {Blank} blank
 * @returns {string} without the bounds that are too far off to matter
 */
function rangeOf({ least, most }) {
  if (least <= -FAR_OFF) return "";
  return most < FAR_OFF ? `${least} to ${most}` : `${least} or more`;
}

/**
 * @param {Blank} blank
 * @param {string} answer
 * @param {(answer: string) => void} write
 * @returns {Child}
 */
function drawBlank(blank, answer, write) {
  if (blank.kind === "choice") {
    const option = (/** @type {Offer} */ { name, command }) =>
      choice("chip", name, command === answer, () => write(blank.optional && command === answer ? "" : (command ?? "")));
    return make("div", { role: "group", "aria-label": blank.name }, make("h2", {}, blank.name), make("div.chips", {}, blank.choices.map(option)));
  }
  const oninput = (/** @type {Event} */ event) => write(valueOf(event));
  const keys = blank.kind === "number" ? { inputmode: "numeric", placeholder: rangeOf(blank) } : { enterkeyhint: "send" };
  return make("label", {}, make("h2", {}, blank.name), make("input", { ...keys, value: answer, autocomplete: "off", oninput }));
}

/**
 * @param {Blank} blank
 * @param {string} answer
 * @returns {string | null}
 */
function faultIn(blank, answer) {
  if (!answer) return blank.optional ? null : `${blank.kind === "choice" ? "Choose" : "Fill in"}: ${blank.name}`;
  const fits = /^-?\d+$/.test(answer) && Number(answer) >= blank.least && Number(answer) <= blank.most;
  return blank.kind !== "number" || fits ? null : `${blank.name}: it takes a whole number${rangeOf(blank) && `, ${rangeOf(blank)}`}`;
}

/** @param {Errand} first */
export function openErrand(first) {
  let foreseen = /** @type {Preview | null} */ (null);
  const errand = () => errands.find((other) => other.name === first.name) ?? first;
  const answerTo = (/** @type {Blank} */ blank) => {
    const answer = drafts.get()[first.name]?.[blank.name] ?? "";
    return blank.kind !== "choice" || blank.choices.some((one) => one.command === answer) ? answer : "";
  };
  /** @type {(place: number) => boolean} */
  const isAsked = (place) => {
    const { blanks } = errand();
    return !blanks[place].follows || (isAsked(place - 1) && answerTo(blanks[place - 1]).trim() !== "");
  };
  const asked = () => errand().blanks.filter((_, place) => isAsked(place));
  const fault = () => asked().map((blank) => faultIn(blank, answerTo(blank).trim())).find(Boolean);
  const wordsOf = (/** @type {Blank} */ blank) => answerTo(blank).trim() && `${blank.before ?? ""}${answerTo(blank).trim()}${blank.after ?? ""}`;
  const command = () => errand().stem + asked().map(wordsOf).join("");

  const foresee = asker("preview", (/** @type {Preview} */ answer) => {
    foreseen = answer;
    app.redraw();
  });
  const catchUp = () => fault() || foresee({ command: command() });
  const write = (/** @type {Blank} */ blank, /** @type {string} */ answer) => {
    drafts.set({ ...drafts.get(), [first.name]: { ...drafts.get()[first.name], [blank.name]: answer } });
    foreseen = null;
    catchUp();
    app.redraw();
  };
  const obstacle = () => fault() ?? (foreseen?.kind === "refused" ? foreseen.preview : null);
  const submit = async () => {
    if (!fault() && (await sendAndClose(first.name, command()))) drafts.set({ ...drafts.get(), [first.name]: {} });
  };
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    submit();
  };
  open({
    title: first.name,
    draw: () => [
      make("p.dim", {}, first.about),
      make("form", { onsubmit }, asked().map((blank) => drawBlank(blank, answerTo(blank), (answer) => write(blank, answer)))),
    ],
    foot: () => [previewLine(fault() || foreseen?.kind === "incomplete" ? null : foreseen), button("primary.wide", first.name, submit, obstacle())],
    catchUp,
  });
  openErrandName.set(first.name);
}

/**
 * @param {Offer} offer which lacks only a count
 * @param {string} name
 * @returns {Errand}
 */
function countErrand({ command, tail }, name) {
  const blank = { kind: /** @type {const} */ ("number"), choices: [], least: 1, most: Infinity, optional: false, follows: false };
  return { name, about: null, stem: command, blanks: [{ ...blank, name: "How many", before: null, after: tail }] };
}

/**
 * A button that takes an offer. There is none for one that only a keyboard could finish.
 * @param {Offer | null} offer
 * @param {string} [label]
 * @param {string} [classes]
 * @param {string} [what] it is, for saying what became of it
 * @returns {Child}
 */
export function offerButton(offer, label = offer?.name ?? "", classes = "chip", what = label) {
  const command = offer?.command;
  if (!offer || !command || (offer.asks === "words" && !offer.tail)) return null;
  return button(classes, label, () => (offer.tail ? openErrand(countErrand(offer, what)) : send(what, command)), offer.why_not);
}

/**
 * @param {string} name
 * @param {string} [classes]
 * @returns {Child} nothing, unless that errand is open to this seat
 */
export function errandButton(name, classes = "wide") {
  const errand = errands.find((other) => other.name === name);
  return errand && button(classes, name, () => openErrand(errand));
}
