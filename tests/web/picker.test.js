// Aiming and shaping a use, and rolling real dice for it.

import assert from "node:assert/strict";
import { bridge, CAMP, DUEL, playing } from "./phone.js";

const healthOf = (table, who) => table.state().characters[who].stats.Health;
const wounded = (table) => Object.keys(table.state().characters).filter((who) => healthOf(table, who).bandwidth < healthOf(table, who).max);

playing("real dice are asked for by name, with disadvantage's second", "Sable", [...bridge("Sable"), "afflict Sable Prone"], async ({ table, control, tap, unfold, see }) => {
  const give = async (question, face) => {
    assert.equal(await control(question, "textbox").getAttribute("inputmode"), "numeric");
    await control(question, "textbox").fill(face);
    await tap("Next");
  };
  await tap(/^Dart/);
  await see("if it lands");
  await tap(/^Bandit 2/);
  await unfold("Roll real dice");
  await give("Your attack on Bandit 2: d20", "18");
  await give(/disadvantage from Prone: d20/, "15");
  await give("Dart's damage: d8", "9");
  await see("A d8 shows a number from 1 to 8");
  await control("Dart's damage: d8", "textbox").fill("5");
  await tap(/^Use Dart on Bandit 2\s*8 Energy/);
  await see("Dart hits Bandit 2 for 5", "#news");
  assert.deepEqual(wounded(table), ["Bandit 2"]);
  await tap("End turn");
  await see(/'s turn/, "header");
});

playing("a use is shaped", "Ash", CAMP, async ({ tap, see, own }) => {
  await tap(/^Bolt/);
  for (let step = 0; step < 3; step++) await tap("More damage");
  await tap(/^Use Bolt.*80 Energy/);
  await see("20/100");
  assert.equal(own().stats.Energy.bandwidth, 20);
});

playing("a tap on the chosen target leaves it chosen", "Wren", [...bridge("Wren"), "hit Hale 20"], async ({ table, page, tap, see }) => {
  await tap(/^Tonic/);
  await page.getByRole("button", { name: /^Hale/, pressed: true }).waitFor();
  await tap(/^Hale/);
  await tap("Use Tonic on Hale");
  await see("Tonic heals Hale", "#news");
  assert.ok(healthOf(table, "Hale").bandwidth > 32);
});

playing("one target is the rule; several, or nobody, is a choice", "Wren", bridge("Wren"), async ({ table, control, tap, unfold, see }) => {
  await tap(/^Maul/);
  await unfold("Someone else, or nobody");
  await tap(/^Nobody/);
  await control("Use Maul on nobody").waitFor();
  await tap(/^Bandit 3/);
  await tap(/^Bandit 1/);
  await control("Use Maul on Bandit 1").waitFor();
  await tap("Several");
  await tap(/^Bandit 2/);
  await tap(/^Use Maul on Bandit 1 and (Bandit )?2/);
  await see("Your Maul", "#news");
  assert.deepEqual(wounded(table).sort(), ["Bandit 1", "Bandit 2"]);
});

playing("a target that falls or hides is no longer chosen", "Ines", [...DUEL, "add Ghoul"], async ({ table, page, control, tap, see, logged }) => {
  await tap(/^Spear/);
  for (const [name, move] of [["Ghoul 1", 'hit "Ghoul 1" 50'], ["Ghoul 2", 'hide "Ghoul 2"']]) {
    await tap(new RegExp(`^${name}`));
    await control(`Use Spear on ${name}`).waitFor();
    table.do(move);
    await see(`${name} has fallen or gone`);
    await page.getByRole("button", { name: /^Use Spear/, disabled: true }).waitFor();
  }
  await control(/^Use Spear/).tap({ force: true });
  await see("Choose whom it reaches", "#news");
  assert.equal(logged(/Spear/), 0);
});

playing("with no foe left, the picker says so", "Ines", [...DUEL, 'hit "Ghoul 1" 50', 'hide "Ghoul 2"'], async ({ page, tap, see }) => {
  await tap(/^Spear/);
  await see("Nobody that it is meant for is standing in sight");
  await page.getByRole("button", { name: /^Use Spear/, disabled: true }).waitFor();
});

playing("a target that falls while the tap is on its way is spared", "Ines", DUEL, async ({ table, tap, see, hold, logged }) => {
  await tap(/^Spear/);
  await tap(/^Ghoul 2/);
  const release = await hold("do");
  await tap("Use Spear on Ghoul 2");
  await see("On its way");
  table.do('hit "Ghoul 2" 50');
  release();
  await see("Ghoul 2 has just fallen");
  assert.equal(logged(/Spear/), 0);
});

playing("a harder swing shows its cost, and no figure that a secret makes wrong", "Hale", bridge("Hale"), async ({ page, control, tap, see }) => {
  await tap(/^Smash/);
  await control(/^Use Smash on .* anyway$/).waitFor();
  const weighed = page.waitForResponse((answer) => answer.url().endsWith("weigh") && answer.request().postData().includes('"value":28'));
  await tap("28");
  await see("Strength at 28: burst −100");
  await weighed;
  assert.doesNotMatch(await page.getByRole("dialog").innerText(), /mean|about \d|deals +\d/);
  await tap(/^Use Smash/);
  await see("Your Smash hits", "#news");
});
