// One use of an ability: on whom, shaped how, and with whose dice.

import { app, button, choice, open, refuse, stepper } from "./app.js";
import { make } from "./dom.js";
import { EffortCost, landmarks } from "./effort.js";
import { offerButton } from "./errands.js";
import { asker } from "./host.js";
import { RealDice } from "./real-dice.js";
import { sendAndClose, waitToSend } from "./taps.js";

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
  /** @param {SheetRow} ability */
  constructor(ability) {
    this.ability = ability;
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
    this.dice = new RealDice(() => this.change());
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
    return { draft: "shape", name, source, rank: this.shape?.rank, knobs: this.shape?.knobs, targets: this.targets, dice: this.dice.given };
  }

  /** @param {Shape & Preview} shape */
  hear(shape) {
    this.shape = shape;
    if (!this.targets) {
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
    if (gone.length > 0) {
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

  /** @returns {string | null} */
  obstacle() {
    const shape = this.shape;
    if (shape?.candidates.length && !this.targets?.length && !this.nobody) return "Choose whom it reaches";
    return shape?.kind === "refused" && this.changes === 0 ? shape.preview : null;
  }

  async settle() {
    while (this.changes > 0) await this.settled;
  }

  async use() {
    const meant = String(this.targets);
    const from = app.dialog;
    if (!this.dice.takeTyped() || !(await waitToSend(`Use ${this.ability.name}`, this.settle()))) return;
    const offer = this.shape?.use;
    if (app.dialog === from && offer?.command && meant === String(this.targets) && !this.obstacle()) {
      sendAndClose(offer.name, offer.command, this.standing);
    }
  }

  /** @returns {string | undefined} the odds on foes, which are all alike to one who can't see their sheets */
  commonOdds() {
    return this.odds.get(this.shape?.candidates.find((one) => one.intended && !entryOf(one.name)?.health)?.name ?? "");
  }

  /**
   * @param {TargetChoice} candidate
   * @returns {HTMLElement}
   */
  drawTarget({ name }) {
    const who = entryOf(name);
    const label = [
      make("span.grow", {}, make("b", {}, name), make("small", {}, [this.odds.get(name) !== this.commonOdds() && this.odds.get(name), who?.status].filter(Boolean).join(" · "))),
      make(`span.${who?.wounds}`, {}, who?.health ? `${who.health.value}/${who.health.max}` : who?.health_word),
    ];
    return choice(`row.choice.${this.several ? "ticks" : ""}`, label, Boolean(this.targets?.includes(name)), () => this.choose(name));
  }

  /**
   * @param {Shape} shape
   * @returns {Child[]}
   */
  drawTargets({ candidates, several, whole_side }) {
    const intended = candidates.filter((one) => one.intended);
    const others = candidates.filter((one) => !one.intended);
    const toggleSeveral = () => {
      this.several = !this.several;
      if (!this.several && this.targets && this.targets.length > 1) this.choose(this.targets[0]);
      app.redraw();
    };
    const nobody = make("span.grow", {}, make("b", {}, "Nobody"), make("small", {}, "Use it, and pay, without reaching anyone"));
    return [
      intended.length === 0 && make("p.empty", {}, "Nobody that it is meant for is standing in sight."),
      several && make("div.row.mode", {}, make("h2.grow", {}, this.several ? "Tick all that it reaches" : "Tap one"), choice("chip", "Several", this.several, toggleSeveral)),
      make("div.list", {}, intended.map((one) => this.drawTarget(one))),
      make(
        "details",
        {},
        make("summary", {}, "Someone else, or nobody"),
        make(
          "div.list",
          {},
          others.map((one) => this.drawTarget(one)),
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

  /** @returns {Child[]} */
  draw() {
    const shape = this.shape;
    if (!shape?.use) return [make("p.empty", {}, shape ? "It is no longer on your sheet." : "…")];
    const knobs = shape.knobs.map((knob, place) => this.drawKnob(knob, place));
    return [
      make("p.effect", {}, shape.text, make("small", {}, this.commonOdds())),
      make("div", {}, this.shaping && knobs),
      make("div", {}, shape.candidates.length > 0 && this.drawTargets(shape)),
      make("div", {}, !this.shaping && knobs.length > 0 && make("details", {}, make("summary", {}, "Make it stronger or cheaper"), knobs)),
      make("div", {}, shape.takes_dice && this.dice.draw()),
      offerButton(shape.offer, "Offer it to a collaboration instead", "wide.quiet", `Offer ${shape.name}`),
    ];
  }

  /** @returns {Child[]} */
  foot() {
    const shape = this.shape;
    if (!shape?.use) return [];
    const obstacle = this.obstacle();
    const current = String(shape.targets) === String(this.targets) && (this.targets?.length || !obstacle);
    const label = [current ? `${shape.use.name}${shape.caution ? " anyway" : ""}` : `Use ${shape.name}…`, shape.price && make("small", {}, shape.price)];
    const look = shape.caution ? "wide" : "primary.wide"; // a sure miss shouldn't invite the tap
    return [make("p.preview.refused", { "aria-live": "polite" }, obstacle ?? shape.caution), button(look, label, () => this.use(), obstacle)];
  }
}

/** @param {SheetRow} ability */
export function openPicker(ability) {
  const picker = new Picker(ability);
  open({ title: ability.name, draw: () => picker.draw(), foot: () => picker.foot(), catchUp: () => picker.catchUp() });
}
