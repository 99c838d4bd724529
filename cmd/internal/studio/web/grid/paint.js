// The marks that Draw, Play and the thumbnails put on a canvas.

import { make } from "../lib/dom.js";
import { HOLE, paletteOf, readBoard, readPicture } from "./puzzle.js";

/** @typedef {{pen: CanvasRenderingContext2D, x: number, y: number, size: number}} Spot a cell's top left corner and side */

export const colors = {
  ink: "#22262e",
  faint: "#6b7079",
  rule: "#8b9099",
  lane: "#f6f4ee",
  current: "#dcebea",
  accent: "#0f6466",
  hint: "#ffe08a",
  wrong: "#c2261d",
  ambiguous: "#d9480f",
  beyond: "#1c6fd1",
};

/**
 * Returns black or white, whichever stands out more on a colour.
 * @param {string} color as #rrggbb
 */
export function against(color) {
  const [r, g, b] = [1, 3, 5].map((at) => (parseInt(color.slice(at, at + 2), 16) / 255) ** 2.2);
  return 0.2126 * r + 0.7152 * g + 0.0722 * b > 0.179 ? "#000000" : "#ffffff";
}

/**
 * @param {Spot} spot
 * @param {string} color
 * @param {number} inset as a share of the side
 */
export function fill({ pen, x, y, size }, color, inset = 0) {
  pen.fillStyle = color;
  pen.fillRect(x + inset * size, y + inset * size, size * (1 - 2 * inset), size * (1 - 2 * inset));
}

/**
 * Joins points that are given as shares of the side: x, y, x, y...
 * @param {Spot} spot
 * @param {string} color
 * @param {number[][]} paths
 */
function strokes({ pen, x, y, size }, color, ...paths) {
  pen.beginPath();
  for (const path of paths) {
    pen.moveTo(x + path[0] * size, y + path[1] * size);
    for (let i = 2; i < path.length; i += 2) pen.lineTo(x + path[i] * size, y + path[i + 1] * size);
  }
  Object.assign(pen, { strokeStyle: color, lineWidth: Math.min(3, Math.max(1, size / 12)), lineCap: "square" });
  pen.stroke();
}

/** @typedef {(spot: Spot, color: string) => void} Mark */

/** @type {Mark} */
export const cross = (spot, color) => strokes(spot, color, [0.32, 0.32, 0.68, 0.68], [0.68, 0.32, 0.32, 0.68]);
/** @type {Mark} */
export const plus = (spot, color) => strokes(spot, color, [0.5, 0.34, 0.5, 0.66], [0.34, 0.5, 0.66, 0.5]);
/** @type {Mark} */
export const corner = (spot, color) => strokes(spot, color, [0.18, 0.45, 0.18, 0.18, 0.45, 0.18]);
/** @type {Mark} */
export const frame = (spot, color) =>
  strokes(spot, color, [0.09, 0.09, 0.91, 0.09, 0.91, 0.91, 0.09, 0.91, 0.09, 0.09]);
/** @type {Mark} */
export const dot = (spot, color) => fill(spot, color, 0.37);

/**
 * @param {Spot} spot
 * @param {string} text
 * @param {string} color
 * @param {number} scale the letters' size as a share of the side
 */
export function write({ pen, x, y, size }, text, color, scale = 0.42, weight = 500) {
  Object.assign(pen, { font: `${weight} ${size * scale}px system-ui, sans-serif`, fillStyle: color });
  pen.fillText(text, x + size / 2, y + size * 0.53, size * 0.9);
}

/**
 * Paints a square of a knight's board, without its number.
 * @param {Spot} spot
 * @param {import("./puzzle.js").Grid} board
 * @param {number} index
 */
export function square(spot, { width, cells }, index) {
  const dark = (Math.floor(index / width) + (index % width)) % 2;
  fill(spot, cells[index] === HOLE ? "#565c66" : dark ? "#efe9db" : "#ffffff");
}

/**
 * Joins the steps of a board that follow each other, in red where that is no knight's move.
 * @param {CanvasRenderingContext2D} pen
 * @param {import("./puzzle.js").Grid} board
 * @param {(index: number) => Spot} spotOf
 * @param {string} color
 */
export function moves(pen, { cells }, spotOf, color) {
  const places = new Map(Array.from(cells, (step, index) => [step, index]));
  for (const [step, index] of places) {
    const next = places.get(step + 1);
    if (step <= 0 || next === undefined) continue;
    const [from, to] = [spotOf(index), spotOf(next)];
    const isMove = Math.abs((to.x - from.x) * (to.y - from.y)) === 2 * from.size ** 2;
    Object.assign(pen, {
      strokeStyle: isMove ? color : colors.wrong,
      lineWidth: Math.max(1, from.size / 14),
      lineCap: "round",
    });
    pen.beginPath();
    pen.moveTo(from.x + from.size / 2, from.y + from.size / 2);
    pen.lineTo(to.x + to.size / 2, to.y + to.size / 2);
    pen.stroke();
  }
}

/**
 * Returns a small picture of a puzzle's answer.
 * @param {import("./puzzle.js").PuzzleFile} file
 */
export function thumbnail(file, pixels = 200) {
  const rows = file.solution ?? file.board ?? ["."];
  const palette = paletteOf(file);
  const grid = file.kind === "knight" ? readBoard(rows) : readPicture(rows, palette);
  const size = Math.ceil(pixels / Math.max(grid.width, grid.height));
  const canvas = make("canvas", { width: grid.width * size, height: grid.height * size, role: "img" });
  canvas.ariaLabel = file.title ?? `A ${file.kind} puzzle`;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const spotOf = (/** @type {number} */ i) => ({
    pen,
    size,
    x: (i % grid.width) * size,
    y: Math.floor(i / grid.width) * size,
  });
  grid.cells.forEach((value, i) =>
    file.kind === "knight" ? square(spotOf(i), grid, i) : fill(spotOf(i), palette[value].color),
  );
  if (file.kind === "knight") moves(pen, grid, spotOf, colors.accent);
  return canvas;
}
