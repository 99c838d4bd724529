// The Draw screen.

import { Gestures } from "../grid/gestures.js";
import { difference } from "../grid/shapes.js";
import { GridView } from "../grid/view.js";
import { downloadable, Fault } from "../lib/api.js";
import { choose, chosen, counted, download, find, input, onActions, part, pickFiles, showWhen } from "../lib/dom.js";
import { History, onUndoKeys, showHistory } from "../lib/history.js";
import * as store from "../lib/store.js";
import { Task } from "../lib/task.js";
import { blank, designOf, fileOf, filesOf, isEmpty, keep, kept, moved, transposed } from "./design.js";
import { chosenInk, editInks, showInks } from "./palette.js";
import { puzzleFromPicture } from "./picture.js";
import { sceneOf } from "./scene.js";
import { openPuzzle, pickDrawing } from "./picker.js";
import { strokeOn, withStep } from "./tools.js";
import { Verdict } from "./verdict.js";

/** @typedef {import("./design.js").Design} Design */

const screen = find(document, "#draw-screen", HTMLElement);
const view = new GridView(part(screen, "grid"), 2);
const task = new Task(part(screen, "status"));
const verdict = new Verdict(part(screen, "verdict"), { showMap, preview, take: edit });

/** Which drawing is open, and if it came from the book, its solution there. */
let opened = { id: "", inBook: "" };
let history = new History(blank("nonogram", 15));
let map = "";
/** @type {number[]} the cells that repair has just changed */
let repaired = [];

/**
 * @param {Design} design
 * @param {number[]} framed
 */
const scene = (design, framed = repaired) => sceneOf(design, input(screen, "map").checked ? map : "", framed);

/** @param {string} marks */
function showMap(marks) {
  if (marks === map) return;
  map = marks;
  preview();
}

/** @param {Design} [design] */
function preview(design) {
  view.show(design ? scene(design, changesTo(design)) : scene(history.now));
}

/** @param {Design} design */
const changesTo = (design) => [...design.cells.keys()].filter((i) => design.cells[i] !== history.now.cells[i]);

/** @param {boolean} painted the design is on the canvas already */
function refresh(painted = false) {
  const design = history.now;
  verdict.check(design);
  if (map.length !== design.cells.length) map = "";
  showWhen(screen, design.about.kind, opened.inBook ? "book" : "");
  if (find(screen, "[name=tool]:checked", HTMLElement).closest("[hidden]")) choose(screen, "tool", "pen");
  showInks(part(screen, "inks"), design.palette);
  showHistory(screen, history);
  const { title = "", author = "", closed = false } = design.about;
  for (const [name, value] of Object.entries({ title, author, width: design.width, height: design.height }))
    input(screen, name).value = String(value);
  input(screen, "closed").checked = closed;
  view.show(scene(design), painted);
  keepOpened(design);
}

/** @param {Design} design */
function keepOpened(design) {
  keep(opened.id, isEmpty(design) ? undefined : design);
  store.write("draw/open.json", isEmpty(design) ? undefined : JSON.stringify(opened));
}

/**
 * @param {Design} design
 * @param {number[]} framed
 */
function edit(design, framed = []) {
  task.cancel();
  history.record(design);
  repaired = framed;
  refresh();
}

/** @param {-1 | 1} direction */
function undoOrRedo(direction) {
  task.cancel();
  history.move(direction);
  repaired = [];
  refresh();
}

/** @param {Design} design */
function open(design, id = String(Date.now()), inBook = "") {
  [opened, history, map, repaired] = [{ id, inBook }, new History(design), "", []];
  task.clear();
  if (design.about.kind === "knight") choose(screen, "tool", "step");
  refresh();
}

/** @type {import("../grid/gestures.js").Handlers["begin"]} */
function begin(start, erase) {
  const [across, down] = ["across", "down"].map((name) => input(screen, name).checked);
  const [tool, step] = [chosen(screen, "tool"), input(screen, "step")];
  const reach = strokeOn(history.now, start, {
    tool,
    erase,
    across,
    down,
    ink: chosenInk(part(screen, "inks")),
    step: step.valueAsNumber || 1,
  });
  let shown = history.now;
  verdict.interrupt();
  task.cancel();
  /** @param {Design} a @param {Design} b */
  const changed = (a, b) => difference(a.width, [a.cells, b.cells], [a.locks, b.locks], [a.givens, b.givens]);
  return {
    move(cell) {
      const next = reach(cell);
      const box = changed(shown, next);
      view.scene = scene((shown = next));
      if (box) view.paint(box);
    },
    end(isKept) {
      if (!isKept || !changed(history.now, shown)) return refresh();
      if (tool === "step" && shown.cells.includes(step.valueAsNumber)) step.stepUp();
      const painted = repaired.length === 0;
      history.record(shown);
      repaired = [];
      refresh(painted);
    },
  };
}

/** @param {string} mode "givens" prints cells in advance, and changes none */
function makeFair(mode) {
  const before = history.now;
  task.run("Making it fair", async (call) => {
    const fair = designOf((await call("repair", { mode }, filesOf(before)))[0]);
    const cells = fair.cells.map((value) =>
      value <= 0 || fair.about.kind === "knight" ? value : inkIn(before, fair.palette[value].color),
    );
    const after = { ...before, cells, givens: fair.givens };
    const changes = [...cells.keys()].filter(
      (i) => cells[i] !== before.cells[i] || after.givens[i] !== before.givens[i],
    );
    edit(after, changes);
    task.say(
      `${counted(changes.length, "cell")} ${mode ? "printed in advance" : "changed"}, and framed in pink. Undo takes it all back.`,
    );
  });
}

/**
 * @param {Design} design
 * @param {string} color
 */
const inkIn = (design, color) => design.palette.findIndex((ink, i) => i > 0 && ink.color === color);

/** @param {File | undefined} file */
async function importPicture(file) {
  const made = file && (await puzzleFromPicture(file));
  if (made) open(designOf(made));
}

/** @param {File | undefined} file */
function openFile(file) {
  if (!file) return;
  task.run("Opening", async (call) => {
    // A PNG is a puzzle if it has one pixel to a cell, and otherwise a picture to convert.
    const puzzle = await openPuzzle(call, file, true).catch((error) => {
      if (error instanceof Fault && file.type.startsWith("image/")) return puzzleFromPicture(file);
      throw error;
    });
    if (puzzle) open(designOf(puzzle));
  });
}

async function openKept() {
  const picked = await pickDrawing((id) => {
    keep(id);
    if (id === opened.id) open(blank("nonogram", 15));
  });
  if (picked) open(designOf(picked.file, picked.lock), picked.id);
}

function save() {
  const request = {
    name: history.now.about.title ?? "",
    format: find(screen, "[name=format]", HTMLSelectElement).value,
  };
  task.run("Saving", async (call) =>
    (await call("save", request, filesOf(history.now))).map(downloadable).forEach(download),
  );
}

function editDetails() {
  const [width, height] = ["width", "height"].map((name) => input(screen, name));
  if (!width.reportValidity() || !height.reportValidity()) return;
  const [now, size] = [history.now, { width: width.valueAsNumber, height: height.valueAsNumber }];
  const resized = size.width === now.width && size.height === now.height ? now : moved(now, size, { row: 0, col: 0 });
  edit(withDetails(resized));
  const [before, after] = [now, resized].map(({ cells }) => cells.filter(Boolean).length);
  if (after < before) task.say("Part of the drawing was cut off. Undo brings it back.", "warning");
}

/** @param {Design} design */
function withDetails(design) {
  const [title, author] = ["title", "author"].map((name) => input(screen, name).value.trim() || undefined);
  return { ...design, about: { ...design.about, title, author, closed: input(screen, "closed").checked || undefined } };
}

/** @type {import("../main.js").Screen} */
export function start(go) {
  new Gestures(view, part(screen, "announcer"), {
    begin,
    type: (cell, step) =>
      history.now.about.kind === "knight" && step < 10_000 && edit(withStep(history.now, cell, step)),
  });
  onUndoKeys(screen, undoOrRedo);
  editInks(
    screen,
    () => history.now.palette,
    (palette) => edit({ ...history.now, palette }),
  );
  part(screen, "details").onchange = editDetails;
  part(screen, "details").oninput = () => keepOpened(withDetails(history.now));
  input(screen, "map").onchange = () => preview();
  onActions(screen, {
    undo: () => undoOrRedo(-1),
    redo: () => undoOrRedo(1),
    zoom: ({ dataset }) => view.zoom(Number(dataset.by)),
    "new-nonogram": () => open(blank("nonogram", 15)),
    "new-knight": () => open(blank("knight", 6)),
    open: async () => openFile((await pickFiles())[0]),
    picture: async () => importPicture((await pickFiles("image/*"))[0]),
    kept: openKept,
    transpose: () => edit(transposed(history.now)),
    fair: ({ dataset }) => makeFair(dataset.mode ?? ""),
    save,
    play: () => go("play", { puzzle: fileOf(history.now) }),
    print: () => go("sheets", { puzzle: fileOf(history.now) }),
    "to-book": () => go("books", { puzzle: fileOf(history.now), inBook: opened.inBook }),
  });
  screen.ondragover = (event) => event.preventDefault();
  screen.ondrop = (event) => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (file?.type.startsWith("image/")) importPicture(file);
    else openFile(file);
  };
  addEventListener("paste", (event) => {
    if (!screen.hidden) importPicture(event.clipboardData?.files[0]);
  });
  const { id, inBook } = store.json("draw/open.json", opened);
  const last = kept().find((drawing) => drawing.id === id);
  if (last) open(designOf(last.file, last.lock), id, inBook);
  else open(history.now);
  return ({ puzzle, inBook }) => {
    if (puzzle) open(designOf(puzzle), undefined, inBook);
  };
}
