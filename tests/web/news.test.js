// A player always knows what happened to them.

import assert from "node:assert/strict";
import { bridge, CAMP, playing } from "./phone.js";

playing("a wound names its dealer, shows over a dialog, and stays", "Sable", bridge("Sable"), async ({ table, page, control, tap, see, gone, inSight }) => {
  await tap(/^Dart/);
  const buzzes = await page.evaluate(() => window.buzzes);
  table.do('use "Bandit 1" Knife at Sable rolled 18,2', "next", "note Later");
  await see(/Bandit 1's Knife hits you for 4/, "#news");
  await gone("Your turn", "#turn");
  assert.ok(await inSight(page.locator("#news p")));
  assert.ok((await page.evaluate(() => window.buzzes)) > buzzes);
  await page.reload();
  await see("Knife hits you", "#news");
  assert.equal(await control("Log").getAttribute("aria-description"), "unread");
  await tap("OK");
  await gone("Knife", "#news");
  await tap("Log");
  await see("Knife hits you", "main");
  assert.equal(await control("Log").getAttribute("aria-description"), null);
});

playing("news arrives after time away, and when it repeats", "Ash", CAMP, async ({ table, page, tap, see, gone, setHidden }) => {
  table.do("whisper Ash Run");
  await see("Run", "#news");
  await tap("OK");
  await gone("Run", "#news");
  await setHidden(true);
  table.do("whisper Ash Run", "whisper Ash Run", ...Array(40).fill("note Time passes"));
  await setHidden(false);
  await see("Run", "#news");
  assert.equal(await page.locator("#news").getByText("Run").count(), 2);
});

playing("what is undone is no longer news, and is again if it is repeated", "Ash", CAMP, async ({ table, tap, see, gone, setHidden }) => {
  table.do("hit Ash 4");
  await see("You take 4", "#news");
  table.do("undo");
  await gone("You take 4", "#news");
  table.do("hit Ash 4");
  await tap("OK");
  await gone("You take 4", "#news");
  await setHidden(true);
  table.do("undo", "hit Ash 4");
  await setHidden(false);
  await see("You take 4", "#news");
});

playing("a turn and a fall are said, whatever is open", "Sable", [...bridge("Hale"), "init Sable 29", "use Sable Ember Blade"], async ({ table, page, control, tap, see, inSight }) => {
  await tap("Agility intensity");
  table.do("next");
  assert.ok(await inSight(control("End turn")));
  table.do("hit Sable 90");
  await see(/you are down/i, "#news");
  await see("You are down", "header");
  await tap("Close");
  assert.equal(await page.getByRole("button", { name: /^Dart/ }).getAttribute("aria-disabled"), "true");
});

playing("a newcomer is told what they are waiting for", "Pim", [...CAMP, "newcomer Pim"], async ({ table, tap, see, gone }) => {
  await see("Make your character", "header");
  for (const name of ["Make your character", /^Intensity/, "Next", "More Guard", "Next", "Make Pim"]) await tap(name);
  await see("waiting for the GM to accept you", "header");
  table.do("accept Pim");
  await see("You join the party", "#news");
  await gone("waiting for the GM");
});

playing("one's own roll outlasts another's, and odds don't outlive their dice", "Ash", CAMP, async ({ table, page, tap, see, gone, hold }) => {
  await tap("Dice");
  await tap("Roll");
  await see("Your last roll");
  table.do("check Bram Grip", "power Cleo Hound");
  await see("The table's last roll");
  assert.match(await page.getByRole("region", { name: "Your last roll" }).innerText(), /1d20/);
  await see("range 1 to 20");
  const release = await hold("weigh");
  await tap("2d6");
  await gone("range 1 to 20");
  release();
  await see("range 2 to 12");
});

playing("names and notes stay text", "Ash", CAMP, async ({ table, page, tap, see }) => {
  table.do('rename Bram "<img src=x>"', "whisper Ash <img src=y>", "note <script>alert(1)</script>");
  await see("<script>alert(1)</script>");
  await see("<img src=y>", "#news");
  await tap("Table");
  await see("<img src=x>", "main");
  assert.equal(await page.locator("img").count(), 0);
});
