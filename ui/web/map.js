// The Map tab. A tap on a space only shows the way there; nobody moves without the button.

import { app, button } from "./app.js";
import { board, zoomButtons } from "./board.js";
import { make } from "./dom.js";
import { drawSwitcher, hero, heroSheet } from "./hero.js";
import { asker } from "./host.js";
import { notableTerrain, openKey } from "./map-key.js";
import { openPicker } from "./picker.js";
import { entryAt, NOWHERE, spaceName, terrainAt } from "./spaces.js";
import { send } from "./taps.js";

let goal = NOWHERE;
let stride = /** @type {Stride | null} */ (null);
/** A goal lasts only while this stays the same. */
let occasion = "";
let asked = { view: /** @type {SeatView | null} */ (null), goal, occasion };

const workOut = asker("draft", (/** @type {Stride} */ answer) => {
  stride = answer;
  app.redraw();
});

/**
 * @param {SeatView} view
 * @param {Entry | undefined} who
 */
function catchUp(view, who) {
  const now = JSON.stringify([view.map?.name, view.acting, who?.name, who?.space]);
  if (now !== occasion) [occasion, goal, stride] = [now, NOWHERE, null];
  if (asked.view === view && asked.goal === goal && asked.occasion === occasion) return;
  asked = { view, goal, occasion };
  if (who?.space) workOut({ draft: "stride", who: who.name, goal });
}

/** @param {number} space */
function choose(space) {
  goal = space === hero()?.space ? NOWHERE : space;
  if (!app.notice?.ok) app.notice = null;
  app.redraw();
}

/**
 * @param {SeatView} view
 * @param {MapView} map
 * @returns {Child[]} who and what is at the goal
 */
function describeGoal(view, map) {
  const who = entryAt(view.entries, goal);
  const terrain = notableTerrain(map).find((one) => one === terrainAt(map, goal));
  const names = [who?.name, terrain?.name].filter(Boolean).join(", on ");
  const about = who ? [who.health_word, who.status].filter(Boolean).join(" · ") : terrain?.text;
  if (!names && stride?.goal === goal && stride.go?.name?.endsWith(` ${spaceName(goal)}`)) return [];
  return [make("b", {}, spaceName(goal), names && ` ${names}`), about && make("span.dim", {}, ` ${about}`)];
}

/**
 * @param {SeatView} view
 * @param {MapView} map
 * @returns {Child[]}
 */
function drawGoal(view, map) {
  const plan = stride?.goal === goal ? stride : null;
  const command = !plan?.go?.why_not && plan?.go?.command;
  const label = plan?.go?.name ?? "";
  const go = async () => command && (await send(label, command)) && choose(NOWHERE);
  const way = make(`p.${plan && !plan.plain ? "warning" : ""}`, {}, plan ? plan.plot?.text : hero()?.space ? "…" : null);
  return [
    make("div.grow.way", { "aria-live": "polite" }, way, make("p", {}, describeGoal(view, map))),
    make("div", {}, command && button(plan?.plain ? "primary.go" : "go", label, go)),
    make("button.round.quiet", { type: "button", "aria-label": "Forget that space", onclick: () => choose(NOWHERE) }, "✕"),
  ];
}

/** @returns {Child} those that can be aimed now, so that a turn needs no other tab */
function drawAbilities() {
  const aimed = heroSheet()?.items.filter(({ number, use }) => number > 0 && use?.asks === "target" && !use.why_not) ?? [];
  return make("div.chips.strip.grow", {}, aimed.map((ability) => button("chip", ability.name, () => openPicker(ability))));
}

/**
 * @param {SeatView} view
 * @param {Entry | undefined} who
 * @returns {Child[]}
 */
function describeHero(view, who) {
  if (!who?.space) return [make("small", {}, "You aren't on this map")];
  const counted = view.acting === who.name && who.steps !== null;
  const steps = counted ? `${who.steps} ${who.steps === 1 ? "step" : "steps"} left` : `On ${spaceName(who.space)}`;
  return [make("b", {}, steps), make("small", {}, view.round === 0 || counted ? "Tap a space" : view.map?.name)];
}

/**
 * @param {SeatView} view
 * @returns {Child[]}
 */
export function drawMap(view) {
  const { map } = view;
  const who = hero();
  if (!map) return [];
  catchUp(view, who);
  const acting = view.entries.find(({ name }) => name === view.acting);
  const focus = (acting?.commanded ? [who, acting] : [acting, who]).map((one) => one?.space ?? NOWHERE);
  const plot = stride?.plot && { ...stride.plot, path: stride.goal === goal ? stride.plot.path : [] };
  return [
    make(
      "div.mapped",
      {},
      make("div", {}, drawSwitcher()),
      make("div.row.tools", {}, make("span.grow", {}, describeHero(view, who)), button("chip", "Key", openKey), zoomButtons()),
      make("div.row.plan", { "data-key": Boolean(goal) }, goal ? drawGoal(view, map) : drawAbilities()),
      board({ view, map, plot, focus, start: who?.space, cursor: goal, onTap: choose }),
    ),
  ];
}
