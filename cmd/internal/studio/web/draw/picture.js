// The dialog in which a picture is cropped and tuned beside the puzzle that it makes.

import { thumbnail } from "../grid/paint.js";
import { sizeOf } from "../grid/puzzle.js";
import { find, image, input, part } from "../lib/dom.js";
import { Task } from "../lib/task.js";
import { fieldNamed, readForm, recipeText, watchForm } from "../lib/form.js";

const dialog = find(document, "#picture", HTMLDialogElement);
const form = find(dialog, "form", HTMLFormElement);
const use = find(dialog, "[value=use]", HTMLButtonElement);
const task = new Task(part(dialog, "status"), (fault) => fieldNamed(form, fault.key));
const edges = ["left", "top", "right", "bottom"].map((edge) => find(dialog, `[data-edge=${edge}]`, HTMLInputElement));

/**
 * Resolves to the puzzle, or to nothing if the user gives up.
 * @param {File} file
 * @returns {Promise<import("../grid/puzzle.js").PuzzleFile | undefined>}
 */
export function puzzleFromPicture(file) {
  const original = image(file, "Your picture");
  original.draggable = false;
  part(dialog, "original").replaceChildren(original);
  part(dialog, "result").replaceChildren();
  form.reset();
  /** @type {import("../grid/puzzle.js").PuzzleFile | undefined} */
  let made;
  const convert = () => {
    const section = { ...readForm(form), kind: "nonogram", image: file.name, crop: cropOf(original) };
    task.run("Converting", async (call) => {
      [made] = await call(
        "generate",
        {},
        { "recipe.yaml": recipeText({ seed: 1, sections: [section] }), [file.name]: file },
      );
      part(dialog, "result").replaceChildren(thumbnail(made, 600));
      part(dialog, "size").textContent = `The puzzle: ${sizeOf(made)}, ${made.difficulty}`;
      use.disabled = false;
    });
  };
  watchForm(form, showSettings, convert);
  cropByDragging(original, convert);
  dialog.returnValue = "";
  dialog.showModal();
  showSettings();
  convert();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      task.cancel();
      resolve(dialog.returnValue === "use" ? made : undefined);
    };
  });
}

/** Returns the shares of the picture that are cut from each edge. */
const cuts = () => edges.map((edge) => (edge.valueAsNumber || 0) / 100);

function showSettings() {
  task.cancel();
  use.disabled = true;
  input(form, "background").disabled = !find(form, "[data-part=paper]", HTMLInputElement).checked;
  const inset = [1, 2, 3, 0].map((edge) => `${100 * cuts()[edge]}%`);
  part(dialog, "crop").style.inset = inset.join(" ");
}

/** @param {HTMLImageElement} original */
function cropOf({ naturalWidth: width, naturalHeight: height }) {
  const [left, top, right, bottom] = cuts();
  if (left + top + right + bottom === 0) return undefined;
  return [left * width, top * height, (1 - left - right) * width, (1 - top - bottom) * height]
    .map(Math.floor)
    .join(",");
}

/**
 * A click without a drag takes the whole picture again.
 * @param {HTMLImageElement} original
 * @param {() => void} onCropped
 */
function cropByDragging(original, onCropped) {
  const placeOf = (/** @type {PointerEvent} */ { clientX, clientY }) => {
    const { x, y, width, height } = original.getBoundingClientRect();
    return [(clientX - x) / width, (clientY - y) / height].map((share) =>
      Math.round(100 * Math.max(0, Math.min(1, share))),
    );
  };
  original.onpointerdown = (pressed) => {
    original.setPointerCapture(pressed.pointerId);
    const [x0, y0] = placeOf(pressed);
    original.onpointermove = original.onpointerup = (event) => {
      const [x1, y1] = placeOf(event);
      const cut = [Math.min(x0, x1), Math.min(y0, y1), 100 - Math.max(x0, x1), 100 - Math.max(y0, y1)];
      edges.forEach((edge, i) => (edge.valueAsNumber = x0 === x1 || y0 === y1 ? 0 : cut[i]));
      showSettings();
      if (event.type !== "pointerup") return;
      original.onpointermove = original.onpointerup = null;
      onCropped();
    };
  };
}
