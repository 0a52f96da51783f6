// The watcher's page, on a television.

import assert from "node:assert/strict";
import { bridge, playing } from "./phone.js";

const CROWD = [...bridge("Hale"), "intensity Hale Strength 14", "add 25 Goblin", ...Array(25).fill("next")];

for (const viewport of [{ width: 1920, height: 1080 }, { width: 1280, height: 720 }]) {
  const watch = async ({ table, page, see, inSight }) => {
    table.do("hit Sable 5");
    await see("Sable takes 5");
    const acting = page.locator(".order [aria-current]");
    assert.equal(await page.locator("h1").innerText(), `${await acting.locator("b").first().innerText()}'s turn`);
    for (const part of [acting, page.getByRole("timer"), page.getByText("Sable takes 5"), ...(await page.locator(".party .meter").all())]) {
      assert.ok(await inSight(part), await part.innerText());
    }
    const sizeOf = (part) => part.evaluate((element) => parseFloat(getComputedStyle(element).fontSize));
    assert.ok((await sizeOf(page.locator("h1"))) > viewport.height / 14);
    assert.ok((await sizeOf(page.getByText("Sable takes 5"))) > viewport.height / 24);
    assert.equal(await page.getByRole("button").count(), 0);
    assert.equal(await page.getByText("Slinger").count(), 0);
  };
  playing(`33 fighters can be followed at ${viewport.width} by ${viewport.height}`, "watcher", CROWD, watch, { viewport });
}
