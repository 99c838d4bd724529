// A contact sheet of puzzles, each with its answer, its number and what can be done to it.

import { thumbnail } from "../grid/paint.js";
import { sizeOf } from "../grid/puzzle.js";
import { button, make } from "../lib/dom.js";

/**
 * @param {HTMLElement} list
 * @param {import("../grid/puzzle.js").PuzzleFile[]} puzzles
 * @param {(index: number) => Record<string, () => void>} actionsOf by their buttons' text
 */
export function showCards(list, puzzles, actionsOf) {
  const focused = list.contains(document.activeElement) && document.activeElement?.ariaLabel;
  const cards = puzzles.map((file, i) => {
    const buttons = Object.entries(actionsOf(i)).map(([text, action]) =>
      button(text, `${text} puzzle ${i + 1}`, action),
    );
    const facts = make("small", {}, [sizeOf(file), file.difficulty].filter(Boolean).join(" · "));
    const name = `${i + 1}. ${file.title ?? (file.kind === "knight" ? "Knight's tour" : "Nonogram")}`;
    return make(
      "li",
      {},
      thumbnail(file),
      make("span", {}, name),
      facts,
      make("span", { className: "row" }, ...buttons),
    );
  });
  list.replaceChildren(...cards);
  [...list.querySelectorAll("button")].find((each) => each.ariaLabel === focused)?.focus({ preventScroll: true });
}
