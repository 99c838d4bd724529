// The Books screen. It keeps the recipe and its files just as the book command reads them.

import { downloadable, Fault } from "../lib/api.js";
import { choose, chosen, download, find, image, newSeed, onActions, part, pickFiles, showWhen } from "../lib/dom.js";
import * as store from "../lib/store.js";
import { Task } from "../lib/task.js";
import { showCards } from "./cards.js";
import { fieldNamed, fillForm, keepRecipe, readForm, recipeText, watchForm } from "../lib/form.js";
import { Spreads } from "./pages.js";

/**
 * @typedef {import("../lib/form.js").Recipe} Recipe
 * @typedef {import("../lib/task.js").Call} Call
 * @typedef {import("../grid/puzzle.js").PuzzleFile} PuzzleFile
 */

const folder = "book/";
const screen = find(document, "#books-screen", HTMLElement);
const form = find(screen, "form", HTMLFormElement);
const [preview, working] = ["status", "downloading"].map((name) => new Task(part(screen, name), fieldOf));
const spreads = new Spreads(screen, true, () => update());

const newSection = (title = "More puzzles") => ({ title, kind: "nonogram", count: 12, size: 15, theme: "any" });
/** @returns {Recipe} */
const newBook = () => ({
  title: "My Puzzle Book",
  paper: "8.5x11in",
  hints: true,
  seed: newSeed(),
  keep: "volume-1.puzzles.yaml",
  cover: { color: "#204060" },
  sections: [
    { ...newSection("Warming up"), size: 10, difficulty: "easy" },
    { ...newSection("Pictures"), count: 24, size: "15-20" },
  ],
});
let recipe = store.json(`${folder}recipe.json`, newBook());

const sections = () => /** @type {Recipe[]} */ (recipe.sections ?? []);
const keptName = () => folder + recipe.keep;

/**
 * Returns the recipe and the files that it names.
 * @returns {import("../lib/api.js").Files}
 */
function files() {
  const named = Object.entries(store.filesIn(folder)).filter(
    ([name]) => name !== "recipe.json" && name !== "form.json",
  );
  return { ...Object.fromEntries(named), "recipe.yaml": recipeText(recipe) };
}

/** @param {import("../lib/api.js").Fault} fault */
function fieldOf({ key, line = 0 }) {
  // The recipe's text ends with a line for each section.
  const section = line - recipeText({ ...recipe, sections: [] }).split("\n").length;
  return fieldNamed(form, key || (section >= 0 ? "kind" : ""), section);
}

function readSettings() {
  for (const section of form.querySelectorAll("fieldset.section")) {
    showWhen(/** @type {HTMLElement} */ (section), find(section, "[name$=kind]", HTMLSelectElement).value || "files");
  }
  keepRecipe(form, (recipe = readForm(form, recipe)), folder);
}

/** @param {Recipe} changed */
function showRecipe(changed) {
  recipe = changed;
  const fieldsets = sections().map((section, i) => {
    const fieldset = /** @type {HTMLElement} */ (
      find(find(screen, "template", HTMLTemplateElement).content, "fieldset", HTMLElement).cloneNode(true)
    );
    for (const control of fieldset.querySelectorAll("[name]"))
      control.setAttribute("name", `sections.${i}.${control.getAttribute("name")}`);
    Object.assign(fieldset, { ariaLabel: `Section ${i + 1}` }).dataset.index = String(i);
    find(fieldset, "[data-do=raise-section]", HTMLButtonElement).disabled = i === 0;
    find(fieldset, "[data-do=remove-section]", HTMLButtonElement).disabled = sections().length === 1;
    return fieldset;
  });
  part(screen, "sections").replaceChildren(...fieldsets);
  fillForm(form, recipe, folder);
  readSettings();
  update();
}

/**
 * Makes the book, and keeps its puzzles.
 * @param {Call} call
 * @param {import("../lib/api.js").Jobs["book"]["request"]} request
 * @param {import("../lib/api.js").Files} changed files to try in place of the stored ones
 */
async function makeBook(call, request, changed = {}) {
  const [name, before] = [keptName(), files()[String(recipe.keep)]];
  const book = await call("book", request, { ...files(), ...changed });
  // Other work may have changed the puzzles meanwhile.
  if (name === keptName() && before === files()[String(recipe.keep)]) store.write(name, book.kept);
  return book;
}

/** @param {number[]} replace the numbers of puzzles to swap for new ones */
function update(replace = []) {
  const view = chosen(screen, "view");
  showWhen(find(screen, ".stage", HTMLElement), view);
  preview.run("Making the book", async (call) => {
    screen.dataset.stale = "";
    if (view === "pages") await spreads.show((pages) => makeBook(call, pages));
    else if (view === "cover") {
      const [cover] = (await makeBook(call, { format: "svg", cover: true })).documents;
      part(screen, "cover").replaceChildren(image(downloadable(cover), "The cover: back, spine and front"));
    } else {
      const { puzzles } = await makeBook(call, { format: "svg", count: 0, replace });
      showCards(part(screen, "cards"), puzzles, (i) => ({
        Replace: () => update([i + 1]),
        Edit: () => edit(puzzles[i]),
      }));
    }
    delete screen.dataset.stale;
  });
}

/** @type {(puzzle: PuzzleFile) => void} */
let edit = () => {};

/**
 * Puts an edited puzzle in the book. The kept file changes only if the book can still be made.
 * @param {PuzzleFile} edited
 * @param {string} original its solution before the edit
 */
function putBack(edited, original) {
  preview.cancel();
  working
    .run("Proving the edited puzzle", async (call) => {
      const { puzzles } = await makeBook(call, { format: "svg", count: 0 });
      const index = puzzles.findIndex((puzzle) => String(puzzle.solution) === original);
      if (index < 0)
        throw new Fault({
          message: "That puzzle is no longer in the book. Your version is in “My drawings”, on the Draw screen",
        });
      const changed = JSON.stringify(puzzles.with(index, { ...edited, section: puzzles[index].section }));
      const [kept] = await call("save", { name: "", format: "yaml" }, { "puzzles.json": changed });
      await makeBook(call, { format: "svg", count: 0 }, { [String(recipe.keep)]: downloadable(kept) });
      working.say(`Puzzle ${index + 1} is now the one that you edited.`);
    })
    .finally(() => update());
}

/** @param {string} what */
function downloadPart(what) {
  working.run("Preparing the download", async (call) => {
    const pdf = async (/** @type {boolean} */ cover) =>
      downloadable((await makeBook(call, { format: "pdf", cover })).documents[0]);
    if (what === "book" || what === "cover") return download(await pdf(what === "cover"));
    const { kept } = await makeBook(call, { format: "pdf", count: 0 });
    if (what === "recipe") return download(new File([recipeText(recipe)], "recipe.yaml"));
    if (what === "kept") return download(new File([kept], String(recipe.keep)));
    const printed = Object.fromEntries([await pdf(false), await pdf(true)].map((file) => [file.name, file]));
    download(
      downloadable((await call("save", { name: String(recipe.title), format: "zip" }, { ...files(), ...printed }))[0]),
    );
  });
}

/** @param {string} what */
const mayDiscard = (what) =>
  confirm(`${what} To keep the book that you have now, cancel and download “All files” first.`);

function clearFiles() {
  for (const name of Object.keys(store.filesIn(folder))) store.write(folder + name, undefined);
}

async function openBook() {
  const picked = await pickFiles("", true);
  if (picked.length === 0 || !mayDiscard("Open this book in place of the present one?")) return;
  working.run("Opening", async (call) => {
    const opened = await call("recipe", {}, Object.fromEntries(picked.map((file) => [file.name, file])));
    const named = await Promise.all(
      opened.files
        .map(downloadable)
        .map(async (file) => /** @type {const} */ ([file.name, file.name.endsWith(".md") ? await file.text() : file])),
    );
    clearFiles();
    for (const [name, content] of named) store.write(folder + name, content);
    showRecipe({ seed: newSeed(), keep: "volume-1.puzzles.yaml", ...opened.recipe });
  });
}

/** The next volume has the same recipe, and avoids the puzzles and pictures of those before it. */
function nextVolume() {
  if (!store.text(keptName()) || !mayDiscard("Go on to a volume with none of these pictures?")) return;
  const avoid = [recipe.avoid ?? [], String(recipe.keep)].flat();
  showRecipe({
    ...recipe,
    avoid,
    seed: newSeed(),
    isbn: undefined,
    subtitle: `Volume ${avoid.length + 1}`,
    keep: `volume-${avoid.length + 1}.puzzles.yaml`,
  });
}

/** @type {import("../main.js").Screen} */
export function start(go) {
  edit = (puzzle) => go("draw", { puzzle, inBook: String(puzzle.solution) });
  watchForm(form, readSettings, () => update());
  find(screen, ".stage .segments", HTMLElement).onchange = () => update();
  const indexOf = (/** @type {HTMLElement} */ pressed) => Number(pressed.closest("fieldset")?.dataset.index);
  onActions(screen, {
    "add-section": () => showRecipe({ ...recipe, sections: [...sections(), newSection()] }),
    "remove-section": (pressed) => showRecipe({ ...recipe, sections: sections().toSpliced(indexOf(pressed), 1) }),
    "raise-section"(pressed) {
      const i = indexOf(pressed);
      showRecipe({ ...recipe, sections: sections().toSpliced(i - 1, 2, sections()[i], sections()[i - 1]) });
    },
    shuffle() {
      if (!mayDiscard("Replace every puzzle, edited ones too?")) return;
      store.write(keptName(), undefined);
      showRecipe({ ...recipe, seed: newSeed() });
    },
    new() {
      if (!mayDiscard("Start a new book?")) return;
      clearFiles();
      showRecipe(newBook());
    },
    open: openBook,
    "next-volume": nextVolume,
    download: ({ dataset }) => downloadPart(dataset.what ?? ""),
  });
  showRecipe(recipe);
  return ({ puzzle, inBook }) => {
    if (!puzzle || !inBook) return;
    choose(screen, "view", "puzzles");
    putBack(puzzle, inBook);
  };
}
