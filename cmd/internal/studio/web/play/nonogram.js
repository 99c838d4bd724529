// Playing a nonogram. A mark is UNKNOWN, 0 for a cross, or an ink.

import * as paint from "../grid/paint.js";
import { blocksOf, linesOf, paletteOf, readClues, readPicture, UNKNOWN, writePicture } from "../grid/puzzle.js";
import { line } from "../grid/shapes.js";

/** @typedef {import("../grid/puzzle.js").Block} Block */

/**
 * @param {Block} a
 * @param {Block | undefined} b
 */
const same = (a, b) => a.length === b?.length && a.ink === b.ink;

/**
 * @param {Block[]} clue
 * @param {Int16Array} marks
 */
function fits(clue, marks) {
  const blocks = blocksOf(marks);
  return blocks.length === clue.length && clue.every((block, i) => same(block, blocks[i]));
}

/**
 * Counts the blocks that are certainly finished from the start of a line: those with no open cell before or against them.
 * @param {Block[]} clue
 * @param {Int16Array} marks
 */
function finishedFromStart(clue, marks) {
  const open = marks.indexOf(UNKNOWN);
  const blocks = blocksOf(open < 0 ? marks : marks.subarray(0, open));
  if (marks[open - 1] > 0) blocks.pop();
  return blocks.every((block, i) => same(block, clue[i])) ? blocks.length : 0;
}

/**
 * @param {Block[]} clue
 * @param {Int16Array} marks
 */
export function withFinishedMarked(clue, marks) {
  if (fits(clue, marks)) return clue.map((block) => ({ ...block, done: true }));
  const [first, last] = [finishedFromStart(clue, marks), finishedFromStart(clue.toReversed(), marks.toReversed())];
  // A line that does not fit, yet has no room or no block left, holds a mistake.
  if (!marks.includes(UNKNOWN) || first + last > clue.length) return clue;
  return clue.map((block, i) => ({ ...block, done: i < first || i >= clue.length - last }));
}

/**
 * @param {import("../grid/puzzle.js").PuzzleFile} file
 * @returns {import("./play.js").Game}
 */
export function nonogramGame(file) {
  const palette = paletteOf(file);
  const [rows, columns] = [file.rows, file.columns].map((clues) => readClues(clues ?? [], palette));
  const [width, height] = [columns.length, rows.length];
  const givens = file.givens ? readPicture(file.givens, palette).cells : new Int16Array(width * height).fill(UNKNOWN);
  const lines = (/** @type {Int16Array} */ cells) => linesOf({ width, height, cells });
  return {
    width,
    palette,
    unmarked: UNKNOWN,
    givens,
    read: (text) => readPicture(text.split("\n"), palette).cells,
    write: (cells) => writePicture({ width, height, cells }, palette).join("\n"),
    valueOf: (symbol) => palette.findIndex((ink) => ink.letter === symbol),

    finished(cells) {
      const marks = lines(cells);
      const fitting =
        rows.every((clue, i) => fits(clue, marks.rows[i])) && columns.every((clue, i) => fits(clue, marks.columns[i]));
      return fitting ? cells.map((mark) => Math.max(0, mark)) : undefined;
    },

    // A drag keeps to one line, and changes only the cells that hold what its first cell held.
    stroke(marks, start, { ink, cross }) {
      const [held, wanted] = [marks[start.row * width + start.col], cross ? 0 : ink];
      return (cell) => {
        const along = Math.abs(cell.col - start.col) >= Math.abs(cell.row - start.row);
        const result = marks.slice();
        for (const { row, col } of line(start, along ? { ...cell, row: start.row } : { ...cell, col: start.col })) {
          if (marks[row * width + col] === held) result[row * width + col] = held === wanted ? UNKNOWN : wanted;
        }
        return result;
      };
    },

    scene({ cells, pencil }, solved) {
      const marks = lines(cells);
      const marked = (/** @type {Block[][]} */ clues, /** @type {Int16Array[]} */ all) =>
        clues.map((clue, i) => withFinishedMarked(clue, all[i]));
      const paper = palette[0].color;
      return {
        width,
        height,
        clues: { palette, rows: marked(rows, marks.rows), columns: marked(columns, marks.columns) },
        describe: (i) => (cells[i] === UNKNOWN ? "unmarked" : cells[i] ? `filled, colour ${cells[i]}` : "crossed"),
        paintCell(spot, i) {
          const color = cells[i] > 0 ? palette[cells[i]].color : paper;
          paint.fill(spot, color);
          if (solved) return;
          if (cells[i] === 0) paint.cross(spot, `${paint.against(paper)}99`);
          if (givens[i] !== UNKNOWN) paint.corner(spot, paint.against(color));
          if (cells[i] === UNKNOWN && pencil[i] > 0) paint.fill(spot, `${palette[pencil[i]].color}90`, 0.24);
          if (cells[i] === UNKNOWN && pencil[i] === 0) paint.fill(spot, paint.colors.faint, 0.43);
        },
      };
    },
  };
}
