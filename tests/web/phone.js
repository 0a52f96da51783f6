// A player's thumb and eyes on the page, and the frame of a test that uses them.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launchBrowser, Table } from "./support.js";

const BOUNCE_MS = 500; // for which the page takes a second tap for a slip

const browser = await launchBrowser();
after(() => browser.close());

/** Runs in the page. Notes when a tap last began or ended. */
function watchTaps() {
  const note = () => (window.lastTapAt = performance.now());
  let busy = false;
  window.lastTapAt = -Infinity;
  addEventListener("click", note, true);
  new MutationObserver(() => {
    if (busy) note();
    busy = document.body?.classList.contains("busy");
  }).observe(document, { subtree: true, attributeFilter: ["class"] });
  window.buzzes = 0;
  navigator.vibrate = () => ++window.buzzes;
}

/** A name is the whole of a control's, or a pattern. */
export function handsOn(page) {
  const control = (name, role = "button") => page.getByRole(role, { name, exact: true }).and(page.locator(":not([inert] *)")).first();
  const text = (words, part = "body") => page.locator(part).getByText(words).first();
  const rested = () => page.waitForFunction((wait) => !document.body.classList.contains("busy") && performance.now() - window.lastTapAt > wait, BOUNCE_MS);
  const touch = async (target) => {
    await rested();
    await target.tap();
  };

  /** Each step has its own time, so that a loaded machine can't stretch the gesture. */
  const gesture = async (target, stepsFrom) => {
    await rested();
    await target.tap({ trial: true });
    const box = await target.boundingBox();
    const line = await page.context().newCDPSession(page);
    const start = Date.now();
    const steps = stepsFrom(box.x + box.width / 2, box.y + box.height / 2);
    for (const [type, at, ...touchPoints] of steps) {
      await page.waitForTimeout(Math.max(0, start + at - Date.now()));
      await line.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: (start + at) / 1000 });
    }
    await line.detach();
  };

  const board = () => page.locator("map-board:not([inert] *)");
  const painted = () => page.waitForFunction(() => [...document.querySelectorAll("map-board")].every((one) => one.frame === 0));

  /** Where a space such as "C7" is on the board, or null if it is out of sight. */
  const pointOf = async (name) => {
    await board().waitFor();
    await painted();
    return board().evaluate((element, space) => {
      const [corner, box, { x, y }] = [element.origin(), element.getBoundingClientRect(), element.camera.pointOf(space)];
      return element.camera.shows(space) ? { x: corner.x - box.x + x, y: corner.y - box.y + y } : null;
    }, (Number(name.slice(1)) - 1) * 100 + name.charCodeAt(0) - "A".charCodeAt(0) + 1);
  };

  return {
    page,
    board,
    pointOf,
    tapSpace: async (name) => {
      await rested();
      const position = await pointOf(name);
      assert.ok(position, `${name} is out of sight`);
      await board().tap({ position });
    },
    pinch: (target, from, to) =>
      gesture(target, (x, y) => {
        const fingers = (gap) => [-1, 1].map((side, id) => ({ x: x + (side * gap) / 2, y, id }));
        return [["touchStart", 0, ...fingers(from)], ...[1, 2, 3].map((step) => ["touchMove", 30 * step, ...fingers(from + ((to - from) * step) / 3)]), ["touchEnd", 150]];
      }),
    control,
    rested,
    tap: (name, role) => touch(control(name, role)),
    unfold: (summary) => touch(text(summary)),
    doubleTap: (name, role) =>
      gesture(control(name, role), (x, y) => [0, 250].flatMap((at) => [["touchStart", at, { x, y }], ["touchEnd", at + 40]])),
    swipe: (target, across, down) =>
      gesture(target, (x, y) => [
        ["touchStart", 0, { x, y }],
        ...[1, 2, 3, 4, 5].map((step) => ["touchMove", 30 * step, { x: x + (across * step) / 5, y: y + (down * step) / 5 }]),
        ["touchEnd", 400], // after a rest, so that nothing is left gliding
      ]),
    see: (words, part) => text(words, part).waitFor(),
    gone: (words, part) => text(words, part).waitFor({ state: "hidden" }),

    /** Whether it is on the screen, with nothing over it. */
    inSight: (target) =>
      target.evaluate((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        const top = document.elementFromPoint(x + width / 2, y + height / 2);
        return Boolean(top && (element.contains(top) || top.contains(element)) && y >= 0 && y + height <= innerHeight);
      }),

    /** A headless browser never hides a tab, so this tells the page what a real one would. */
    setHidden: (hidden) =>
      page.evaluate((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }, hidden),

    /** A slow link: requests to the route wait until the function that this gives is called. */
    async hold(route) {
      let release;
      const released = new Promise((resolve) => (release = resolve));
      await page.route(`**/api/${route}`, (held) => released.then(() => held.continue()));
      return release;
    },
  };
}

/** `moves` set the table. Every test also checks that nothing was thrown, and that the page fits. */
export function playing(title, who, moves, play, screen) {
  test(title, async (context) => {
    const table = new Table("camp", ...moves);
    context.after(async () => assert.equal(await table.close(), 0));
    await table.host();
    const pages = [];
    const join = async (player) => {
      const joined = await table.join(browser, player, screen, watchTaps);
      context.after(() => joined.context().close());
      pages.push(joined);
      return handsOn(joined);
    };
    const hands = await join(who);
    const note = (text) => context.diagnostic(text);
    const own = () => table.state().characters[who];
    const logged = (pattern) => table.run("log", table.path).split("\n").filter((line) => pattern.test(line)).length;
    try {
      await play({ table, own, logged, join, note, ...hands });
    } catch (error) {
      for (const page of pages) note(await page.locator("body").innerText());
      throw error;
    }
    for (const page of pages) {
      assert.deepEqual(page.faults, []);
      assert.ok(await page.evaluate(() => [...document.querySelectorAll("html, main, .body")].every((part) => part.scrollWidth <= part.clientWidth)));
    }
  });
}

export const CAMP = ["load tests/data/camp.yaml"];
export const DUEL = ["load tests/data/duel.yaml", "add 2 Ghoul", "next"];
export const FIELD = ["load tests/data/field.yaml", "add 3 Boar", "map Field", "next"];

/** The starter party at Harrow Bridge, on that character's turn. */
export function bridge(first) {
  return ["load starter", "add Harrow Bridge", `init ${first} 30`, "next"];
}
