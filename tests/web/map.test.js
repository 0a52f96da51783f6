// The map under a thumb: moving, aiming, panning and zooming.

import assert from "node:assert/strict";
import { FIELD, playing } from "./phone.js";

const healthOf = (table, who) => table.state().characters[who].stats.Health.bandwidth;

playing("a tap shows the way and its price, and only the button goes", "Isa", FIELD, async ({ table, page, own, tap, tapSpace, doubleTap, see, gone, inSight, logged }) => {
  await tap("Map");
  await tapSpace("K2");
  await see(/9 steps to K2 · running, with Run at \d+ for/);
  await tapSpace("E4");
  await see("through Coals");
  await tapSpace("D2");
  await tapSpace("D2");
  await see("2 steps to D2");
  assert.equal(own().space, "B2");
  await doubleTap("Go to D2");
  await see("3 steps left");
  assert.deepEqual([own().space, logged(/Isa .*D2/), await page.getByRole("dialog").count()], ["D2", 1, 0]);
  assert.ok(await inSight(page.locator("header").getByRole("meter", { name: "Health" })));
  table.do("map off");
  await gone("Map", "nav");
  await see("Abilities", "main");
});

playing("news leaves the button that goes where it was", "Isa", FIELD, async ({ table, control, tap, tapSpace, see }) => {
  await tap("Map");
  await tapSpace("D2");
  const before = await control("Go to D2").boundingBox();
  table.do("hit Isa 3");
  await see(/3/, "#news");
  assert.deepEqual(await control("Go to D2").boundingBox(), before);
});

playing("a swipe or a pinch moves the map, and nobody on it", "Isa", FIELD, async ({ table, page, board, pointOf, tap, swipe, pinch }) => {
  const before = table.state();
  const cell = () => board().evaluate((element) => element.camera.cell);
  await tap("Map");
  assert.ok(await pointOf("B2"));
  const first = await cell();
  await swipe(board(), -150, 0);
  assert.equal(await pointOf("B2"), null);
  await pinch(board(), 60, 180);
  assert.ok((await cell()) > 1.5 * first);
  await pinch(board(), 280, 30);
  assert.ok((await pointOf("A1")) && (await pointOf("X7")));
  await tap("Zoom in");
  assert.equal(await pointOf("X7"), null);
  assert.equal(await page.getByRole("button", { name: "Forget that space" }).count(), 0);
  assert.deepEqual(table.state(), before);
  table.do("next", "next", "next", "next");
  await page.getByText("Boar 3's turn").first().waitFor();
  assert.ok(await pointOf("W6"));
});

playing("an area is aimed, and a token chosen, on the picker's map", "Isa", FIELD, async ({ table, own, control, tap, tapSpace, see }) => {
  await tap(/^Flare/);
  await control(/^Use Flare on Boar 1 and/).waitFor();
  await tapSpace("G2");
  await see("Catches 1 enemy");
  await tap(/^Use Flare on Boar 1\s*10 Energy/);
  await see("Flare", "#news");
  assert.deepEqual([healthOf(table, "Boar 1"), healthOf(table, "Boar 2")], [36, 40]);
  await tap(/^Shove/);
  await control(/^Boar 3 21 away, too far/).waitFor();
  await tapSpace("I3");
  await control("Only close in on Boar 2").waitFor();
  await tapSpace("H3");
  await see(/5 steps to G2 · pushes to J5/);
  await tap("Use Shove on Boar 1");
  await see("Shove", "#news");
  assert.equal(own().space, "G2");
});

const watch = async ({ page, board, pointOf, see }) => {
  await see("Coals");
  const { width, height } = await board().boundingBox();
  assert.ok(width * height > (1280 * 720) / 2);
  assert.ok((await pointOf("A1")) && (await pointOf("X7")));
  assert.equal(await page.getByRole("button").count(), 0);
};
playing("the television gives the map most of its screen", "watcher", FIELD, watch, { viewport: { width: 1280, height: 720 } });
