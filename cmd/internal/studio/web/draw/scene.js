// How a design looks on the canvas.

import * as paint from "../grid/paint.js";
import { blocksOf, HOLE, linesOf } from "../grid/puzzle.js";
import { writtenPalette } from "./design.js";

/** @type {Record<string, {mark: paint.Mark, color: string, meaning: string} | undefined>} */
const mapMarks = {
  "*": { mark: paint.dot, color: paint.colors.ambiguous, meaning: ", differs between solutions" },
  "+": { mark: paint.plus, color: paint.colors.beyond, meaning: ", beyond direct logic" },
  "?": { mark: paint.cross, color: paint.colors.faint, meaning: ", not settled in time" },
};

/**
 * @param {import("./design.js").Design} design
 * @param {string} map a mark of verify --map for each cell, or nothing
 * @param {number[]} framed cells to draw the eye to
 * @returns {import("../grid/view.js").Scene}
 */
export function sceneOf(design, map, framed) {
  const { width, height, cells, locks, givens, palette } = design;
  const knight = design.about.kind === "knight";
  const { rows, columns } = linesOf(design);
  const holds = (/** @type {number} */ value) => {
    if (value === 0) return "empty";
    return knight ? (value === HOLE ? "hole" : `step ${value}`) : `filled, colour ${value}`;
  };
  return {
    width,
    height,
    clues: knight
      ? undefined
      : { rows: rows.map(blocksOf), columns: columns.map(blocksOf), palette: writtenPalette(design) },
    describe: (i) => holds(cells[i]) + (locks[i] ? ", locked" : "") + (mapMarks[map[i]]?.meaning ?? ""),
    paintCell(spot, i) {
      const color = knight ? "#ffffff" : palette[cells[i]].color;
      if (knight) paint.square(spot, design, i);
      else paint.fill(spot, color);
      if (knight && cells[i] > 0) return paint.write(spot, String(cells[i]), paint.colors.ink, 0.42, 700);
      const marked = mapMarks[map[i]];
      if (locks[i]) paint.fill(spot, "#d4a01755");
      if (locks[i]) paint.corner(spot, cells[i] ? "#ffd24d" : "#8a6500");
      if (givens[i]) paint.fill(spot, paint.against(color), 0.42);
      if (marked && spot.size >= 8) marked.mark(spot, marked.color);
      else if (marked) paint.fill(spot, `${marked.color}66`);
    },
    paintOver: (_, spotOf) => framed.forEach((i) => paint.frame(spotOf(i), "#e0189c")),
  };
}
