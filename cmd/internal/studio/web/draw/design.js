// What is being drawn: a nonogram's picture or a knight's board, and how it is kept.

import { paletteOf, readBoard, readPicture, UNKNOWN, writeBoard, writePicture, writeRows } from "../grid/puzzle.js";
import { shifted } from "../grid/shapes.js";
import * as store from "../lib/store.js";

/**
 * @typedef {import("../grid/puzzle.js").PuzzleFile} PuzzleFile
 *
 * @typedef {object} Design
 * @property {PuzzleFile} about the kind, the title and the credits
 * @property {number} width
 * @property {number} height
 * @property {import("../grid/puzzle.js").Palette} palette
 * @property {Int16Array} cells
 * @property {Int16Array} locks 1 where repair must leave a cell alone
 * @property {Int16Array} givens 1 where a nonogram's cell is printed in advance
 */

const folder = "drawings/";
const black = "#000000";
const usualInks = {
  k: black,
  r: "#d62f2f",
  o: "#f28c1e",
  y: "#f5c518",
  g: "#2e9e4f",
  b: "#1f5fb4",
  p: "#8a4bb8",
  n: "#7a4a26",
};

/**
 * @param {PuzzleFile} file with its solution, if it is a nonogram
 * @returns {Design}
 */
export function designOf(file, lock = "") {
  // What follows from the cells is dropped, since an edit would make it wrong.
  const { version, kind, title, author, copyright, license, source, description, closed, letters, picture } = file;
  const about = { version, kind, title, author, copyright, license, source, description, closed, letters, picture };
  const own = paletteOf(file);
  const grid = kind === "knight" ? readBoard(file.board ?? []) : readPicture(file.solution ?? [], own);
  const palette = own.map((ink) => (ink.letter === "X" ? { letter: "k", color: black } : ink));
  for (const [letter, color] of Object.entries(usualInks)) {
    if (!palette.some((ink) => ink.letter === letter)) palette.push({ letter, color });
  }
  const [locked, given] = [lock.replaceAll("\n", ""), file.givens?.join("") ?? ""];
  const locks = grid.cells.map((_, i) => Number(locked[i] === "X"));
  return { about, ...grid, palette, locks, givens: grid.cells.map((_, i) => Number((given[i] ?? "?") !== "?")) };
}

/**
 * @param {PuzzleFile["kind"]} kind
 * @param {number} side
 */
export function blank(kind, side) {
  const row = Array(side).fill(".");
  const rows = Array(side).fill(row.join(kind === "knight" ? " " : ""));
  return designOf({ version: 1, kind, [kind === "knight" ? "board" : "solution"]: rows });
}

/**
 * Returns the palette as the puzzle file has it: a picture in black alone is a black-and-white puzzle.
 * @param {Design} design
 */
export function writtenPalette({ palette, cells }) {
  const plain = cells.every((ink) => ink === 0 || palette[ink].color === black);
  return plain
    ? palette.map((ink) => (ink !== palette[0] && ink.color === black ? { ...ink, letter: "X" } : ink))
    : palette;
}

/**
 * @param {Design} design
 * @returns {PuzzleFile}
 */
export function fileOf(design) {
  if (design.about.kind === "knight") return { ...design.about, board: writeBoard(design) };
  const palette = writtenPalette(design);
  const used = palette.filter((ink, i) => i > 0 && ink.letter !== "X" && design.cells.includes(i));
  const given = design.cells.map((ink, i) => (design.givens[i] ? ink : UNKNOWN));
  return {
    ...design.about,
    colors: used.length ? Object.fromEntries(used.map((ink) => [ink.letter, ink.color])) : undefined,
    background: palette[0].color === "#ffffff" ? undefined : palette[0].color,
    givens: design.givens.includes(1) ? writePicture({ ...design, cells: given }, palette) : undefined,
    solution: writePicture(design, palette),
  };
}

/** @param {Design} design */
const lockOf = (design) => writeRows({ ...design, cells: design.locks }, (locked) => (locked ? "X" : ".")).join("\n");

/**
 * Returns the files that a job on a design needs.
 * @param {Design} design
 */
export function filesOf(design) {
  return {
    "puzzles.json": JSON.stringify(fileOf(design)),
    ...(design.locks.includes(1) && { "lock.txt": lockOf(design) }),
  };
}

/**
 * Returns a design moved down and across on a grid of the given size.
 * @param {Design} design
 * @param {{width: number, height: number}} size
 * @param {import("../grid/puzzle.js").Cell} by
 * @returns {Design}
 */
export function moved(design, { width, height }, by) {
  const [cells, locks, givens] = [design.cells, design.locks, design.givens].map((layer) =>
    shifted({ ...design, cells: layer }, { width, height }, by),
  );
  return { ...design, about: { ...design.about, letters: undefined }, width, height, cells, locks, givens };
}

/**
 * @param {Design} design
 * @returns {Design}
 */
export function transposed(design) {
  const { width, height, about } = design;
  const [cells, locks, givens] = [design.cells, design.locks, design.givens].map((layer) =>
    layer.map((_, i) => layer[(i % height) * width + Math.floor(i / height)]),
  );
  return { ...design, about: { ...about, letters: undefined }, width: height, height: width, cells, locks, givens };
}

/** @param {Design} design */
export const isEmpty = (design) => design.cells.every((value) => value === 0) && !design.about.title;

/**
 * Keeps a design among the user's drawings, or removes one.
 * @param {string} id
 * @param {Design} [design]
 */
export function keep(id, design) {
  store.write(`${folder}${id}.json`, design && JSON.stringify(fileOf(design)));
  store.write(`${folder}${id}.lock`, design?.locks.includes(1) ? lockOf(design) : undefined);
}

/** Returns the user's drawings, the newest first. */
export function kept() {
  const ids = Object.keys(store.filesIn(folder)).flatMap((name) => /^(.*)\.json$/.exec(name)?.[1] ?? []);
  return ids
    .sort()
    .reverse()
    .map((id) => ({
      id,
      file: /** @type {PuzzleFile} */ (JSON.parse(store.text(`${folder}${id}.json`))),
      lock: store.text(`${folder}${id}.lock`),
    }));
}
