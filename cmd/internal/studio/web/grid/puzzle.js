// The puzzle file in its JSON form (docs/files.md), and the grids of numbers that the screens work on.

/**
 * @typedef {object} PuzzleFile
 * @property {number} version
 * @property {"nonogram" | "knight"} kind
 * @property {string} [title]
 * @property {string} [author]
 * @property {string} [copyright]
 * @property {string} [license]
 * @property {string} [source]
 * @property {string} [description]
 * @property {string} [picture]
 * @property {string} [section]
 * @property {string} [difficulty]
 * @property {number} [minutes]
 * @property {Record<string, string>} [colors]
 * @property {string} [background]
 * @property {(number | string)[][]} [rows]
 * @property {(number | string)[][]} [columns]
 * @property {string[]} [solution]
 * @property {string[]} [givens]
 * @property {string[]} [board]
 * @property {string[]} [letters]
 * @property {boolean} [closed]
 */

/**
 * In a nonogram a cell is an index in the palette, or UNKNOWN. On a knight's board it is a step, 0 or HOLE.
 * @typedef {{width: number, height: number, cells: Int16Array}} Grid
 * @typedef {{letter: string, color: string}[]} Palette the paper comes first
 * @typedef {{length: number, ink: number, done?: boolean}} Block
 * @typedef {{row: number, col: number}} Cell
 */

export const UNKNOWN = -1;
export const HOLE = -1;

/**
 * @param {PuzzleFile} file
 * @returns {Palette}
 */
export function paletteOf(file) {
  const inks = Object.entries(file.colors ?? { X: "#000000" }).map(([letter, color]) => ({ letter, color }));
  return [{ letter: ".", color: file.background ?? "#ffffff" }, ...inks];
}

/**
 * @param {string[]} rows
 * @param {Palette} palette
 * @returns {Grid}
 */
export function readPicture(rows, palette) {
  const letters = palette.map((ink) => ink.letter).join("");
  return {
    width: rows[0].length,
    height: rows.length,
    cells: Int16Array.from(rows.join(""), (c) => letters.indexOf(c)),
  };
}

/** @param {string[]} rows */
export const fieldsOf = (rows) => rows.flatMap((row) => row.trim().split(/\s+/));

/**
 * @param {string[]} rows
 * @returns {Grid}
 */
export function readBoard(rows) {
  const cells = Int16Array.from(fieldsOf(rows), (field) => (field === "x" ? HOLE : Number(field) || 0));
  return { width: cells.length / rows.length, height: rows.length, cells };
}

/**
 * @param {Grid} grid
 * @param {(value: number, index: number) => string} symbol
 */
export function writeRows({ width, height, cells }, symbol, separator = "") {
  const symbols = Array.from(cells, symbol);
  return Array.from({ length: height }, (_, row) => symbols.slice(row * width, (row + 1) * width).join(separator));
}

/**
 * @param {Grid} grid
 * @param {Palette} palette
 */
export const writePicture = (grid, palette) => writeRows(grid, (value) => palette[value]?.letter ?? "?");

/** @param {Grid} grid */
export const writeBoard = (grid) => writeRows(grid, (step) => (step === HOLE ? "x" : String(step || ".")), " ");

/**
 * @param {(number | string)[][]} clues
 * @param {Palette} palette
 * @returns {Block[][]}
 */
export function readClues(clues, palette) {
  const inkOf = (/** @type {string} */ block) => palette.findIndex((ink) => block.endsWith(ink.letter));
  return clues.map((clue) =>
    clue.map(String).map((block) => ({ length: parseInt(block), ink: Math.max(1, inkOf(block)) })),
  );
}

/**
 * Returns the rows and the columns of a grid.
 * @param {Grid} grid
 */
export function linesOf({ width, height, cells }) {
  const rows = Array.from({ length: height }, (_, row) => cells.subarray(row * width, (row + 1) * width));
  const columns = Array.from({ length: width }, () => new Int16Array(height));
  rows.forEach((line, row) => line.forEach((value, col) => (columns[col][row] = value)));
  return { rows, columns };
}

/**
 * Returns the clue that a line's inked cells make.
 * @param {Int16Array} line
 */
export function blocksOf(line) {
  /** @type {Block[]} */
  const blocks = [];
  line.forEach((ink, i) => {
    if (ink > 0 && ink === line[i - 1]) blocks[blocks.length - 1].length++;
    else if (ink > 0) blocks.push({ length: 1, ink });
  });
  return blocks;
}

/** @param {PuzzleFile} file */
export function sizeOf(file) {
  const { width, height } = file.board
    ? readBoard(file.board)
    : { width: file.columns?.length ?? file.solution?.[0].length, height: (file.rows ?? file.solution)?.length };
  return `${width} × ${height}`;
}

/** @param {number} minutes */
export function roughly(minutes) {
  if (minutes < 1.5) return "about a minute";
  return minutes < 90 ? `about ${Math.round(minutes)} minutes` : `about ${Math.round(minutes / 30) / 2} hours`;
}
