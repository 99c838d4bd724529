// The dialog that offers the user's drawings, or the puzzles of a file.

import { thumbnail } from "../grid/paint.js";
import { sizeOf } from "../grid/puzzle.js";
import { button, find, make, part } from "../lib/dom.js";
import { kept } from "./design.js";

const dialog = find(document, "#picker", HTMLDialogElement);
const mostShown = 300;

/**
 * Resolves to the index of the puzzle that the user picks, or to -1.
 * @param {string} heading
 * @param {import("../grid/puzzle.js").PuzzleFile[]} puzzles
 * @param {(index: number) => void} [remove] if given, each puzzle can be deleted
 * @returns {Promise<number>}
 */
function pickPuzzle(heading, puzzles, remove) {
  const cards = puzzles.slice(0, mostShown).map((file, i) => {
    const title = file.title ?? "Untitled";
    const pick = make(
      "button",
      { className: "pick", onclick: () => dialog.close(String(i)) },
      thumbnail(file),
      title,
      make("small", {}, sizeOf(file)),
    );
    const card = make("li", {}, pick);
    const discard = () => {
      if (!confirm(`Delete “${title}”? It cannot be brought back.`)) return;
      remove?.(i);
      card.remove();
    };
    if (remove) card.append(button("Delete", `Delete ${title}`, discard));
    return card;
  });
  part(dialog, "heading").textContent = heading + (puzzles.length > mostShown ? ` (the first ${mostShown})` : "");
  part(dialog, "cards").replaceChildren(...cards);
  part(dialog, "none").hidden = cards.length > 0;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(Number(dialog.returnValue || -1))));
}

/**
 * Resolves to the drawing that the user picks, if any.
 * @param {(id: string) => void} [remove] if given, each can be deleted
 */
export async function pickDrawing(remove) {
  const drawings = kept();
  const files = drawings.map((drawing) => drawing.file);
  const index = await pickPuzzle("My drawings", files, remove && ((i) => remove(drawings[i].id)));
  return index < 0 ? undefined : drawings[index];
}

/**
 * Reads a file in any format, and lets the user pick if it holds several puzzles.
 * @param {import("../lib/task.js").Call} call
 * @param {File} file
 * @param {boolean} solved whether a nonogram must come with its picture
 * @returns {Promise<import("../grid/puzzle.js").PuzzleFile | undefined>}
 */
export async function openPuzzle(call, file, solved) {
  const puzzles = await call("open", { name: file.name, solved }, { [file.name]: file });
  return puzzles[puzzles.length === 1 ? 0 : await pickPuzzle(`Puzzles in ${file.name}`, puzzles)];
}
