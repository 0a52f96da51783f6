// Any command, put together by tapping the words that could come next, with what it would do.

import { app, button, open, run } from "./app.js";
import { make, valueOf } from "./dom.js";
import { asker } from "./host.js";

const MOST_CHIPS = 24;

/**
 * @param {string} title
 * @param {string} start
 * @param {string} [help]
 * @param {string} [tail] what follows the words
 */
export function openComposer(title, start, help = "", tail = "") {
  // Between a start and a tail there is only a count to type.
  const head = tail ? start : "";
  let line = tail ? "" : start;
  let foreseen = /** @type {Completions | null} */ (null);
  const foresee = asker("preview", (/** @type {Completions} */ answer) => {
    foreseen = answer;
    app.redraw();
  });
  const catchUp = () => foresee({ command: head + line + tail });
  const write = (/** @type {string} */ text) => {
    line = text;
    app.refusal = "";
    catchUp();
    app.redraw();
  };
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    run(head + line + tail);
  };
  const chips = (/** @type {Completions} */ { stem, completions }) =>
    completions.slice(0, MOST_CHIPS).map((word) => button("chip", word, () => write(`${stem}${word} `)));
  const draw = () => [
    make("p.dim", {}, help),
    make(
      "form",
      { onsubmit: submit },
      make("input", {
        "aria-label": tail ? "How many" : "Command",
        placeholder: tail ? "How many; 1 unless you say" : null,
        inputmode: tail ? "numeric" : null,
        value: line,
        autocapitalize: "off",
        autocomplete: "off",
        spellcheck: false,
        oninput: (/** @type {Event} */ event) => write(valueOf(event)),
      }),
      make("div.chips", {}, foreseen && !tail && chips(foreseen)),
      make(`p.preview.${foreseen?.kind ?? ""}`, { "aria-live": "polite" }, foreseen?.preview),
      make("button.primary.wide", {}, "Do it"),
    ),
  ];
  open({ title, draw, catchUp });
}

/**
 * A button that runs an offer, or asks for the words that it lacks.
 * @param {Offer | null} offer
 * @param {string} [label]
 * @param {string} [classes]
 * @returns {Child}
 */
export function offerButton(offer, label = offer?.name ?? "", classes = "chip") {
  const command = offer?.command;
  if (!offer || !command) return null;
  const take = () => (offer.asks === "words" ? openComposer(label, command, "", offer.tail ?? "") : run(command));
  return button(classes, label, take, offer.why_not);
}
