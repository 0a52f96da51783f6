// The spaces of a map, numbered and named as in src/base/space.h.

const ROW_LENGTH = 100;
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

export const NOWHERE = 0;

/**
 * @param {number} column from 0
 * @param {number} row from 0
 * @returns {number}
 */
export function spaceAt(column, row) {
  return row * ROW_LENGTH + column + 1;
}

/**
 * @param {number} space
 * @returns {{column: number, row: number}}
 */
export function placeOf(space) {
  return { column: (space - 1) % ROW_LENGTH, row: Math.floor((space - 1) / ROW_LENGTH) };
}

/**
 * @param {number} column
 * @returns {string}
 */
export function columnName(column) {
  return (LETTERS[Math.floor(column / LETTERS.length) - 1] ?? "") + LETTERS[column % LETTERS.length];
}

/**
 * @param {number} space
 * @returns {string}
 */
export function spaceName(space) {
  const { column, row } = placeOf(space);
  return `${columnName(column)}${row + 1}`;
}

/**
 * @param {MapView} map
 * @param {number} space
 * @returns {LegendRow | undefined}
 */
export function terrainAt(map, space) {
  const { column, row } = placeOf(space);
  const mark = [...(map.rows[row] ?? "")][column];
  return map.legend.find((terrain) => terrain.mark === mark);
}

/**
 * @param {Entry[]} entries
 * @param {number} space
 * @returns {Entry | undefined} one who stands there, before one who lies there
 */
export function entryAt(entries, space) {
  const there = entries.filter((who) => who.space === space);
  return there.find((who) => who.wounds !== "down") ?? there[0];
}
