// The Tours screen.

import { downloadable } from "../lib/api.js";
import { download, find, image, input, newSeed, onActions, part, showWhen } from "../lib/dom.js";
import * as store from "../lib/store.js";
import { sentence, Task } from "../lib/task.js";
import { fieldNamed, fillForm, keepRecipe, readForm, watchForm } from "../lib/form.js";

const folder = "tour/";
const screen = find(document, "#tours-screen", HTMLElement);
const form = find(screen, "form", HTMLFormElement);
const [preview, downloading] = ["status", "downloading"].map(
  (name) => new Task(part(screen, name), (fault) => fieldNamed(form, fault.key)),
);

/** @type {import("../lib/form.js").Recipe} named after the flags of the tour command */
let settings = store.json(`${folder}recipe.json`, { size: 30, symmetry: "quarter", seed: newSeed() });

function readSettings() {
  showWhen(
    screen,
    find(form, "[name=source]", HTMLSelectElement).value,
    input(form, "own_colors").checked ? "own-colors" : "",
  );
  keepRecipe(form, (settings = readForm(form, settings)), folder);
}

/**
 * @param {import("../lib/task.js").Call} call
 * @param {string} format
 */
function draw(call, format) {
  const [size, text, theme] = ["size", "text", "theme"].map((key) => String(settings[key] ?? ""));
  return call("tour", { ...settings, size, text, theme, format }, store.filesIn(folder));
}

function update(format = "png") {
  preview.run("Finding a tour", async (call) => {
    screen.dataset.stale = "";
    if (settings.source !== "plain" && !settings[String(settings.source)])
      return preview.say("Say which picture or word gives the board its shape.");
    const { picture, summary } = await draw(call, format);
    part(screen, "picture").replaceChildren(
      image(downloadable(picture), format === "gif" ? "The tour, being drawn" : "The tour"),
    );
    part(screen, "summary").textContent = sentence(summary);
    find(screen, "[data-do=watch]", HTMLElement).textContent = format === "gif" ? "Stop" : "Watch it drawn";
    delete screen.dataset.stale;
  });
}

/** @type {import("../main.js").Screen} */
export function start() {
  fillForm(form, store.json(`${folder}form.json`, settings), folder);
  watchForm(form, readSettings, () => update());
  onActions(screen, {
    shuffle() {
      settings = { ...settings, seed: newSeed() };
      readSettings();
      update();
    },
    watch: (pressed) => update(pressed.textContent === "Stop" ? "png" : "gif"),
    download: ({ dataset }) =>
      downloading.run("Preparing the download", async (call) =>
        download(downloadable((await draw(call, dataset.format ?? "")).picture)),
      ),
  });
  readSettings();
  update();
  return () => {};
}
