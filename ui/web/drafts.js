// The dialogs for building an avatar, spending its points, and planning a collaboration.

import { app, button, choice, open, stepper } from "./app.js";
import { make } from "./dom.js";
import { errandButton } from "./errands.js";
import { asker } from "./host.js";
import { send, sendAndClose, waitToSend } from "./taps.js";

/**
 * @param {Offer | null} step
 * @param {string} trait
 * @param {string} label
 * @returns {Child}
 */
function purchase(step, trait, label) {
  const command = step?.command;
  return command && button("grow.purchase", [label, make("small", {}, step.price)], () => send(`Buy a step of ${trait}`, command), step.why_not);
}

export function openSpending() {
  const draw = () => {
    const traits = app.view?.sheet?.items.filter((item) => item.kind === "trait") ?? [];
    return [
      traits.map((trait) => [
        make("h2", {}, trait.name),
        make(
          "div.row",
          { role: "group", "aria-label": trait.name },
          purchase(trait.buy_intensity, trait.name, `Max intensity ${trait.max_intensity}`),
          purchase(trait.buy_endurance, trait.name, `Endurance ${trait.endurance}`),
        ),
      ]),
      errandButton("Learn a new skill"),
    ];
  };
  open({ title: "Spend points", draw, foot: () => [make("p.preview", {}, make("b", {}, app.view?.sheet?.points), " to spend")] });
}

export function openBuilder() {
  let build = /** @type {Build | null} */ (null);
  /** The levels as they were tapped, which an answer on its way must not undo. */
  let knobs = /** @type {Knob[] | undefined} */ (undefined);
  let settled = Promise.resolve();
  const workOut = asker("draft", (/** @type {Build} */ answer) => {
    build = answer;
    knobs = answer.knobs;
    app.redraw();
  });
  const catchUp = () => (settled = workOut({ draft: "build", knobs }));
  const turn = (/** @type {Knob} */ knob, /** @type {number} */ by) => {
    knobs = knobs?.map((other) => (other.name === knob.name ? { ...other, value: other.value + by } : other));
    catchUp();
    app.redraw();
  };
  const spawn = async () => {
    if (!(await waitToSend("Spawn", settled))) return;
    const command = build?.spawn?.why_not ? null : build?.spawn?.command;
    if (command && (await send("Spawn", command))) openSpending();
  };
  const tag = (/** @type {TraitSum} */ sum) => make("span.tag", {}, `${sum.name} ${sum.intensity?.total ?? 0}/${sum.endurance?.total ?? 0}`);
  const draw = () => [
    knobs?.map((knob) => stepper(knob, (by) => turn(knob, by))),
    make("h2", {}, "Max intensity and Endurance"),
    make("div.chips", {}, build?.sums.map(tag)),
  ];
  const foot = () => {
    const whyNot = build?.knobs === knobs ? build?.spawn?.why_not : null;
    const picks = knobs?.filter((knob) => knob.value > 0).map((knob) => `${knob.name} ${knob.value}`).join(", ");
    return [
      make("p.preview", {}, whyNot ?? (build && `${build.levels} of ${build.most_levels} levels`)),
      button("primary.wide", picks ? `Spawn as ${picks}` : "Spawn with no profession", spawn, whyNot),
    ];
  };
  open({ title: "Build an avatar", draw, foot, catchUp });
}

export function openPlanner() {
  let collab = /** @type {CollabDraft | null} */ (null);
  let name = /** @type {string | undefined} */ (undefined);
  let unticked = /** @type {string[]} */ ([]);
  const workOut = asker("draft", (/** @type {CollabDraft} */ answer) => {
    collab = answer;
    name = answer.name;
    app.redraw();
  });
  const catchUp = () => workOut({ draft: "collab", name, unticked });
  const plan = (/** @type {string | undefined} */ ability, /** @type {string[]} */ without) => {
    [name, unticked] = [ability, without];
    catchUp();
    app.redraw();
  };
  const member = (/** @type {Prospect} */ one) => {
    const about = one.obstacle ?? `rank ${one.rank} · ${one.adds < 0 ? "costs" : "adds"} ${Math.abs(one.adds)}`;
    const label = [make("span.grow", {}, make("b", {}, one.name), make("small", {}, about)), one.offered && make("span.good", {}, "offered")];
    return choice("row.choice.ticks", label, one.ticked, () => plan(name, one.ticked ? [...unticked, one.name] : unticked.filter((other) => other !== one.name)));
  };
  const draw = () => {
    if (!collab?.name) return [make("p.empty", {}, collab ? "You have no ability to collaborate on." : "…")];
    return [
      make("div.chips", {}, collab.abilities.map((ability) => choice("chip", ability, ability === name, () => plan(ability, [])))),
      make("p.dim", {}, "Tick who might take part, to see what you would reach. Each offers, and the GM sets it off."),
      make("div.list", {}, collab.prospects.map(member)),
      collab.apart && make("p.dim", {}, `Apart: ${collab.apart}`),
      collab.boost && make("p.dim", {}, `Paying more: ${collab.boost}`),
    ];
  };
  const foot = () => {
    const command = collab?.name === name && collab?.commit?.command;
    if (!collab || !command) return [];
    const sum = collab.ticked;
    const obstacle = collab.prospects.find((one) => one.name === app.view?.own)?.obstacle;
    return [
      make("p.preview", {}, collab.failure ?? (sum && `Rank ${sum.rank} together: ${sum.gross} less a loss of ${sum.loss} is ${sum.output}`)),
      button("primary.wide", `Offer ${name}`, () => sendAndClose(`Offer ${name}`, command), obstacle),
    ];
  };
  open({ title: "Collaborate", draw, foot, catchUp });
}
