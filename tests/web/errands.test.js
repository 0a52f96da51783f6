// The rest of what a player may do, with no command typed.

import assert from "node:assert/strict";
import { bridge, CAMP, playing } from "./phone.js";

playing("a reload keeps the tab and a half-typed whisper", "Hale", bridge("Hale"), async ({ page, control, tap, see, logged }) => {
  await tap("More");
  await tap("Whisper");
  assert.deepEqual((await page.getByRole("group", { name: "To" }).getByRole("button").allInnerTexts()).sort(), ["Odile", "Sable", "The GM", "Wren"]);
  await tap("Wren");
  await control("Your words", "textbox").fill('Odile has the "key');
  await page.reload();
  assert.equal(await control("Your words", "textbox").inputValue(), 'Odile has the "key');
  await tap("Whisper");
  await see(/to Wren: Odile has the "key/, "#turn");
  assert.equal(await control("More").getAttribute("aria-current"), "page");
  assert.equal(logged(/Hale whispers to Wren/), 1);
  assert.equal(await control("Collaborate").count(), 0);
});

playing("a keyboard leaves room to type in", "Ash", [...CAMP, "next", "hit Ash 3"], async ({ page, control, tap, inSight }) => {
  await tap("More");
  await tap("Write a note");
  await page.setViewportSize({ width: 360, height: 340 });
  await tap("Your note", "textbox");
  assert.ok(await inSight(control("Your note", "textbox")));
});

playing("a collaboration is offered, and its result is news", "Sable", bridge("Sable"), async ({ table, tap, see }) => {
  await tap("More");
  await tap("Collaborate");
  await see("Rank 4 together");
  await tap("Offer Tempest");
  await see(/You offer Tempest/);
  table.do("offer Odile Tempest", "collab Tempest Sable Odile");
  await see("by you and Odile", "#news");
});

playing("a check is made, and an initiative given", "Hale", ["load starter", "add Goblin"], async ({ control, tap, see, own }) => {
  await tap("Roll initiative");
  await control(/^Your own total/, "textbox").fill("17");
  await tap("Roll initiative");
  await see("initiative 17");
  assert.equal(own().initiative, 17);
  await tap("Make a check");
  await tap("Climb");
  await control(/^Skill's intensity/, "textbox").fill("9");
  await tap("Make a check");
  await see("Your check comes to 9", "#news");
});

playing("a chase is joined, and its pace changed", "Hale", ["load starter", "add Cutpurse", "pace Cutpurse Run@16"], async ({ control, tap, see, own }) => {
  await tap("More");
  await tap("Run in a chase");
  await control("Run's intensity", "textbox").fill("8");
  await tap("Run in a chase");
  await tap("Table");
  await tap("Faster");
  await see("Run 9", "main");
  assert.equal(own().traits.Run.intensity, 9);
});

playing("Delay lists only those who have yet to act", "Bram", [...CAMP, "next", "next"], async ({ page, tap, see }) => {
  await tap("Delay");
  assert.deepEqual(await page.getByRole("button", { name: /^After/ }).allInnerTexts(), ["After Cleo"]);
  await tap("After Cleo");
  await see("Cleo's turn", "header");
});
