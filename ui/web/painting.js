// A map on a canvas. Only the spaces in sight are painted, so a large one costs no more.

import { columnName, spaceAt } from "./spaces.js";
import { teamColours } from "./teams.js";

const LEGIBLE_CELL = 11; // below this, marks and letters are left out
const FONT = "system-ui, sans-serif";

export class Painting {
  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {import("./camera.js").Camera} camera
   * @param {CSSStyleDeclaration} style which has the colours
   */
  constructor(pen, camera, style) {
    this.pen = pen;
    this.camera = camera;
    this.style = style;
    this.colours = /** @type {Map<string, string>} */ (new Map());
    pen.textAlign = "center";
    pen.textBaseline = "middle";
    pen.lineCap = pen.lineJoin = "round";
  }

  /**
   * @param {string} name of a colour in the style sheet
   * @param {number} [opacity]
   */
  dip(name, opacity = 1) {
    const colour = this.colours.get(name) ?? this.style.getPropertyValue(`--${name}`);
    this.colours.set(name, colour);
    this.pen.fillStyle = this.pen.strokeStyle = colour;
    this.pen.globalAlpha = opacity;
  }

  /**
   * @param {number} space
   * @param {number} [share] of its side
   * @returns {[number, number, number, number]}
   */
  square(space, share = 1) {
    const { x, y } = this.camera.pointOf(space);
    const side = this.camera.cell * share - (this.camera.cell < LEGIBLE_CELL ? 0 : 1);
    return [x - side / 2, y - side / 2, side, side];
  }

  /** @returns {{columns: number[], rows: number[]}} those in sight */
  lines() {
    const { x, y, cell, width, height, columns, rows } = this.camera;
    const within = (/** @type {number} */ count, /** @type {number} */ offset, /** @type {number} */ room) =>
      [...Array(count).keys()].filter((line) => offset + (line + 1) * cell > 0 && offset + line * cell < room);
    return { columns: within(columns, x, width), rows: within(rows, y, height) };
  }

  /** @param {MapView} map */
  terrain(map) {
    const { pen, camera } = this;
    const looks = new Map(map.legend.map(({ mark, look }) => [mark, look]));
    const { columns, rows } = this.lines();
    pen.font = `700 ${camera.cell * 0.62}px ${FONT}`;
    this.dip("grid");
    pen.fillRect(camera.x, camera.y, camera.columns * camera.cell, camera.rows * camera.cell);
    const spacesByMark = /** @type {Map<string, number[]>} */ (new Map(map.legend.map(({ mark }) => [mark ?? "", []])));
    for (const row of rows) {
      const marks = [...map.rows[row]];
      for (const column of columns) spacesByMark.get(marks[column])?.push(spaceAt(column, row));
    }
    for (const [mark, spaces] of spacesByMark) {
      const look = looks.get(mark) ?? "floor";
      this.tint(spaces, look === "wall" ? "wall" : "floor", 1);
      if (look === "floor" || mark === "#") continue;
      this.tint(spaces, look, 0.22);
      this.dip(look === "wall" ? "ink" : look);
      for (const { x, y } of camera.cell < LEGIBLE_CELL ? [] : spaces.map((space) => camera.pointOf(space))) pen.fillText(mark, x, y);
    }
  }

  /**
   * @param {number[]} spaces
   * @param {string} colour
   * @param {number} opacity
   */
  tint(spaces, colour, opacity) {
    this.dip(colour, opacity);
    for (const space of spaces) this.pen.fillRect(...this.square(space));
  }

  /**
   * @param {number[]} spaces
   * @param {number} share of a space that each dot takes
   */
  dots(spaces, share) {
    for (const { x, y } of spaces.map((space) => this.camera.pointOf(space))) {
      this.pen.beginPath();
      this.pen.arc(x, y, (this.camera.cell * share) / 2, 0, 2 * Math.PI);
      this.pen.fill();
    }
  }

  /**
   * @param {Plot} plot
   * @param {number} start of its path
   */
  plot({ reach, covered, path, lanes, hazardous }, start) {
    const { pen, camera } = this;
    this.tint(reach, "accent", 0.2);
    this.tint(covered, "turn", 0.45);
    this.tint(lanes, "channel", 0.25);
    this.dip("channel");
    this.dots(lanes, 0.3);
    this.dip(hazardous ? "hazard" : "accent");
    pen.lineWidth = camera.cell / 7;
    pen.beginPath();
    for (const { x, y } of [start, ...path].filter(Boolean).map((space) => camera.pointOf(space))) pen.lineTo(x, y);
    pen.stroke();
    this.dots(path.slice(-1), 0.5);
  }

  /**
   * The party's side is round and the other square, for those who can't tell the colours apart.
   * @param {Entry} who
   * @param {number} share
   */
  outline(who, share) {
    const [x, y, side] = this.square(who.space, share);
    this.pen.beginPath();
    if (who.foe) this.pen.rect(x, y, side, side);
    else this.pen.arc(x + side / 2, y + side / 2, side / 2, 0, 2 * Math.PI);
  }

  /**
   * @param {Entry} who
   * @param {string} colour
   * @param {boolean} faded
   */
  token(who, colour, faded) {
    const { pen, camera } = this;
    const { x, y } = camera.pointOf(who.space);
    const down = who.wounds === "down";
    this.dip(colour, down ? 0.18 : faded ? 0.45 : 1);
    this.outline(who, who.foe ? 0.84 : 0.94);
    pen.fill();
    if (camera.cell < LEGIBLE_CELL) return;
    this.dip(down ? "dim" : "floor");
    pen.fillText(who.token ?? "", x, y + camera.cell * 0.03, camera.cell * 0.78);
    if (down) pen.fillRect(x - camera.cell * 0.36, y, camera.cell * 0.72, 1);
    if (who.wounds === "bloodied") pen.fillRect(x - camera.cell * 0.22, y + camera.cell * 0.26, camera.cell * 0.44, camera.cell * 0.07);
  }

  /** @param {Scene} scene */
  tokens({ view, chosen = [], faded = [] }) {
    const { pen, camera } = this;
    const colourOf = teamColours(view.entries);
    const placed = view.entries.filter((who) => who.space);
    pen.font = `700 ${camera.cell * 0.44}px ${FONT}`;
    const fallenFirst = [...placed.filter((who) => who.wounds === "down"), ...placed.filter((who) => who.wounds !== "down")];
    const topmost = new Map(fallenFirst.map((who) => [who.space, who]));
    for (const who of topmost.values()) this.token(who, colourOf(who), who.unseen || faded.includes(who.name));
    pen.lineWidth = Math.max(2, camera.cell / 10);
    for (const who of placed.filter(({ name }) => name === view.acting || chosen.includes(name))) {
      this.dip(chosen.includes(who.name) ? "ink" : "turn");
      this.outline(who, 1.04);
      pen.stroke();
    }
  }

  /** @param {number} space */
  cursor(space) {
    this.dip("ink");
    this.pen.lineWidth = 2;
    this.pen.strokeRect(...this.square(space));
  }

  /** @param {number} breadth of the margin above and to the left, in which the lines are named */
  rulers(breadth) {
    const { pen, camera } = this;
    const { columns, rows } = this.lines();
    const [left, top] = [Math.max(0, camera.x), Math.max(0, camera.y)];
    const every = Math.ceil((breadth * 0.7 * (columnName(camera.columns - 1).length + 0.3)) / camera.cell);
    pen.clearRect(-breadth, -breadth, camera.width + breadth, breadth);
    pen.clearRect(-breadth, -breadth, breadth, camera.height + breadth);
    pen.font = `${breadth * 0.66}px ${FONT}`;
    this.dip("dim");
    for (const column of columns.filter((line) => line % every === 0)) {
      const { x } = camera.pointOf(spaceAt(column, 0));
      if (x > 0) pen.fillText(columnName(column), x, top - breadth / 2);
    }
    for (const row of rows.filter((line) => line % every === 0)) {
      const { y } = camera.pointOf(spaceAt(0, row));
      if (y > 0) pen.fillText(String(row + 1), left - breadth / 2, y, breadth);
    }
  }

  /**
   * @param {Scene} scene
   * @param {number} rulerBreadth
   */
  all(scene, rulerBreadth) {
    this.terrain(scene.map);
    if (scene.plot) this.plot(scene.plot, scene.start ?? 0);
    this.tokens(scene);
    if (scene.cursor) this.cursor(scene.cursor);
    this.rulers(rulerBreadth);
  }
}
