// The Play screen.

import { chosenInk, showInks } from "../draw/palette.js";
import { openPuzzle, pickDrawing } from "../draw/picker.js";
import { Gestures } from "../grid/gestures.js";
import * as paint from "../grid/paint.js";
import { roughly, sizeOf } from "../grid/puzzle.js";
import { GridView } from "../grid/view.js";
import { chosen, counted, find, input, newSeed, onActions, part, pickFiles, showWhen } from "../lib/dom.js";
import { History, onUndoKeys, showHistory } from "../lib/history.js";
import { inWorker } from "../lib/site.js";
import * as store from "../lib/store.js";
import { Task } from "../lib/task.js";
import { fieldNamed, readForm, recipeText } from "../lib/form.js";
import { knightGame, nextStep } from "./knight.js";
import { fileInLink, linkTo } from "./link.js";
import { nonogramGame } from "./nonogram.js";

/**
 * @typedef {import("../grid/puzzle.js").PuzzleFile} PuzzleFile
 * @typedef {import("../grid/puzzle.js").Cell} Cell
 * @typedef {{cells: Int16Array, pencil: Int16Array}} Marks
 *
 * @typedef {object} Game what differs between the kinds of puzzle
 * @property {number} width
 * @property {import("../grid/puzzle.js").Palette} palette
 * @property {number} unmarked
 * @property {Int16Array} givens
 * @property {(text: string) => Int16Array} read
 * @property {(cells: Int16Array) => string} write a state, as the hint command takes it
 * @property {(value: string | number) => number} valueOf a cell of a hint
 * @property {(cells: Int16Array) => Int16Array | undefined} finished the whole grid, if the marks look like a solution
 * @property {(marks: Int16Array, start: Cell, pen: {ink: number, step: number, cross: boolean}) => (cell: Cell) => Int16Array} stroke
 * @property {(marks: Marks, solved: boolean) => import("../grid/view.js").Scene} scene
 */

const screen = find(document, "#play-screen", HTMLElement);
const form = find(screen, "form", HTMLFormElement);
const view = new GridView(part(screen, "grid"));
const task = new Task(part(screen, "status"));
const choosing = new Task(part(screen, "choosing"), (fault) => fieldNamed(form, fault.key));
const step = input(screen, "step");

/** @type {PuzzleFile} */
let file = { version: 1, kind: "nonogram", rows: [[]], columns: [[]] };
let game = nonogramGame(file);
let history = new History(startOf(game));
/** What the player is being shown. */
let help = /** @type {import("../lib/api.js").Hint & {explained?: boolean}} */ ({});

/**
 * @param {Game} game
 * @returns {Marks}
 */
function startOf({ givens, unmarked }) {
  return { cells: givens, pencil: givens.map(() => unmarked) };
}

/** @param {import("../lib/api.js").Place} place */
const indexOf = ({ row, column }) => (row - 1) * game.width + column - 1;

/** @param {Marks} marks */
function draw(marks) {
  const scene = game.scene(marks, Boolean(help.solved));
  const { line, block, cells = [] } = help.step ?? {};
  const { paintOver } = scene;
  scene.pointsAt = { row: (line?.row ?? 0) - 1, col: (line?.column ?? 0) - 1, block: (block?.index ?? 0) - 1 };
  scene.paintOver = (pen, spotOf) => {
    if (help.explained || !line) for (const cell of cells) paint.fill(spotOf(indexOf(cell)), "#ffc40070");
    paintOver?.(pen, spotOf);
    for (const cell of help.mistakes ?? []) {
      paint.fill(spotOf(indexOf(cell)), `${paint.colors.wrong}70`);
      paint.frame(spotOf(indexOf(cell)), paint.colors.wrong);
    }
  };
  view.show(scene);
}

/**
 * @param {typeof help} shown
 * @param {string} message
 */
function show(shown = {}, message = "") {
  help = shown;
  part(screen, "message").textContent = message;
  showWhen(
    screen,
    file.kind,
    game.palette.length > 2 ? "colour" : "",
    `new-${find(form, "[name=kind]", HTMLSelectElement).value}`,
  );
  find(screen, "[data-do=hint]", HTMLElement).textContent = !help.step
    ? "Hint"
    : help.explained
      ? "Do it for me"
      : "Explain";
  part(screen, "title").textContent =
    (help.solved && file.title) || (file.kind === "knight" ? "Knight's tour" : "Nonogram");
  showHistory(screen, history);
  draw(history.now);
}

/** @param {Int16Array} cells */
const filesOf = (cells) => ({ "puzzles.json": JSON.stringify(file), "state.txt": game.write(cells) });

/** Keeps the marks, and has them checked if they look like a solution. */
function keepMarks() {
  task.cancel();
  show();
  store.write("play/state.txt", game.write(history.now.cells));
  store.write("play/pencil.txt", game.write(history.now.pencil));
  if (game.finished(history.now.cells)) ask(() => show());
}

/** @param {Marks} marks */
function mark(marks) {
  history.record(marks);
  keepMarks();
}

/**
 * Has the marks checked.
 * @param {(step: import("../lib/api.js").Step) => void} ifRight
 */
function ask(ifRight) {
  const cells = game.finished(history.now.cells) ?? history.now.cells;
  task.run("Looking", async (call) => {
    const { solved, mistakes, step } = await call("hint", {}, filesOf(cells));
    if (solved) show({ solved }, "Solved. Well done!");
    else if (mistakes)
      show({ mistakes }, `${counted(mistakes.length, "mistake")}, framed in red, starting at ${placeOf(mistakes[0])}.`);
    else if (step) ifRight(step);
  });
}

/** @param {Partial<import("../lib/api.js").Place>} place */
const placeOf = ({ row, column }) => [row && `row ${row}`, column && `column ${column}`].filter(Boolean).join(", ");

/** Points at the next step; asked again, explains it; and then takes it. */
function hint() {
  if (!help.step) return ask((next) => show({ step: next }, `Look at ${placeOf(next.line ?? next.cells[0])}.`));
  const sentences = [...(help.step.groundwork ?? []), help.step].map((each) => each.text);
  if (!help.explained) return show({ ...help, explained: true }, sentences.join("\n\n"));
  const cells = history.now.cells.slice();
  for (const cell of help.step.cells) cells[indexOf(cell)] = game.valueOf(cell.value);
  mark({ ...history.now, cells });
}

/** @param {Int16Array} layer */
const sparingGivens = (layer) => layer.map((value, i) => (game.givens[i] === game.unmarked ? value : game.givens[i]));
const layerInUse = () => (input(screen, "pencil").checked ? "pencil" : "cells");

/** @type {import("../grid/gestures.js").Handlers["begin"]} */
function begin(start, other) {
  const layer = layerInUse();
  const ink = game.palette.length ? chosenInk(part(screen, "inks")) : 0;
  const reach = game.stroke(history.now[layer], start, {
    ink,
    step: step.valueAsNumber || 1,
    cross: other || chosen(screen, "mark") === "cross",
  });
  let shown = history.now;
  return {
    move: (cell) => draw((shown = { ...history.now, [layer]: sparingGivens(reach(cell)) })),
    end(isKept) {
      if (isKept && shown[layer].some((value, i) => value !== history.now[layer][i])) mark(shown);
      else draw(history.now);
      const here = history.now.cells[start.row * game.width + start.col];
      if (file.kind === "knight" && here > 0) step.valueAsNumber = nextStep(history.now.cells, here);
    },
  };
}

/** @type {import("../grid/gestures.js").Handlers["type"]} */
function type({ row, col }, number) {
  if ((file.kind !== "knight" && number) || number > game.givens.length) return;
  const layer = layerInUse();
  mark({
    ...history.now,
    [layer]: sparingGivens(history.now[layer].with(row * game.width + col, number || game.unmarked)),
  });
}

/** @param {PuzzleFile | undefined} puzzle with its clues */
function open(puzzle) {
  if (!puzzle) return;
  const resumed = store.text("play/puzzle.json") === JSON.stringify({ ...puzzle, solution: undefined });
  file = { ...puzzle, solution: undefined };
  store.write("play/puzzle.json", JSON.stringify(file));
  game = file.kind === "knight" ? knightGame(file) : nonogramGame(file);
  const [cells, pencil] = resumed ? ["state", "pencil"].map((name) => game.read(store.text(`play/${name}.txt`))) : [];
  history = new History(resumed ? { cells, pencil } : startOf(game));
  if (game.palette.length) showInks(part(screen, "inks"), game.palette);
  else step.valueAsNumber = nextStep(history.now.cells, 0);
  part(screen, "facts").textContent = [
    sizeOf(file),
    file.difficulty,
    file.minutes && roughly(file.minutes),
    file.closed && "closed tour",
  ]
    .filter(Boolean)
    .join(" · ");
  input(screen, "link").hidden = true;
  keepMarks();
}

/** @param {() => Promise<File | undefined>} source */
function openFrom(source) {
  choosing.run("Opening", async (call) => {
    const found = await source();
    open(found && (await openPuzzle(call, found, false)));
  });
}

/** @param {PuzzleFile | undefined} puzzle perhaps only a picture, which the Go code gives its clues */
const openDrawing = (puzzle) => puzzle && openFrom(async () => new File([JSON.stringify(puzzle)], "drawing.json"));

function openNew() {
  const recipe = recipeText({ seed: newSeed(), sections: [readForm(form)] });
  choosing.run("Making a puzzle", async (call) => open((await call("generate", {}, { "recipe.yaml": recipe }))[0]));
}

async function share() {
  const link = input(screen, "link");
  Object.assign(link, { value: await linkTo(file), hidden: false }).select();
  task.cancel();
  if (!inWorker) task.say("The link opens only on a computer that is running the studio.", "warning");
  await navigator.clipboard?.writeText(link.value).then(
    () => task.say("The link is copied. It holds the whole puzzle."),
    () => {},
  );
}

/** @param {-1 | 1} direction */
function undoOrRedo(direction) {
  history.move(direction);
  keepMarks();
}

/** @type {import("../main.js").Screen} */
export function start() {
  new Gestures(view, part(screen, "announcer"), { begin, type });
  onUndoKeys(screen, undoOrRedo);
  form.onsubmit = (event) => {
    event.preventDefault();
    openNew();
  };
  form.onchange = () => show(help, part(screen, "message").textContent);
  onActions(screen, {
    undo: () => undoOrRedo(-1),
    redo: () => undoOrRedo(1),
    zoom: ({ dataset }) => view.zoom(Number(dataset.by)),
    check: () => ask(() => show({}, "No mistakes so far.")),
    hint,
    restart: () => mark(startOf(game)),
    share,
    open: async () => {
      const [picked] = await pickFiles();
      openFrom(async () => picked);
    },
    kept: async () => openDrawing((await pickDrawing())?.file),
  });
  show();
  open(store.json("play/puzzle.json", undefined));
  return ({ puzzle, link }) => {
    if (link) openFrom(() => fileInLink(link));
    else if (puzzle) openDrawing(puzzle);
    else if (!store.text("play/puzzle.json")) openNew();
  };
}
