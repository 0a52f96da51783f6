// The dialogs for building an avatar, spending its points, and planning a collaboration.

import { app, button, open, runQuietly, stepper } from "./app.js";
import { offerButton } from "./composer.js";
import { make } from "./dom.js";
import { asker } from "./host.js";

/**
 * @param {Offer | null} step
 * @param {string} label
 * @returns {Child}
 */
function purchase(step, label) {
  const command = step?.command;
  return command && button("grow", [label, make("small", {}, step.price)], () => runQuietly(command), step.why_not);
}

export function openSpending() {
  const draw = () => {
    const sheet = app.view?.sheet;
    if (!sheet) return [];
    const traits = sheet.items.filter((item) => item.kind === "trait");
    return [
      make("p", {}, make("b", {}, sheet.points), " to spend"),
      traits.map((trait) => [
        make("h2", {}, trait.name),
        make(
          "div.row",
          { role: "group", "aria-label": trait.name },
          purchase(trait.buy_intensity, `Max intensity ${trait.max_intensity}`),
          purchase(trait.buy_endurance, `Endurance ${trait.endurance}`),
        ),
      ]),
      offerButton(sheet.learn, "Learn a new skill", "wide"),
    ];
  };
  open({ title: "Spend points", draw });
}

export function openBuilder() {
  let build = /** @type {Build | null} */ (null);
  const workOut = asker("draft", (/** @type {Build} */ answer) => {
    build = answer;
    app.redraw();
  });
  const catchUp = () => workOut({ draft: "build", knobs: build?.knobs });
  const turn = (/** @type {Knob} */ knob, /** @type {number} */ by) => {
    knob.value += by;
    catchUp();
  };
  const spawn = async () => {
    if (build?.spawn.command && (await runQuietly(build.spawn.command))) openSpending();
  };
  const draw = () =>
    build
      ? [
          build.knobs.map((knob) => stepper(knob, (by) => turn(knob, by))),
          make("h2", {}, "Max intensity and Endurance"),
          make(
            "div.chips",
            {},
            build.sums.map((sum) => make("span.tag", {}, `${sum.name} ${sum.intensity?.total ?? 0}/${sum.endurance?.total ?? 0}`)),
          ),
          make(
            "div.sticky",
            {},
            make("p.preview", {}, build.spawn.why_not ?? `${build.levels} of ${build.most_levels} levels`),
            button("primary.wide", "Spawn", spawn, build.spawn.why_not),
          ),
        ]
      : [];
  open({ title: "Build an avatar", draw, catchUp });
}

export function openPlanner() {
  let muster = /** @type {Muster | null} */ (null);
  const workOut = asker("draft", (/** @type {Muster} */ answer) => {
    muster = answer;
    app.redraw();
  });
  const plan = (name = muster?.name, unticked = muster?.unticked) => workOut({ draft: "muster", name, unticked });
  const member = (/** @type {Muster} */ now, /** @type {Muster["prospects"][0]} */ one) => {
    const unticked = one.ticked ? [...now.unticked, one.name] : now.unticked.filter((name) => name !== one.name);
    const about = one.obstacle ?? `rank ${one.rank} · ${one.adds < 0 ? "costs" : "adds"} ${Math.abs(one.adds)}`;
    return make(
      "button.row.choice",
      { type: "button", "aria-pressed": one.ticked, onclick: () => plan(now.name, unticked) },
      make("span.grow", {}, make("b", {}, one.name), make("small", {}, about)),
      one.offered && make("span.good", {}, "offered"),
    );
  };
  const draw = () => {
    const now = muster;
    if (!now?.name) return [make("p.empty", {}, now ? "Nobody has an ability to collaborate on." : "…")];
    const sum = now.ticked;
    return [
      make(
        "div.chips",
        {},
        now.abilities.map((name) =>
          make("button.chip", { type: "button", "aria-pressed": name === now.name, onclick: () => plan(name, []) }, name),
        ),
      ),
      make("div.list", {}, now.prospects.map((one) => member(now, one))),
      make("p.preview", {}, now.failure ?? (sum && `${sum.gross} − ${sum.loss} = ${sum.output}: rank ${sum.rank}`)),
      offerButton(now.commit, "Offer to join", "primary.wide"),
    ];
  };
  open({ title: "Collaborate", draw, catchUp: () => plan() });
}
