// Makes the README's picture: the GM's screen as tmux shows it, and a player's phone beside it.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { launchBrowser, PROGRAM, Table } from "./support.js";

const [picture, columns = "120", rows = "40", ...keys] = process.argv.slice(2);
const CELL = { width: 9, height: 18 };
const [PAPER, INK] = ["#14161b", "#d8dce4"];

/** One of xterm's 256, of which Tabletick uses none below 16. */
function colourOf(number) {
  const level = (step) => (step ? 55 + 40 * step : 0);
  const cube = number - 16;
  const parts = number >= 232 ? Array(3).fill(8 + 10 * (number - 232)) : [36, 6, 1].map((unit) => level(Math.floor(cube / unit) % 6));
  return `rgb(${parts})`;
}

function restyle(pen, codes) {
  while (codes.length > 0) {
    const code = codes.shift();
    if (code === 0) Object.assign(pen, { ink: INK, bold: false, reverse: false });
    if (code === 1 || code === 22) pen.bold = code === 1;
    if (code === 7 || code === 27) pen.reverse = code === 7;
    if (code === 38) pen.ink = colourOf(codes.splice(0, 2)[1]);
    if (code === 39) pen.ink = INK;
  }
}

function cellsOf(capture) {
  const pen = { ink: INK };
  return capture.split("\n").flatMap((line, y) => {
    let x = 0;
    return line.split("\u001b[").flatMap((piece, index) => {
      const end = index ? piece.indexOf("m") : -1;
      if (index) restyle(pen, piece.slice(0, end).split(";").map(Number));
      return [...piece.slice(end + 1)].map((glyph) => ({ glyph, x: x++, y, ...pen }));
    });
  });
}

/** Runs in the browser. Blocks and braille are drawn as terminals draw them, to fill the cell. */
async function paint({ cells, phone, size, cell, paper }) {
  const canvas = document.body.appendChild(document.createElement("canvas"));
  const photo = await createImageBitmap(new Blob([new Uint8Array(phone)]));
  const margin = 18;
  const phoneWidth = (size.height * photo.width) / photo.height;
  canvas.width = size.width + phoneWidth + 3 * margin;
  canvas.height = size.height + 2 * margin;
  const pen = canvas.getContext("2d");
  pen.fillStyle = paper;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.translate(margin, margin);
  for (const { glyph, x, y, ink, bold, reverse } of cells) {
    const [left, top, code] = [x * cell.width, y * cell.height, glyph.codePointAt(0)];
    pen.fillStyle = ink;
    if (reverse) pen.fillRect(left, top, cell.width, cell.height);
    pen.fillStyle = reverse ? paper : ink;
    pen.font = `${bold ? "bold " : ""}15px "DejaVu Sans Mono"`;
    if (glyph >= "▁" && glyph <= "█") {
      const height = Math.round((cell.height * (code - "▁".codePointAt(0) + 1)) / 8);
      pen.fillRect(left, top + cell.height - height, cell.width, height);
    } else if (glyph >= "⠀" && glyph <= "⣿") {
      const places = [[0, 0], [0, 1], [0, 2], [1, 0], [1, 1], [1, 2], [0, 3], [1, 3]];
      for (const [across, down] of places.filter((_, bit) => code & (1 << bit)))
        pen.fillRect(left + 1 + (across * cell.width) / 2, top + 1 + (down * cell.height) / 4, 2.5, 2.5);
    } else {
      pen.fillText(glyph, left, top + 14);
    }
  }
  pen.roundRect(size.width + margin, 0, phoneWidth, size.height, 26);
  pen.strokeStyle = "#4a505c";
  pen.lineWidth = 10;
  pen.stroke();
  pen.clip();
  pen.imageSmoothingQuality = "high";
  pen.drawImage(photo, size.width + margin, 0, phoneWidth, size.height);
  return canvas.toDataURL().split(",")[1];
}

const moves = readFileSync("data/demo.moves", "utf8").split("\n").filter((line) => /^\w/.test(line));
// The keys make this turn's act, in place of the demo's last.
const table = new Table("The Toll at Harrow Bridge", ...moves.slice(0, -1));
const browser = await launchBrowser();
const tmux = (...words) => execFileSync("tmux", ["-u", "-f", "/dev/null", "-L", `tabletick-${process.pid}`, ...words], { encoding: "utf8" });
try {
  tmux("new-session", "-d", "-x", columns, "-y", rows, "env", "LC_ALL=C.UTF-8", "TERM=xterm-256color", `XDG_STATE_HOME=${table.folder}`, PROGRAM, table.path, "--seed", "1");
  await table.host();
  const page = await table.join(browser, "Sable");
  await page.emulateMedia({ colorScheme: "dark" });
  while (await page.locator("#news button").count()) {
    await pause(600); // or it would count as a double tap
    await page.locator("#news button").last().tap();
  }
  for (const key of keys) {
    await pause(key === keys.at(-1) ? 1200 : 300);
    tmux("send-keys", key);
  }
  await pause(400);
  const cells = cellsOf(tmux("capture-pane", "-p", "-e"));
  const phone = [...(await page.screenshot())];
  const size = { width: columns * CELL.width, height: rows * CELL.height };
  const easel = await browser.newPage();
  writeFileSync(picture, await easel.evaluate(paint, { cells, phone, size, cell: CELL, paper: PAPER }), "base64");
} finally {
  tmux("kill-server");
  await browser.close();
  await table.close();
}
