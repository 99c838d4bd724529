// Shows the screen that the address names.

import * as draw from "./draw/draw.js";
import { find, part } from "./lib/dom.js";
import { Task } from "./lib/task.js";
import * as play from "./play/play.js";
import * as books from "./print/books.js";
import * as sheets from "./print/sheets.js";
import * as tours from "./print/tours.js";

/**
 * What one screen hands to another: a puzzle, perhaps with the solution by which the book knows it, or the code of a link.
 * @typedef {{puzzle?: import("./grid/puzzle.js").PuzzleFile, inBook?: string, link?: string}} Handed
 * A screen's start function returns the function that is called each time the screen is shown.
 * @typedef {(go: (name: string, handed: Handed) => void) => (handed: Handed) => void} Screen
 */

/** @type {Record<string, {start: Screen}>} */
const screens = { sheets, draw, play, books, tours };
/** @type {Record<string, (handed: Handed) => void>} */
const started = {};

/**
 * @param {string} name
 * @param {Handed} handed
 */
function show(name, handed) {
  for (const other of Object.keys(screens)) {
    find(document, `#${other}-screen`, HTMLElement).hidden = other !== name;
    const tab = find(document, `nav [href="#${other}"]`, HTMLElement);
    tab.ariaCurrent = other === name ? "page" : null;
    if (other === name) document.title = `${tab.textContent} · Puzzlepress`;
  }
  started[name] ??= screens[name].start(go);
  started[name](handed);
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

new Task(part(document, "starting")).run("Starting the studio", async (call) => {
  offer(await call("choices", {}));
  addEventListener("hashchange", route);
  route();
});
