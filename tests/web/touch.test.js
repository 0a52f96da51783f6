// A clumsy thumb: swipes that start on controls, and double taps.

import assert from "node:assert/strict";
import { bridge, CAMP, playing } from "./phone.js";

playing("a swipe that starts on a control only scrolls", "Sable", bridge("Sable"), async ({ table, page, control, tap, swipe, inSight }) => {
  const before = table.state();
  const scrolled = () => page.locator("main").evaluate((main) => main.scrollTop);
  for (const target of [control(/^Veil/, "switch"), control("Agility intensity"), page.locator(".trait .bar").first()]) {
    await target.tap({ trial: true });
    const from = await scrolled();
    await swipe(target, 20, 90);
    await page.waitForFunction((top) => document.querySelector("main").scrollTop < top, from);
    await swipe(target, -90, 0);
  }
  assert.equal(await page.getByRole("dialog").count(), 0);
  assert.ok(await inSight(page.locator("header").getByRole("meter", { name: "Health" })));
  await tap("Agility intensity");
  await swipe(control("4"), 200, 0);
  await swipe(control("20"), 0, -80);
  assert.equal(await page.getByRole("dialog").locator("output").innerText(), "0");
  assert.deepEqual(table.state(), before);
});

playing("a double tap rolls once", "Ash", CAMP, async ({ tap, doubleTap, see, rested, logged }) => {
  await tap("Dice");
  await doubleTap("Roll");
  await see("You roll", "#news");
  await rested();
  assert.equal(logged(/Ash rolls/), 1);
});

playing("a double tap switches once, and undoes one move", "Ash", CAMP, async ({ tap, doubleTap, see, rested, own }) => {
  await doubleTap(/^Ward/, "switch");
  await tap(/^Soar/, "switch");
  await see("channel 70");
  await tap("More");
  await doubleTap(/^Undo/);
  await see(/Soar/, "#news");
  await rested();
  assert.equal(own().stats.Energy.channel, 30);
});

playing("a double tap drops one channel", "Ash", [...CAMP, "use Ash Ward", "use Ash Soar", "use Ash Dome", "hit Ash 55 Energy"], async ({ doubleTap, gone, rested, own }) => {
  await doubleTap(/^Drop Ward/);
  await gone("Drop Ward:");
  await rested();
  assert.equal(own().stats.Energy.channel, 60);
});

playing("a double tap doesn't fall through to what slides under it", "Odile", bridge("Odile"), async ({ table, page, control, doubleTap, rested }) => {
  const before = table.state();
  await doubleTap(/^Tempest/);
  await control(/^Use Tempest on Toll Captain, Bandit 1, Bandit 2 and Bandit 3/).waitFor();
  await doubleTap("Close");
  await rested();
  assert.equal(await page.getByRole("dialog").count(), 0);
  assert.deepEqual(table.state(), before);
});

playing("a stepper counts every quick tap", "Ash", CAMP, async ({ control, tap, doubleTap }) => {
  await tap("Strength intensity");
  await doubleTap("More Intensity");
  assert.equal(await control(/^Set Strength to [^01]/).innerText(), "Set Strength to 2");
});
