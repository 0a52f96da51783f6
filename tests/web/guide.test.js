// The guided start: newcomers make their characters by tapping, and can then fight.

import assert from "node:assert/strict";
import { playing } from "./phone.js";

const MOST_TAPS = 25;
const MOST_TURNS = 300;
const newcomers = (...names) => ["load library", ...names.map((name) => `newcomer ${name}`)];
const ticks = (...names) => names.map((name) => new RegExp(`^${name}\\b`));
const levels = (...names) => names.map((name) => `More ${name}`);

/** The taps of each step. Each uses all the picks that it has. */
const RECIPES = {
  Tam: [ticks("Tatha"), ticks("Bolt", "Flame Touch", "Knit", "Ward")],
  Ines: [ticks("Intensity"), levels("Warden", "Warden", "Scout")],
  Mab: [ticks("Manifest"), ["Less Bond", "More Tier"], ticks("Rend", "Sting", "Soothe")],
  Mix: [ticks("Tatha", "Intensity", "Manifest"), ticks("Bolt", "Siphon", "Knit", "Ward"), levels("Warden", "Scout", "Smith"), [], ticks("Rend", "Sting", "Fell")],
};

/** Gives the number of taps. */
async function follow({ tap, see }, who, opener, steps) {
  const taps = [opener, ...steps.flatMap((step) => [...step, "Next"]), `Make ${who}`];
  for (const name of taps) await tap(name);
  await see("waiting for the GM to accept you", "header");
  await see("Change your picks", "main:not([inert])");
  return taps.length;
}

const ATTACKS = { Tam: "Bolt", Ines: "Arrow", Mab: "Sting", Mix: "Bolt" };
const standing = ({ characters }, side) => Object.keys(characters).filter((name) => characters[name].side === side && !characters[name].down);

async function attackByHand({ tap, see, gone }, who) {
  await see("Your turn", ".turn");
  await tap(new RegExp(`^${ATTACKS[who]}`));
  await tap(new RegExp(`^Use ${ATTACKS[who]} on`));
  await tap("End turn");
  await gone("Your turn", ".turn");
}

/** Of whoever's turn it is, on the last of the other side. */
function attackOf(state) {
  const { side, abilities } = state.characters[state.turn];
  const attack = ATTACKS[state.turn] ?? Object.keys(abilities).at(-1);
  return `${attack in abilities ? "use" : "power"} "${state.turn}" ${attack} at "${standing(state, side === "foe" ? "party" : "foe").at(-1)}"`;
}

playing("four newcomers are made in a few taps, and fight to an end", "Tam", newcomers(...Object.keys(RECIPES)), async ({ table, join, note, ...tam }) => {
  const phones = { Tam: tam, Ines: await join("Ines"), Mab: await join("Mab"), Mix: await join("Mix") };
  const make = async ([who, steps]) => {
    const taps = await follow(phones[who], who, "Make your character", steps);
    note(`${who} took ${taps} taps`);
    assert.ok(taps <= MOST_TAPS);
  };
  await Promise.all(Object.entries(RECIPES).map(make));
  await follow(tam, "Tam", "Change your picks", [[], ticks("Flame Touch", "Siphon")]);
  for (const kept of ticks("Bolt", "Siphon", "Knit", "Ward")) await tam.control(kept, kept.test("Ward") ? "switch" : "button").waitFor();
  assert.equal(await tam.control(/^Flame Touch/).count(), 0);

  table.do(...Object.keys(RECIPES).map((who) => `accept ${who}`), "add Harrow Bridge", "reveal Slinger", ...Object.keys(RECIPES).map((who) => `init ${who} 30`), "next");
  const untried = new Set(Object.keys(RECIPES));
  for (let turns = 0, state = table.state(); standing(state, "party").length && standing(state, "foe").length; state = table.state()) {
    assert.ok(++turns < MOST_TURNS);
    if (untried.delete(state.turn)) await attackByHand(phones[state.turn], state.turn);
    else table.do(attackOf(state), "next");
  }
  assert.deepEqual([...untried], []);
  note(`Left standing: ${["party", "foe"].flatMap((side) => standing(table.state(), side)).join(", ")}`);
});

playing("a slow link, a double tap and a reload lose no pick", "Pim", newcomers("Pim"), async ({ page, control, tap, doubleTap, see, hold, own }) => {
  await tap("Make your character");
  await see("Pick at least one game");
  await doubleTap(/^Manifest/);
  await doubleTap("Next");
  await control("Its name", "textbox").fill('Old "Tom');
  await see("can't hold a double quote", ".foot");
  await control("Its name", "textbox").fill("Old Tom");
  await tap("Next");
  await tap(/^Rend/);
  await page.reload();
  await tap("Make your character");
  await see("1 of 3");
  const release = await hold("draft");
  for (const name of [...ticks("Sting", "Hook", "Fell"), "Next"]) await tap(name);
  await see("On its way: Next");
  release();
  await see("That is 4, and the most is 3", "#news");
  for (const name of [/^Hook/, "Back", "Next", "Next", "Make Pim"]) await tap(name);
  await see("Change your picks");
  assert.deepEqual(Object.keys(own().manifestations["Old Tom"].abilities), ["Rend", "Sting", "Fell"]);
});

playing("a newcomer spends points, and picks no more once accepted", "Pim", [...newcomers("Pim"), "rule discretionary 50"], async ({ table, page, own, ...pim }) => {
  await follow(pim, "Pim", "Make your character", [ticks("Intensity"), levels("Warden")]);
  const before = own().traits.Fight.max_intensity;
  await pim.tap(/^Spend points/);
  await pim.rested();
  await page.getByRole("group", { name: "Fight" }).getByRole("button").first().tap();
  await pim.tap("Close");
  assert.equal(own().traits.Fight.max_intensity, before + 1);
  await pim.tap("Change your picks");
  await pim.see("Pick one game");
  table.do("accept Pim");
  await page.getByRole("dialog").waitFor({ state: "hidden" });
  await pim.gone("Change your picks");
});

playing("a Manifestation's notes are on the sheet", "Cleo", ["load tests/data/camp.yaml", "set Cleo manifestations.Hound.notes It hates the rain"], async ({ see }) => {
  await see("It hates the rain", "main");
});
