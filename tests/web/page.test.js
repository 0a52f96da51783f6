// The page, on a phone's screen and by touch.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launchBrowser, Table } from "./support.js";

const browser = await launchBrowser();
after(() => browser.close());

function playing(title, sheet, who, play) {
  test(title, async (context) => {
    const table = new Table("camp", `load tests/data/${sheet}.yaml`);
    context.after(async () => assert.equal(await table.close(), 0));
    await table.host();
    const page = await table.join(browser, who);
    context.after(() => page.context().close());
    const tap = (name, role = "button") => page.getByRole(role, { name }).first().tap();
    const see = (text) => page.getByText(text).first().waitFor();
    await play({ table, page, tap, see, own: () => table.state().characters[who] });
    assert.deepEqual(page.faults, []);
    assert.ok(await page.evaluate(() => document.querySelector("main").scrollWidth <= innerWidth));
  });
}

playing("a switch toggles a channel", "camp", "Ash", async ({ page, tap, see, own }) => {
  await tap("Ward", "switch");
  await see("channel 30 · free 70");
  assert.equal(own().stats.Energy.channel, 30);
  await page.getByRole("switch", { name: "Ward", checked: true }).press("Space");
  await see("No channel is on");
});

playing("what can't be done gives its reason", "camp", "Ash", async ({ table, page, see }) => {
  table.do("hit Ash 75 Energy");
  await page.getByRole("switch", { name: "Ward", disabled: true }).waitFor();
  await see(/Ward.*30/);
});

playing("an attack is aimed, and takes real dice", "duel", "Ines", async ({ table, page, tap, see }) => {
  table.do("add 2 Ghoul", "next");
  await see("Your turn");
  await tap(/^Spear/);
  await see("if it lands");
  await tap("Ghoul 2");
  await page.getByText("Shape it").tap();
  await page.getByLabel("Real dice").fill("15, 6");
  await tap(/^Use Spear/);
  await see("Ghoul 2 takes 4");
  await tap("End turn");
  await see("Ghoul 1's turn");
  assert.equal(table.state().characters["Ghoul 2"].stats.Health.bandwidth, 16);
});

playing("a use is shaped", "camp", "Ash", async ({ page, tap, see, own }) => {
  await tap("More of Bolt");
  await page.getByText("Shape it").tap();
  await tap("More damage");
  await tap("More damage");
  await tap("More damage");
  await see("rank 4");
  await tap("Use Bolt");
  await page.locator("#toast p").first().waitFor();
  assert.equal(own().stats.Energy.bandwidth, 20);
});

playing("an overload is resolved", "camp", "Ash", async ({ table, tap, see, own }) => {
  await tap("Log");
  table.do("use Ash Ward", "use Ash Soar", "hit Ash 50 Energy");
  await tap("Drop Soar");
  await see("channel 30 · free 20");
  assert.equal(own().overloaded, false);
});

playing("a pool drains between ticks", "camp", "Ash", async ({ table, page, see, own }) => {
  await page.getByLabel("Strength intensity").fill("14");
  await see("Strength at 14");
  assert.equal(own().traits.Strength.intensity, 14);
  await table.openScreen();
  table.do("play 0.1");
  await page.locator(".seconds").waitFor();
  const left = () => page.locator(".trait .bar .going").first().evaluate((bar) => bar.getBoundingClientRect().width);
  const first = await left();
  while ((await left()) >= first) await page.waitForTimeout(50);
  assert.equal(table.state().clock.seconds, 0);
});

playing("the page comes back after the host", "camp", "Ash", async ({ table, page, see }) => {
  await table.stopHosting("SIGKILL");
  await see("Out of touch");
  table.do("hit Ash 7");
  await table.host();
  await see("40 → 33");
  assert.equal(await page.getByText("Out of touch").count(), 0);
});

playing("a tap whose answer is lost happens once", "duel", "Ines", async ({ table, page, tap, see }) => {
  const loseAnswer = async (route) => {
    await route.fetch();
    await route.abort();
  };
  await page.route("**/api/do", loseAnswer, { times: 1 });
  await tap("Dice");
  const answered = page.waitForResponse("**/api/do");
  await tap("Roll");
  await answered;
  await see("At least");
  assert.equal(table.run("log", table.path).match(/Ines rolls/g).length, 1);
});

playing("revoke shuts the page out", "camp", "Ash", async ({ table, page, see }) => {
  table.do("revoke Ash");
  await see("This link doesn't work");
  assert.equal(await page.getByText("Energy").count(), 0);
});

playing("an avatar is built, and its points are spent", "camp", "Ash", async ({ table, page, tap, see, own }) => {
  table.do("rule discretionary 50", "kill Ash");
  await tap("Build an avatar");
  await tap("More Guard");
  await see("1 of 3 levels");
  await tap("Spawn");
  await page.getByRole("group", { name: "Pike" }).getByRole("button", { name: "Endurance" }).tap();
  await see("Ash buys Pike");
  assert.deepEqual(own().professions, { Guard: 1 });
});

playing("a collaboration is offered, and any command is a few taps", "camp", "Ash", async ({ tap, see, page }) => {
  await tap(/^More$/);
  await tap("Collaborate");
  await tap(/^Offer to join$/);
  await see("Ash offers Chorus");
  await tap(/^check/);
  await page.getByRole("dialog").getByRole("button", { name: "Strength" }).tap();
  await tap("Do it");
  await see("Ash checks Strength");
});

playing("names and notes stay text", "camp", "Ash", async ({ table, page, tap, see }) => {
  table.do('rename Bram "<img src=x>"', "note <script>alert(1)</script>");
  await see("<script>alert(1)</script>");
  await tap("Table");
  await see("<img src=x>");
  assert.equal(await page.locator("img").count(), 0);
});

playing("a watcher's page has nothing to press", "camp", "watcher", async ({ table, page, see }) => {
  table.do("add Cellar");
  await see("Goblin 2");
  assert.equal(await page.getByRole("button").count() + (await page.getByText("Troll").count()), 0);
});

playing("items are passed and used", "camp", "Ash", async ({ table, page, tap, see, own }) => {
  table.do("give Ash 12 Gold", "set Ash items.Tonic {count: 2, targets: self, does: heal 3}", "hit Ash 5");
  await tap(/^Tonic/);
  await see("Ash regains 3");
  await tap(/^Gold/);
  await tap("Pass to Bram");
  await page.getByLabel("How many").fill("5");
  await see("Ash passes 5 Gold to Bram");
  await tap("Do it");
  await see("× 7");
  assert.equal(own().items.Tonic.count, 1);
});

playing("a player whispers, gives an initiative and takes a level-up", "camp", "Bram", async ({ table, page, tap, see, own }) => {
  table.do("set Bram manifestations.Imp {}", "award Bram levelup", "set Bram secrets A spy");
  await see("Secret: A spy");
  await tap("Level up: Imp to d6");
  await see("Imp is now Bond 1, d6");
  await page.getByRole("navigation").getByText("More").tap();
  await tap("Enter or roll initiative");
  await page.getByRole("textbox").fill("init Bram 17");
  await tap("Do it");
  await see("Bram has initiative 17");
  await tap(/^Whisper$/);
  await page.getByRole("textbox").fill("whisper gm I hide the key");
  await tap("Do it");
  await see("Bram whispers to the GM: I hide the key");
  assert.equal(own().initiative, 17);
});
