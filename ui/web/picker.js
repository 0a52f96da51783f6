// One use of an ability: on whom, shaped how, and with whose dice.

import { app, button, choice, open, refuse, stepper } from "./app.js";
import { board } from "./board.js";
import { make } from "./dom.js";
import { EffortCost, landmarks } from "./effort.js";
import { offerButton } from "./errands.js";
import { hero } from "./hero.js";
import { asker } from "./host.js";
import { RealDice } from "./real-dice.js";
import { entryAt, NOWHERE } from "./spaces.js";
import { sendAndClose, waitToSend } from "./taps.js";
import { teamColours, token } from "./teams.js";

/**
 * @param {string} name
 * @returns {Entry | undefined}
 */
function entryOf(name) {
  return app.view?.entries.find((entry) => entry.name === name);
}

/**
 * @param {string} name
 * @returns {boolean}
 */
function isStanding(name) {
  return (entryOf(name)?.wounds ?? "down") !== "down";
}

/** The choices are kept here, so that they show at once; the host says what they come to. */
class Picker {
  /**
   * @param {SheetRow} ability
   * @param {string} who uses it
   * @param {boolean} realDice whether it is opened for them
   */
  constructor(ability, who, realDice) {
    this.ability = ability;
    this.who = who;
    this.realDice = realDice;
    /** Where its area has been aimed. Until then, the host finds the best space. */
    this.spot = NOWHERE;
    this.shape = /** @type {(Shape & Preview) | null} */ (null);
    this.odds = /** @type {Map<string, string>} */ (new Map());
    this.costs = /** @type {Map<string, EffortCost>} */ (new Map());
    /** Undefined until the host has suggested some. */
    this.targets = /** @type {string[] | undefined} */ (undefined);
    /** Those of them who were standing when they were chosen. */
    this.standing = /** @type {string[]} */ ([]);
    this.several = false;
    this.nobody = false;
    this.shaping = Boolean(ability.use?.why_not || ability.caution || ability.use?.asks !== "target");
    this.dice = new RealDice(() => this.change(), realDice);
    this.changes = 0; // that the host has yet to work out
    this.settled = Promise.resolve();
    this.weigh = asker("weigh", (/** @type {[string, string][]} */ answer) => {
      if (this.changes > 0) return; // they are those of an earlier shape
      this.odds = new Map(Array.isArray(answer) ? answer : []);
      app.redraw();
    });
    this.workOut = asker("draft", (/** @type {Shape & Preview} */ answer) => this.hear(answer));
  }

  /** @returns {object} */
  choices() {
    const { name, source } = this.ability;
    const { who, spot, shape, targets } = this;
    return { draft: "shape", who, name, source, rank: shape?.rank, knobs: shape?.knobs, targets, aim: spot, dice: this.dice.given };
  }

  /** @param {Shape & Preview} shape */
  hear(shape) {
    this.shape = shape;
    if (!this.targets || shape.aims) {
      this.several = shape.whole_side;
      this.aim(shape.targets ?? []);
    }
    if (this.changes <= 1) this.dice.hear(shape);
    this.weigh(this.choices());
    for (const { name, value } of shape.knobs.filter((knob) => knob.kind === "intensity")) {
      if (!this.costs.has(name)) this.costs.set(name, new EffortCost(name));
      this.costs.get(name)?.weigh(value);
    }
  }

  /** @param {string[]} targets */
  aim(targets) {
    this.targets = targets;
    this.standing = targets.filter(isStanding);
  }

  /** @param {() => object} [turn] is asked once the earlier changes have been worked out */
  change(turn) {
    this.changes++;
    this.settled = this.settled.then(async () => {
      await this.workOut({ ...this.choices(), ...turn?.() });
      this.changes--;
      app.redraw();
    });
    app.redraw();
  }

  catchUp() {
    const gone = this.targets?.filter((name) => !entryOf(name) || (this.standing.includes(name) && !isStanding(name))) ?? [];
    if (gone.length > 0 && !this.shape?.aims) {
      this.aim(this.targets?.filter((name) => !gone.includes(name)) ?? []);
      refuse(`${gone.join(" and ")} ${gone.length > 1 ? "have" : "has"} fallen or gone, and ${gone.length > 1 ? "are" : "is"} no longer chosen.`);
    }
    this.change();
  }

  /** @param {string | null} name */
  choose(name) {
    const others = this.several && name ? (this.targets ?? []).filter((other) => other !== name) : [];
    const unticked = this.several && name && this.targets?.includes(name);
    this.nobody = !name;
    this.aim(!name || unticked ? others : [...others, name]);
    app.notice = null;
    this.change();
  }

  /** @param {number} space */
  tapMap(space) {
    const name = entryAt(app.view?.entries ?? [], space)?.name;
    if (this.shape?.steers) {
      this.spot = space;
      this.change();
    } else if (name && !this.shape?.aims && this.shape?.candidates.some((one) => one.name === name)) {
      this.choose(name);
    }
  }

  /** @returns {string | null} */
  obstacle() {
    const shape = this.shape;
    if (shape?.candidates.length && !shape.aims && !this.targets?.length && !this.nobody) return "Choose whom it reaches";
    if (!shape || this.changes > 0) return null;
    return shape.use?.why_not ?? (shape.kind === "refused" ? shape.preview : null);
  }

  /** @returns {string} whom it reaches, and what it does on the map */
  outcome() {
    return JSON.stringify([this.targets, this.shape?.plot, this.shape?.aim]);
  }

  async settle() {
    while (this.changes > 0) await this.settled;
  }

  async use() {
    const meant = this.outcome();
    const from = app.dialog;
    if (!this.dice.takeTyped() || !(await waitToSend(`Use ${this.ability.name}`, this.settle()))) return;
    const offer = this.shape?.use;
    if (app.dialog !== from || !offer?.command || this.obstacle()) return;
    if (meant === this.outcome()) sendAndClose(offer.name, offer.command, this.standing);
    else if (app.view?.map) refuse("Not done yet. Check the map, and tap again.");
  }

  /** @returns {string | undefined} the odds on foes, which are all alike to one who can't see their sheets */
  commonOdds() {
    return this.odds.get(this.shape?.candidates.find((one) => one.intended && !entryOf(one.name)?.health)?.name ?? "");
  }

  /**
   * @param {TargetChoice} candidate
   * @param {(who: Entry) => string} colourOf
   * @returns {HTMLElement}
   */
  drawTarget({ name, obstacle }, colourOf) {
    const who = entryOf(name);
    const about = [obstacle, this.odds.get(name) !== this.commonOdds() && this.odds.get(name), who?.status];
    const label = [
      token(who, colourOf),
      make("span.grow", {}, make("b", {}, name), make("small", {}, about.filter(Boolean).join(" · "))),
      make(`span.${who?.wounds}`, {}, who?.health ? `${who.health.value}/${who.health.max}` : who?.health_word),
    ];
    if (this.shape?.aims) return make("div.row.caught", {}, label);
    return choice(`row.choice.${this.several ? "ticks" : ""}.${obstacle ? "beyond" : ""}`, label, Boolean(this.targets?.includes(name)), () => this.choose(name));
  }

  /**
   * @param {Shape} shape
   * @returns {Child[]}
   */
  drawTargets({ candidates, several, whole_side, aims, targets }) {
    const colourOf = teamColours(app.view?.entries ?? []);
    const row = (/** @type {TargetChoice} */ one) => this.drawTarget(one, colourOf);
    if (aims) return [make("div.list", {}, candidates.filter((one) => targets.includes(one.name)).map(row))];
    const intended = candidates.filter((one) => one.intended).sort((one, other) => Number(Boolean(one.obstacle)) - Number(Boolean(other.obstacle)));
    const others = candidates.filter((one) => !one.intended);
    const toggleSeveral = () => {
      this.several = !this.several;
      if (!this.several && this.targets && this.targets.length > 1) this.choose(this.targets[0]);
      app.redraw();
    };
    const nobody = make("span.grow", {}, make("b", {}, "Nobody"), make("small", {}, "Use it, and pay, without reaching anyone"));
    return [
      intended.length === 0 && make("p.empty", {}, `Nobody that it is meant for is ${others.some((one) => one.obstacle) && whole_side ? "in range" : "standing in sight"}.`),
      several && make("div.row.mode", {}, make("h2.grow", {}, this.several ? "Tick all that it reaches" : "Tap one"), choice("chip", "Several", this.several, toggleSeveral)),
      make("div.list", {}, intended.map(row)),
      make(
        "details",
        {},
        make("summary", {}, "Someone else, or nobody"),
        make(
          "div.list",
          {},
          others.map(row),
          !(whole_side && intended.length > 0) && choice("row.choice", nobody, this.nobody, () => this.choose(null)),
        ),
      ),
    ];
  }

  /**
   * @param {Knob} knob
   * @param {number} place
   * @returns {Child[]}
   */
  drawKnob(knob, place) {
    const turn = (/** @type {() => number} */ steps) => {
      this.odds = new Map();
      this.change(() => ({ turn: place, by: steps() }));
    };
    const jump = (/** @type {number} */ mark) => turn(() => mark - (this.shape?.knobs[place]?.value ?? mark));
    const cost = this.costs.get(knob.name);
    return [stepper(knob, (by) => turn(() => by)), cost && [landmarks(knob, jump), make("small.cost", {}, cost.foreseen?.preview)]];
  }

  /** @returns {{board: HTMLElement, large: boolean} | null} */
  drawMap() {
    const { shape, targets = [] } = this;
    const { view } = app;
    const start = entryOf(this.who)?.space;
    if (!view?.map || !start || !shape?.candidates.length || this.realDice) return null;
    const cursor = shape.steers ? this.spot || shape.aim : NOWHERE;
    const focus = [cursor, ...targets.map((name) => entryOf(name)?.space ?? NOWHERE), start, ...(shape.plot?.lanes ?? [])];
    const faded = shape.candidates.filter((one) => one.obstacle).map((one) => one.name);
    const scene = { view, map: view.map, plot: shape.plot, start, cursor, focus, chosen: targets, faded };
    return { board: board({ ...scene, onTap: (space) => this.tapMap(space) }, shape.steers || !this.several), large: shape.steers };
  }

  /** @returns {Child[]} */
  draw() {
    const shape = this.shape;
    if (!shape?.use) return [make("p.empty", {}, shape ? "It is no longer on your sheet." : "…")];
    const knobs = shape.knobs.map((knob, place) => this.drawKnob(knob, place));
    const dice = shape.takes_dice && !shape.falls_short ? this.dice.draw() : this.realDice && make("p.dim", {}, "It has no dice for you to roll.");
    return [
      make("small.accent", {}, shape.steers && !this.realDice && "Tap the map to aim it"),
      make("p.effect", {}, shape.text, make("small", {}, this.commonOdds())),
      make("div", {}, this.realDice && dice),
      make("div", {}, this.shaping && knobs),
      make("div", {}, shape.candidates.length > 0 && this.drawTargets(shape)),
      make("div", {}, !this.shaping && knobs.length > 0 && make("details", {}, make("summary", {}, "Make it stronger or cheaper"), knobs)),
      make("div", {}, !this.realDice && dice),
      offerButton(shape.offer, "Offer it to a collaboration instead", "wide.quiet", `Offer ${shape.name}`),
    ];
  }

  /** @returns {Child[]} */
  foot() {
    const shape = this.shape;
    if (!shape?.use) return [];
    const obstacle = this.obstacle();
    const current = String(shape.targets) === String(this.targets) && (this.targets?.length || !obstacle);
    const caution = shape.falls_short ? null : shape.caution;
    const label = [current ? `${shape.use.name}${caution ? " anyway" : ""}` : `Use ${shape.name}…`, shape.use.price && make("small", {}, shape.use.price)];
    const futile = caution || shape.falls_short || (shape.aims && shape.targets.length === 0);
    const look = futile ? "wide" : "primary.wide"; // a sure miss shouldn't invite the tap
    const ground = current && !obstacle && shape.plot?.text;
    return [
      make(`p.preview.ground.${shape.plot?.hazardous || shape.falls_short ? "warning" : ""}`, { "aria-live": "polite" }, ground),
      make("p.preview.refused", { "aria-live": "polite" }, obstacle ?? caution),
      button(look, label, () => this.use(), obstacle),
    ];
  }
}

/**
 * @param {SheetRow} ability
 * @param {{who?: string, realDice?: boolean}} [options]
 */
export function openPicker(ability, { who = hero()?.name ?? "", realDice = false } = {}) {
  const picker = new Picker(ability, who, realDice);
  open({
    title: who === app.view?.own ? ability.name : `${who}'s ${ability.name}`,
    command: ability.use?.command,
    ofHero: who === hero()?.name,
    map: () => picker.drawMap(),
    draw: () => picker.draw(),
    foot: () => picker.foot(),
    catchUp: () => picker.catchUp(),
  });
}
