// The Sheets screen. It keeps a recipe of one section, the puzzles made from it, and the user's own.

import { pickDrawing } from "../draw/picker.js";
import { sizeOf } from "../grid/puzzle.js";
import { downloadable } from "../lib/api.js";
import { chosen, download, find, input, newSeed, onActions, part, pickFiles, showWhen } from "../lib/dom.js";
import * as store from "../lib/store.js";
import { Task } from "../lib/task.js";
import { showCards } from "./cards.js";
import { fieldNamed, fillForm, keepRecipe, readForm, recipeText, watchForm } from "../lib/form.js";
import { Spreads } from "./pages.js";

/**
 * @typedef {import("../grid/puzzle.js").PuzzleFile} PuzzleFile
 * @typedef {import("../lib/form.js").Recipe} Recipe
 * @typedef {import("../lib/task.js").Call} Call
 */

const folder = "sheet/";
const screen = find(document, "#sheets-screen", HTMLElement);
const form = find(screen, "form", HTMLFormElement);
const source = find(form, "[name=source]", HTMLSelectElement);
const [preview, downloading] = ["status", "downloading"].map(
  (name) => new Task(part(screen, name), (fault) => fieldNamed(form, fault.key)),
);
const spreads = new Spreads(screen, false, () => update());

/** @type {Recipe} */
let recipe = store.json(`${folder}recipe.json`, {
  paper: /-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4",
  seed: newSeed(),
  sections: [{ kind: "nonogram", size: 10, theme: "small", count: 4 }],
});

const section = () => /** @type {Recipe[] | undefined} */ (recipe.sections)?.[0] ?? {};
/** @param {"made" | "own"} which */
const puzzles = (which) => store.json(`${folder}${which}.json`, /** @type {PuzzleFile[]} */ ([]));
/** @param {"made" | "own"} which @param {PuzzleFile[]} list */
const keepPuzzles = (which, list) => store.write(`${folder}${which}.json`, JSON.stringify(list));
const allPuzzles = () => [...puzzles("made"), ...puzzles("own")];
/** @param {Recipe} asked */
const filesOf = (asked) => ({
  ...store.filesIn(folder),
  "recipe.yaml": recipeText(asked),
  "puzzles.json": JSON.stringify(allPuzzles()),
});

/** What the puzzles depend on. The other settings change only the pages. */
function cacheKey() {
  const named = [section().names, section().image].map((name) => store.filesIn(folder)[String(name)]);
  const contents = named.map((file) => (file instanceof File ? [file.size, file.lastModified] : file));
  return JSON.stringify([{ ...section(), count: undefined }, recipe.seed, contents, section().names && recipe.paper]);
}

function readSettings() {
  showWhen(screen, source.value, `${chosen(form, "sections.0.kind")}-kind`);
  recipe = readForm(form, recipe);
  // Only new puzzles have a choice of kind.
  if (source.value !== "new") recipe.sections = [{ ...section(), kind: "nonogram" }];
  if (source.value === "mural" && (section().image || section().text))
    recipe.sections = [{ ...section(), theme: undefined }];
  keepRecipe(form, recipe, folder);
}

/** Returns what the user must still supply, if anything. */
function missing() {
  const needs = {
    names: !section().names && "Type your pupils' names, or choose a class list. Each pupil gets a page.",
    mural: !section().mural && "Say how many sheets the mural has, such as 7x4 for a class of 28.",
    text: !section().text && "Type the word to hide.",
    image: !section().image && "Choose a picture.",
    own: !puzzles("own").length && "Add a puzzle of your own, from a file or from your drawings.",
  };
  return needs[/** @type {keyof typeof needs} */ (source.value)];
}

/** @param {Call} call */
async function makePuzzles(call) {
  const [wanted, count] = [cacheKey(), Number(section().count ?? recipe.per_page ?? 4)];
  let made = wanted === store.text(`${folder}made-from.txt`) ? puzzles("made") : [];
  if (source.value === "own") made = [];
  else if (made.length === 0 || !(count > 0)) made = await call("puzzles", {}, filesOf(recipe));
  // A change of count leaves alone the puzzles that the user has already seen, and perhaps swapped.
  else if (source.value === "new" && count > made.length)
    made.push(...(await others(call, { ...section(), count: count - made.length })));
  else if (source.value === "new") made = made.slice(0, count);
  keepPuzzles("made", made);
  store.write(`${folder}made-from.txt`, wanted);
}

/**
 * Resolves to puzzles that are not on the sheet.
 * @param {Call} call
 * @param {Recipe} like
 */
const others = (call, like) =>
  call("puzzles", {}, filesOf({ ...recipe, seed: newSeed(), sections: [{ ...like, avoid: "puzzles.json" }] }));

/**
 * @param {Call} call
 * @param {import("../lib/api.js").Pages} pages
 */
const print = (call, pages) =>
  call("sheet", { ...pages, no_answers: !input(form, "answers").checked }, filesOf(recipe));

/** @param {(call: Call) => Promise<void>} [change] what to do to the puzzles first */
function update(change) {
  downloading.cancel();
  preview.run("Making the pages", async (call) => {
    screen.dataset.stale = "";
    await change?.(call);
    const needed = missing();
    if (needed) {
      spreads.clear();
      showCards(part(screen, "cards"), [], actionsOf);
      return preview.say(needed);
    }
    await makePuzzles(call);
    showCards(part(screen, "cards"), allPuzzles(), actionsOf);
    await spreads.show((pages) => print(call, pages));
    delete screen.dataset.stale;
  });
}

/**
 * @param {number} index
 * @returns {Record<string, () => void>}
 */
function actionsOf(index) {
  const made = puzzles("made");
  if (index >= made.length)
    return { Remove: () => update(async () => keepPuzzles("own", puzzles("own").toSpliced(index - made.length, 1))) };
  if (source.value !== "new") return {};
  const { kind } = made[index];
  const like =
    kind === "knight" ? { size: sizeOf(made[index]).replace(" × ", "x"), difficulty: section().difficulty } : section();
  const swap = async (/** @type {Call} */ call) =>
    keepPuzzles("made", made.with(index, (await others(call, { ...like, kind, count: 1 }))[0]));
  return { Swap: () => update(swap) };
}

/** @param {File[]} files */
function addOwn(files) {
  update(async (call) => {
    for (const file of files)
      keepPuzzles("own", [
        ...puzzles("own"),
        ...(await call("open", { name: file.name, solved: true }, { [file.name]: file })),
      ]);
  });
}

/** @param {PuzzleFile | undefined} puzzle */
const addDrawing = (puzzle) => puzzle && addOwn([new File([JSON.stringify(puzzle)], "drawing.json")]);

/** @type {import("../main.js").Screen} */
export function start() {
  fillForm(form, store.json(`${folder}form.json`, /** @type {Recipe} */ ({ ...recipe, answers: true })), folder);
  watchForm(form, readSettings, () => update());
  onActions(screen, {
    shuffle() {
      keepRecipe(form, (recipe = { ...recipe, seed: newSeed() }), folder);
      update();
    },
    "add-file": async () => addOwn(await pickFiles("", true)),
    "add-drawing": async () => addDrawing((await pickDrawing())?.file),
    download: ({ dataset }) =>
      downloading.run("Preparing the download", async (call) => {
        if (missing()) return downloading.say(missing() || "");
        await makePuzzles(call);
        (await print(call, { format: dataset.format ?? "" })).documents.map(downloadable).forEach(download);
      }),
  });
  readSettings();
  update();
  return ({ puzzle }) => addDrawing(puzzle);
}
