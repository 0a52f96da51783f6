// A hosted table on loopback, and phones in headless Chromium to join it.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

export const PROGRAM = resolve(process.env.TABLETICK ?? "build/tabletick");
export const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

export function launchBrowser() {
  const executablePath = process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args: ["--disable-background-networking"] });
}

export class Table {
  constructor(name, ...commands) {
    this.folder = mkdtempSync(join(tmpdir(), "tabletick-"));
    this.path = join(this.folder, `${name}.tick`);
    this.env = { ...process.env, XDG_STATE_HOME: this.folder, TERM: "xterm-256color", LC_ALL: "C.UTF-8" };
    this.port = "0";
    this.do(...commands);
  }

  run(...words) {
    return execFileSync(PROGRAM, words, { env: this.env, encoding: "utf8" });
  }

  do(...commands) {
    return JSON.parse(this.run("do", this.path, "--json", "--seed", "1", ...commands).trim().split("\n").at(-1));
  }

  state() {
    return JSON.parse(this.run("show", this.path, "--json"));
  }

  async host() {
    this.server = spawn(PROGRAM, ["host", this.path, "--port", "0", "--web-port", this.port], {
      env: this.env,
      stdio: ["ignore", "pipe", "inherit"],
    });
    for await (const line of createInterface(this.server.stdout)) {
      this.port = line.match(/http:.*:(\d+)\//)?.[1] ?? this.port;
      if (line.includes("Ctrl-C")) return;
    }
    throw new Error("The host did not start");
  }

  async stopHosting(signal) {
    const ended = once(this.server, "exit");
    this.server.kill(signal);
    this.server.kill("SIGCONT"); // a test may have left it stalled
    this.server = null;
    return (await ended)[0];
  }

  /** The live clock runs only while a GM's screen is open. */
  async openScreen() {
    this.screen = spawn("script", ["-qec", `stty rows 24 cols 80; exec "${PROGRAM}" "${this.path}"`, "/dev/null"], { env: this.env });
    for await (const bytes of this.screen.stdout.iterator({ destroyOnReturn: false })) {
      if (bytes.includes("help")) break;
    }
    this.screen.stdout.resume();
  }

  /** `prepare` runs in each page before its own scripts. */
  async join(browser, who, options = PHONE, prepare = () => {}) {
    const context = await browser.newContext(options);
    context.setDefaultTimeout(20000);
    await context.addInitScript(prepare);
    const page = await context.newPage();
    page.faults = [];
    page.on("pageerror", (error) => page.faults.push(error.message));
    page.on("console", (message) => message.text().includes("Content Security") && page.faults.push(message.text()));
    await page.goto(this.do(`invite ${who}`).result.link);
    await page.locator("header h1").waitFor();
    return page;
  }

  async close() {
    if (this.screen) {
      this.screen.stdin.write("q");
      await once(this.screen, "exit");
    }
    const status = this.server ? await this.stopHosting("SIGTERM") : 0;
    rmSync(this.folder, { recursive: true });
    return status;
  }
}
