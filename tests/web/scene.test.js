// Reactions, summons, and the rolls that a player makes with real dice.

import assert from "node:assert/strict";
import { FIELD, playing } from "./phone.js";

const healthOf = (table, who) => table.state().characters[who].stats.Health.bandwidth;
const grunt = (boar) => `use "Boar ${boar}" Grunt at Isa`;

playing("a reaction is offered, taken with real dice or without, and lapses", "Isa", FIELD, async ({ table, page, control, tap, doubleTap, see, gone, logged }) => {
  await see("plays by itself", "main");
  table.do(grunt(1));
  await see("You may use Parry on Boar 1", ".reaction");
  await doubleTap("Use");
  await gone("You may use Parry", ".reaction");
  assert.equal(logged(/Isa uses Parry/), 1);
  table.do(grunt(2));
  await see("on Boar 2", ".reaction");
  await tap("Dice");
  await control("Parry's damage: d8", "textbox").fill("7");
  await tap("Use Parry on Boar 2");
  await page.getByRole("dialog").waitFor({ state: "hidden" });
  assert.equal(healthOf(table, "Boar 2"), 33);
  table.do(grunt(3));
  await see("on Boar 3", ".reaction");
  await tap("End turn");
  await gone(/You may .* Parry/, "footer");
  assert.equal(healthOf(table, "Boar 3"), 40);
});

playing("a player acts for their summons on its turn", "Isa", [...FIELD, "use Isa Whistle", 'team "Boar 3" wild'], async ({ table, control, tap, tapSpace, see }) => {
  await tap("End turn");
  await see("Hawk's turn", ".turn");
  await control(/^Peck/).waitFor();
  await tap("Map");
  await tapSpace("F2");
  await tap("Go to F2");
  await tap("Peck");
  await tap("Use Peck on Boar 1");
  await see("Peck", "footer");
  await tap(/^Isa 30/);
  await control("Flare").waitFor();
  await tap("End turn");
  await tap("Table");
  await see("Isa's summons", ".order");
  await see("team wild", ".order");
  assert.equal(healthOf(table, "Boar 1"), 38);
});

playing("a handful is given as its sum, and a value is checked with a real die", "Isa", FIELD, async ({ table, control, tap, unfold, see }) => {
  await tap(/^Hail/);
  await unfold("Roll real dice");
  await tap("Give the sum of all 3");
  await control("Hail's damage: 3d6", "textbox").fill("2");
  await tap("Next");
  await see("3d6 makes a number from 3 to 18");
  await control("Hail's damage: 3d6", "textbox").fill("17");
  await tap("Use Hail on Boar 1");
  await see("Hail", "#news .told");
  assert.equal(healthOf(table, "Boar 1"), 23);
  await tap("Check a value");
  await tap("Wits");
  await control(/^Your check: d20/, "textbox").fill("15");
  await tap("Check a value");
  await see(/18/, "#news");
});
