// A link that is slow, stalls or drops, and a browser that can't keep one.

import assert from "node:assert/strict";
import { CAMP, DUEL, handsOn, playing } from "./phone.js";

playing("the page comes back after the host", "Ash", CAMP, async ({ table, see, gone }) => {
  await table.stopHosting("SIGKILL");
  await see("Out of touch");
  table.do("hit Ash 7");
  await table.host();
  await see("40 → 33", "#news");
  await gone("Out of touch");
});

playing("a stalled host is noticed, and the tap's fate is told", "Ash", CAMP, async ({ table, page, tap, see, logged }) => {
  await tap("Dice");
  await see("At least");
  table.server.kill("SIGSTOP");
  // The page's own timer is the measure, as load delays it and the page's guard alike.
  const noticed = page.evaluate(() => new Promise((resolve) => setTimeout(() => setTimeout(() => resolve(document.body.innerText), 300), 4700)));
  await tap("Roll");
  await see("On its way: Roll 1d20");
  assert.match(await noticed, /Out of touch/);
  await see("Finding out what became of: Roll 1d20");
  table.server.kill("SIGCONT");
  await see(/It went through|Not done/);
  assert.equal(logged(/Ash rolls/), await page.getByText("It went through").count());
});

playing("a tap whose answer is lost happens once", "Ash", CAMP, async ({ page, tap, rested, logged }) => {
  await page.route("**/api/do", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await tap("Dice");
  const answered = page.waitForResponse("**/api/do");
  await tap("Roll");
  await answered;
  await rested();
  assert.equal(logged(/Ash rolls/), 1);
});

playing("a lost answer is told after a restart and a reload", "Ash", [...CAMP, "give Ash 12 Gold"], async ({ table, page, tap, see, own }) => {
  await tap(/^Gold/);
  await tap("Pass to Bram");
  await page.getByLabel("How many").fill("5");
  await page.route("**/api/do", (route) => route.fetch().catch(() => {}).then(() => route.abort()));
  await tap("Pass to Bram: Gold");
  await see("× 7");
  await table.stopHosting("SIGKILL");
  await see("Out of touch");
  await table.host();
  await page.reload();
  await see("It went through: Pass to Bram: Gold");
  assert.equal(own().items.Gold.count, 7);
});

playing("a tap that never arrived is said not to have happened", "Ash", CAMP, async ({ page, tap, see, own }) => {
  await page.route("**/api/do", (route) => route.abort());
  await tap(/^Ward/, "switch");
  await see("Not done: Switch on Ward");
  assert.equal(own().stats.Energy.channel, 0);
});

playing("on a slow link, Spawn has the last profession that was tapped", "Ash", [...CAMP, "kill Ash"], async ({ tap, see, hold, own }) => {
  await tap("Build an avatar");
  await tap("More Guard");
  await see("1 of 3 levels");
  const release = await hold("draft");
  await tap("More Seer");
  await tap("Spawn as Guard 1, Seer 1");
  await see("On its way: Spawn");
  release();
  await see("Spend points", "#dialog");
  assert.deepEqual(own().professions, { Guard: 1, Seer: 1 });
});

playing("a use that waits too long for the host is given up", "Ines", DUEL, async ({ control, tap, see, hold, rested, logged }) => {
  await tap(/^Spear/);
  await control("Use Spear on Ghoul 1").waitFor();
  const release = await hold("draft");
  await tap(/^Ghoul 2/);
  await tap(/^Use Spear/);
  await see("Not done: Use Spear");
  release();
  await control("Use Spear on Ghoul 2").waitFor();
  await rested();
  assert.equal(logged(/Spear/), 0);
});

playing("hidden tabs let go, so that a seventh still plays", "Ash", CAMP, async ({ page, see, setHidden, own }) => {
  let front = handsOn(page);
  for (let tabs = 1; tabs < 7; tabs++) {
    await front.setHidden(true);
    front = handsOn(await page.context().newPage());
    await front.page.goto(page.url());
    await front.see("No channel is on");
  }
  await front.tap(/^Ward/, "switch");
  await front.see("channel 30");
  assert.equal(own().stats.Energy.channel, 30);
  assert.equal(await page.getByText(/channel 30|Out of touch/).count(), 0);
  await page.bringToFront();
  await setHidden(false);
  await see("channel 30");
});

playing("revoke shuts the page out", "Ash", CAMP, async ({ table, page, see }) => {
  table.do("revoke Ash");
  await see("The GM has ended your seat");
  assert.equal(await page.getByText("Energy").count(), 0);
  await page.reload();
  await see("This link doesn't work");
});

playing("a browser that is too old says so", "Ash", CAMP, async ({ page, see }) => {
  await page.route("**/dom.js", (route) => route.fulfill({ contentType: "text/javascript", body: "syntax of the future" }), { times: 1 });
  await page.reload();
  await see("this browser is too old");
  assert.match(page.faults.pop(), /Unexpected/);
  await page.addInitScript(() => delete HTMLElement.prototype.inert);
  await page.reload();
  await see(/It needs Safari [\d.]+, Chrome \d+ or Firefox \d+/);
});
