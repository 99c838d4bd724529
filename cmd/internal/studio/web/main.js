// Shows the screen that the address names. A screen's code is loaded when it is first wanted.

import { find, part } from "./lib/dom.js";
import * as store from "./lib/store.js";
import { Task } from "./lib/task.js";

/**
 * What one screen hands to another: a puzzle, perhaps with its number in the book, or the code of a link.
 * @typedef {{puzzle?: import("./grid/puzzle.js").PuzzleFile, number?: number, link?: string}} Handed
 * A screen's start function returns the function that is called each time the screen is shown.
 * @typedef {(go: (name: string, handed: Handed) => void) => (handed: Handed) => void} Screen
 */

/** @type {Record<string, () => Promise<{start: Screen}>>} */
const screens = {
  sheets: () => import("./print/sheets.js"),
  draw: () => import("./draw/draw.js"),
  play: () => import("./play/play.js"),
  books: () => import("./print/books.js"),
  tours: () => import("./print/tours.js"),
};
/** @type {Map<string, Promise<(handed: Handed) => void>>} */
const started = new Map();

/**
 * @param {string} name
 * @param {Handed} handed
 */
async function show(name, handed) {
  if (!started.has(name))
    started.set(
      name,
      screens[name]().then(({ start }) => start(go)),
    );
  const onShown = await started.get(name);
  for (const other of Object.keys(screens)) {
    find(document, `#${other}-screen`, HTMLElement).hidden = other !== name;
    const tab = find(document, `nav [href="#${other}"]`, HTMLElement);
    tab.ariaCurrent = other === name ? "page" : null;
    if (other === name) document.title = `${tab.textContent} · Puzzlepress`;
  }
  onShown?.(handed);
}

/**
 * @param {string} name
 * @param {Handed} handed
 */
function go(name, handed) {
  history.pushState(null, "", `#${name}`);
  scrollTo(0, 0);
  show(name, handed);
}

function route() {
  const [name, link] = location.hash.slice(1).split("/");
  // Once a link is opened it is dropped from the address, so that a reload comes back to whatever was played last.
  if (link) history.replaceState(null, "", `#${name}`);
  show(Object.hasOwn(screens, name) ? name : "sheets", { link });
}

/** @param {Record<string, import("./lib/api.js").Choices>} choices */
function offer(choices) {
  for (const root of [document, ...[...document.querySelectorAll("template")].map((template) => template.content)]) {
    for (const list of root.querySelectorAll("[data-choices]")) {
      list.append(
        ...choices[list.getAttribute("data-choices") ?? ""].map(({ label, value }) => new Option(label, value)),
      );
    }
  }
}

await store.load();
new Task(part(document, "starting")).run("Starting the studio", async (call) => {
  offer(await call("choices", {}));
  addEventListener("hashchange", route);
  route();
  // Every screen is fetched now, so that a server that stops later leaves them all able to show the work.
  for (const load of Object.values(screens)) load();
});
