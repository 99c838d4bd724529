// Playing a knight puzzle. A mark is a step, or 0.

import * as paint from "../grid/paint.js";
import { fieldsOf, HOLE, readBoard, writeBoard } from "../grid/puzzle.js";

/**
 * Returns the step to offer after one: the nearest that is still missing, forwards if that is as near.
 * @param {Int16Array} cells
 * @param {number} step
 */
export function nextStep(cells, step) {
  const squares = cells.filter((mark) => mark !== HOLE).length;
  const missing = Array.from({ length: squares }, (_, i) => i + 1).filter((n) => !cells.includes(n));
  return (
    missing.find((n) => n === step + 1) ??
    missing.find((n) => n === step - 1) ??
    missing.find((n) => n > step) ??
    missing[0] ??
    step
  );
}

/**
 * @param {import("../grid/puzzle.js").PuzzleFile} file
 * @returns {import("./play.js").Game}
 */
export function knightGame(file) {
  const board = readBoard(file.board ?? []);
  const { width, height, cells: givens } = board;
  const letters = fieldsOf(file.letters ?? []);
  return {
    width,
    palette: [],
    unmarked: 0,
    givens,
    read: (text) => readBoard(text.split("\n")).cells,
    write: (cells) => writeBoard({ ...board, cells }).join("\n"),
    valueOf: Number,
    finished: (cells) => (cells.includes(0) ? undefined : cells),

    stroke(marks, { row, col }, { step, cross }) {
      const index = row * width + col;
      return () => marks.with(index, cross ? 0 : marks[index] || step);
    },

    scene: ({ cells, pencil }) => ({
      width,
      height,
      describe: (i) => (cells[i] === HOLE ? "hole" : cells[i] ? `step ${cells[i]}` : "empty"),
      paintCell: (spot, i) => paint.square(spot, board, i),
      paintOver(pen, spotOf) {
        paint.moves(pen, { ...board, cells }, spotOf, `${paint.colors.accent}40`);
        cells.forEach((step, i) => {
          const spot = spotOf(i);
          if (step !== HOLE && letters[i])
            paint.write({ ...spot, size: spot.size / 2.4 }, letters[i], paint.colors.faint, 0.6);
          if (step > 0)
            paint.write(
              spot,
              String(step),
              givens[i] ? paint.colors.ink : paint.colors.accent,
              0.42,
              givens[i] ? 750 : 450,
            );
          else if (pencil[i] > 0) paint.write(spot, `${pencil[i]}?`, paint.colors.faint, 0.28, 400);
        });
      },
    }),
  };
}
