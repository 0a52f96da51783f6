// One use of an ability: on whom, shaped how, and with whose dice.

import { app, button, open, run, stepper } from "./app.js";
import { offerButton } from "./composer.js";
import { make, valueOf } from "./dom.js";
import { asker } from "./host.js";

/** @param {Item} ability */
export function openPicker(ability) {
  let shape = /** @type {Shape | null} */ (null);
  let odds = /** @type {Map<string, string>} */ (new Map());
  let faces = "";
  let settled = Promise.resolve();

  const choices = () => ({
    draft: "shape",
    name: ability.name,
    source: ability.source,
    rank: shape?.rank,
    knobs: shape?.knobs,
    targets: shape?.targets,
  });
  const weigh = asker("weigh", (/** @type {[string, string][]} */ answer) => {
    odds = new Map(answer);
    app.redraw();
  });
  const workOut = asker("draft", (/** @type {Shape} */ answer) => {
    shape = answer;
    weigh(choices());
    app.redraw();
  });
  // In turn, so that a quick tap on Use never takes the target from before the last tap.
  const change = (/** @type {() => object} */ more) => {
    settled = settled.then(() => workOut({ ...choices(), ...more() }));
  };

  const aimedAt = (/** @type {string} */ name) => {
    const others = shape?.several ? shape.targets.filter((other) => other !== name) : [];
    return { targets: shape?.targets.includes(name) ? others : [...others, name] };
  };
  const target = (/** @type {Shape} */ { targets }, /** @type {Shape["candidates"][0]} */ { name, intended }) => {
    const who = app.view?.entries.find((entry) => entry.name === name);
    const health = who?.health ? `${who.health.value}/${who.health.max}` : who?.health_word;
    return make(
      `button.row.choice.${intended ? "" : "aside"}`,
      { type: "button", "aria-pressed": targets.includes(name), onclick: () => change(() => aimedAt(name)) },
      make("span.grow", {}, make("b", {}, name), make("small", {}, [odds.get(name), who?.status].filter(Boolean).join(" · "))),
      make(`span.${who?.wounds}`, {}, health),
    );
  };
  const use = async () => {
    await settled;
    const command = shape?.use?.command;
    if (command) run(faces.trim() ? `${command} rolled ${faces}` : command);
  };

  const draw = () => {
    const now = shape;
    if (!now?.use) return [make("p.empty", {}, now ? "It is no longer on your sheet." : "…")];
    const aimless = now.whole_side && now.targets.length === 0 && now.candidates.some((one) => one.intended);
    return [
      make("p.dim", {}, now.text),
      make("div.list", {}, now.candidates.filter((one) => one.intended).map((one) => target(now, one))),
      now.candidates.some((one) => !one.intended) &&
        make(
          "details",
          {},
          make("summary", {}, "Someone else"),
          make("div.list", {}, now.candidates.filter((one) => !one.intended).map((one) => target(now, one))),
        ),
      make(
        "details",
        {},
        make("summary", {}, "Shape it, or use real dice"),
        now.knobs.map((knob, turn) => stepper(knob, (by) => change(() => ({ turn, by })))),
        make("input", {
          "aria-label": "Real dice",
          placeholder: "Real dice, such as 15, 4",
          value: faces,
          oninput: (/** @type {Event} */ event) => (faces = valueOf(event)),
        }),
        offerButton(now.offer, "Offer it to a collaboration", "wide"),
      ),
      make(
        "div.sticky",
        {},
        make(`p.preview.${now.kind}`, { "aria-live": "polite" }, now.preview),
        button("primary.wide", `Use ${now.name}`, use, aimless ? "Tap whom it reaches" : null),
      ),
    ];
  };
  open({ title: ability.name, draw, catchUp: () => change(() => ({})) });
}
