// What a stroke does to a design.

import { HOLE } from "../grid/puzzle.js";
import { flood, line, rectangle } from "../grid/shapes.js";
import { moved } from "./design.js";

/**
 * @typedef {import("./design.js").Design} Design
 * @typedef {import("../grid/puzzle.js").Cell} Cell
 * @typedef {{tool: string, ink: number, erase: boolean, across: boolean, down: boolean, step: number}} Settings
 */

/**
 * Starts a stroke, and returns the function that gives the design once the pen has reached a cell.
 * @param {Design} design
 * @param {Cell} start
 * @param {Settings} settings
 * @returns {(cell: Cell) => Design}
 */
export function strokeOn(design, start, settings) {
  const { tool } = settings;
  if (tool === "move") return ({ row, col }) => moved(design, design, { row: row - start.row, col: col - start.col });
  if (tool === "step") {
    const taken = design.cells[start.row * design.width + start.col] > 0;
    return () => withStep(design, start, taken || settings.erase ? 0 : settings.step);
  }
  const layer = tool === "lock" ? "locks" : tool === "given" ? "givens" : "cells";
  const ink = layer !== "cells" ? 1 : design.about.kind === "knight" ? HOLE : settings.ink;
  // A stroke that starts on its own ink rubs out, so that one finger can do both.
  const toggles = !["line", "rectangle"].includes(tool) && design[layer][start.row * design.width + start.col] === ink;
  const value = settings.erase || tool === "eraser" || toggles ? 0 : ink;
  /** @type {Record<string, typeof line | undefined>} the other tools leave a trail */
  const shapes = { line, rectangle, lock: rectangle, fill: () => flood(design, start) };
  const trail = [start];
  return (cell) => {
    trail.push(...line(trail[trail.length - 1], cell));
    const covered = shapes[tool]?.(start, cell) ?? trail;
    return { ...design, [layer]: painted(design, design[layer], covered, value, settings) };
  };
}

/**
 * @param {Design} design
 * @param {Int16Array} layer
 * @param {Cell[]} covered
 * @param {number} value
 * @param {Settings} settings
 */
function painted({ width, height }, layer, covered, value, { across, down }) {
  const result = layer.slice();
  for (const { row, col } of covered) {
    for (const r of [row, down ? height - 1 - row : row]) {
      for (const c of [col, across ? width - 1 - col : col]) result[r * width + c] = value;
    }
  }
  return result;
}

/**
 * @param {Design} design a knight's board
 * @param {Cell} cell
 * @param {number} step
 */
export const withStep = (design, { row, col }, step) => ({
  ...design,
  cells: design.cells.with(row * design.width + col, step),
});
