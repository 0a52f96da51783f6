// Playing from one's own sheet: channels, effort, things and growth.

import assert from "node:assert/strict";
import { bridge, CAMP, playing } from "./phone.js";

playing("a switch toggles a channel", "Ash", CAMP, async ({ control, tap, see, rested, own }) => {
  await tap(/^Ward/, "switch");
  await see("channel 30 · free 70");
  assert.equal(own().stats.Energy.channel, 30);
  await rested();
  await control(/^Ward/, "switch").press("Space");
  await see("No channel is on");
});

playing("what is too dear says why, and opens to be shaped cheaper", "Ash", [...CAMP, "hit Ash 85 Energy"], async ({ page, tap, see, own }) => {
  await see(/Ward needs 30/);
  await tap(/^Bolt/);
  await page.getByRole("button", { name: /^Use Bolt/, disabled: true }).waitFor();
  await tap("Less rank");
  await tap(/^Use Bolt.*10 Energy/);
  await see("5/100");
  assert.equal(own().stats.Energy.bandwidth, 5);
});

playing("an overload is resolved from over a dialog", "Ash", CAMP, async ({ table, control, tap, see, gone, inSight, own }) => {
  await tap(/^Bolt/);
  table.do("use Ash Ward", "use Ash Soar", "hit Ash 50 Energy");
  await see("Overloaded");
  assert.ok(await inSight(control(/^Drop Ward/)));
  await tap(/^Drop Soar/);
  await gone("Overloaded:");
  assert.equal(own().stats.Energy.channel, 30);
});

playing("effort is priced, set, and drains between ticks", "Ash", CAMP, async ({ table, page, tap, see, own }) => {
  await tap("Strength intensity");
  await tap("12");
  await tap("More Intensity");
  await see(/Strength at 13: endurance −/);
  assert.equal(own().traits.Strength.intensity, 0);
  await tap("Set Strength to 13");
  await see("Strength", "header");
  await table.openScreen();
  table.do("play 0.1");
  await page.locator(".seconds").waitFor();
  const going = await page.locator("header .bar.endurance .going").elementHandle();
  const { width } = await going.boundingBox();
  await page.waitForFunction(([bar, first]) => bar.getBoundingClientRect().width < first, [going, width]);
  assert.equal(table.state().clock.seconds, 0);
});

playing("items are used and passed", "Ash", [...CAMP, "give Ash 12 Gold", "set Ash items.Tonic {count: 2, targets: self, does: heal 3}", "hit Ash 5"], async ({ page, tap, see, own }) => {
  await tap(/^Tonic/);
  await see("38/40");
  await tap(/^Gold/);
  await tap("Pass to Bram");
  await page.getByLabel("How many").fill("50");
  await page.getByRole("button", { name: "Pass to Bram: Gold", disabled: true }).waitFor();
  await see("only 12 Gold");
  await page.getByLabel("How many").fill("5");
  await tap("Pass to Bram: Gold");
  await see("× 7");
  assert.equal(own().items.Tonic.count, 1);
});

playing("the dead build an avatar, and spend its points", "Ash", [...CAMP, "rule discretionary 50", "kill Ash"], async ({ page, tap, see, rested, own }) => {
  await see("You are dead.", "header");
  await tap("Build an avatar");
  await tap("More Guard");
  await see("1 of 3 levels");
  await tap("Spawn as Guard 1");
  await see("50 to spend");
  await rested();
  await page.getByRole("group", { name: "Pike" }).getByRole("button", { name: "Endurance 3" }).tap();
  await see("Endurance 4");
  await tap("Learn a new skill");
  await tap("Omens");
  await tap("Endurance");
  await tap("Learn a new skill");
  await see("Ash buys Omens");
  assert.deepEqual(own().professions, { Guard: 1 });
});

playing("a secret is shown and a level-up taken", "Bram", [...CAMP, "set Bram manifestations.Imp {}", "award Bram levelup", "set Bram secrets A spy"], async ({ tap, see }) => {
  await see("Secret: A spy");
  await tap(/Imp to d6/);
  await see("Imp: Bond 1 · d6");
});

playing("a party member's sheet is a page with nothing to play", "Hale", bridge("Hale"), async ({ page, tap, see }) => {
  await tap("Table");
  await tap("Sheet");
  await see("Tempest", "#dialog");
  assert.equal(await page.getByRole("dialog").getByRole("button").count(), 1);
  await page.goBack();
  await page.getByRole("dialog").waitFor({ state: "hidden" });
  await see("Bandit 1");
});
