// Which part of a map is in sight, and how large. Lengths are in CSS pixels.

import { NOWHERE, placeOf, spaceAt } from "./spaces.js";

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 * @returns {number}
 */
function clamp(value, least, most) {
  return Math.max(least, Math.min(most, value));
}

/**
 * Along one side. A map that is smaller than its frame is in the middle of it.
 * @param {number} offset
 * @param {number} length of the map
 * @param {number} room
 * @returns {number}
 */
function bounded(offset, length, room) {
  return length <= room ? (room - length) / 2 : clamp(offset, room - length, 0);
}

export class Camera {
  constructor() {
    this.width = this.height = 0;
    this.columns = this.rows = 1;
    /** The side of a space. */
    this.cell = 1;
    /** Where the map's top left corner is. */
    this.x = this.y = 0;
  }

  /** @returns {number} the cell at which the whole map is in sight */
  wholeCell() {
    return Math.min(this.width / this.columns, this.height / this.rows);
  }

  /**
   * @param {number} across
   * @param {number} down
   */
  pan(across, down) {
    this.x = bounded(this.x + across, this.columns * this.cell, this.width);
    this.y = bounded(this.y + down, this.rows * this.cell, this.height);
  }

  /**
   * @param {number} factor
   * @param {Point} about which stays where it is
   */
  zoom(factor, about) {
    const largest = Math.max(this.wholeCell(), this.width / 4);
    const cell = clamp(this.cell * factor, Math.min(this.cell, this.wholeCell()), largest);
    const shrinkage = 1 - cell / this.cell;
    this.cell = cell;
    this.pan((about.x - this.x) * shrinkage, (about.y - this.y) * shrinkage);
  }

  /**
   * @param {number} space
   * @returns {Point} its middle
   */
  pointOf(space) {
    const { column, row } = placeOf(space);
    return { x: this.x + (column + 0.5) * this.cell, y: this.y + (row + 0.5) * this.cell };
  }

  /**
   * @param {Point} point
   * @returns {number}
   */
  spaceUnder({ x, y }) {
    const [column, row] = [Math.floor((x - this.x) / this.cell), Math.floor((y - this.y) / this.cell)];
    const inside = x >= 0 && y >= 0 && column >= 0 && row >= 0 && column < this.columns && row < this.rows;
    return inside ? spaceAt(column, row) : NOWHERE;
  }

  /**
   * @param {number} space
   * @returns {boolean}
   */
  shows(space) {
    const { x, y } = this.pointOf(space);
    const margin = this.cell * 0.49;
    return x >= margin && y >= margin && x <= this.width - margin && y <= this.height - margin;
  }

  /**
   * Brings them all into the middle, or else the first. It stays still if they are in sight.
   * @param {number[]} spaces
   * @param {number} leastCell to which it may zoom out for that
   */
  follow(spaces, leastCell) {
    if (spaces.every((space) => this.shows(space))) return;
    const columns = spaces.map((space) => placeOf(space).column);
    const rows = spaces.map((space) => placeOf(space).row);
    const [left, right, top, bottom] = [Math.min(...columns), Math.max(...columns) + 1, Math.min(...rows), Math.max(...rows) + 1];
    const fitting = Math.min(this.cell, this.width / (right - left), this.height / (bottom - top));
    if (fitting < Math.min(leastCell, this.cell) && spaces.length > 1) {
      this.follow(spaces.slice(0, 1), leastCell);
      return;
    }
    this.cell = Math.max(fitting, Math.min(leastCell, this.cell));
    this.x = (this.width - (left + right) * this.cell) / 2;
    this.y = (this.height - (top + bottom) * this.cell) / 2;
    this.pan(0, 0);
  }
}
