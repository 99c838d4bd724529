// The panel that says whether a design is a fair puzzle, and which edits would help.

import { roughly } from "../grid/puzzle.js";
import { counted, make, part } from "../lib/dom.js";
import { sentence, Task } from "../lib/task.js";
import { filesOf, isEmpty, writtenPalette } from "./design.js";

/**
 * @typedef {import("./design.js").Design} Design
 *
 * @typedef {object} Editor
 * @property {(map: string) => void} showMap
 * @property {(design?: Design) => void} preview shows an edit without making it, or with nothing the design again
 * @property {(design: Design) => void} take
 */

/**
 * Returns the state of a report, a headline, and what it means.
 * @param {import("../lib/api.js").Report} report
 * @param {boolean} knight
 */
function wordsOf({ verdict, reason, logic, difficulty, minutes, open }, knight) {
  const left = open ? ` A solver gets stuck with ${counted(open, "cell")} open. Bring that to 0.` : "";
  const grade = [difficulty, minutes && `${roughly(minutes)} to solve`].filter(Boolean).join(", ");
  if (verdict === "none") return ["unfair", "No solution", sentence(reason ?? "")];
  if (verdict === "multiple") return ["unfair", "More than one solution", knight ? "Give more of the steps." : left];
  if (verdict !== "unique") return ["unfair", "Too hard to tell", `The search ran out of time.${left}`];
  if (logic === "direct") return ["fair", "Fair: one solution", sentence(`${grade}, with no guessing`)];
  return ["tricky", "One solution, but tricky", sentence(grade || "it was too hard to grade in time") + left];
}

export class Verdict {
  #root;
  #editor;
  #task;

  /**
   * @param {HTMLElement} root
   * @param {Editor} editor
   */
  constructor(root, editor) {
    this.#root = root;
    this.#editor = editor;
    this.#task = new Task(part(root, "checking"));
  }

  /** Drops what is under way, since a stroke has begun. */
  interrupt() {
    this.#task.cancel();
    this.#root.dataset.stale = "";
  }

  /** @param {Design} design */
  check(design) {
    this.interrupt();
    const knight = design.about.kind === "knight";
    part(this.#root, "suggestions").replaceChildren();
    if (isEmpty({ ...design, about: { ...design.about, title: "" } })) {
      const advice = knight
        ? "Make holes and place steps, or let the studio choose the steps."
        : "The clues follow your pen. You can also drop or paste a picture here.";
      this.#editor.showMap("");
      return this.#show([knight ? "unfair" : "empty", knight ? "An empty board" : "Draw something", advice]);
    }
    this.#task.run("Checking", async (call) => {
      const files = filesOf(design);
      const report = await call("check", { map: false }, files);
      const words = wordsOf(report, knight);
      this.#show(words);
      if (words[0] === "fair") return this.#editor.showMap("");
      this.#editor.showMap((await call("check", { map: true }, files)).map?.join("") ?? "");
      if (!knight) this.#offer(design, await call("suggest", { count: 4 }, files), report.open ?? 0);
    });
  }

  /** @param {string[]} words */
  #show([state, headline, meaning]) {
    this.#root.dataset.state = state;
    delete this.#root.dataset.stale;
    part(this.#root, "headline").textContent = headline;
    part(this.#root, "meaning").textContent = meaning;
    for (const element of this.#root.querySelectorAll("[data-unless-fair]"))
      element.toggleAttribute("hidden", state === "fair" || state === "empty");
  }

  /**
   * @param {Design} design
   * @param {import("../lib/api.js").Suggestion[]} suggestions
   * @param {number} openNow
   */
  #offer(design, suggestions, openNow) {
    const buttons = suggestions.map(({ row, column, to, open }) => {
      const ink = writtenPalette(design).findIndex((ink) => ink.letter === to);
      const edited = { ...design, cells: design.cells.with((row - 1) * design.width + column - 1, ink) };
      const [show, hide] = [() => this.#editor.preview(edited), () => this.#editor.preview()];
      return make(
        "button",
        {
          type: "button",
          onclick: () => this.#editor.take(edited),
          onpointerenter: show,
          onfocus: show,
          onpointerleave: hide,
          onblur: hide,
        },
        `${ink ? "Fill" : "Clear"} row ${row}, column ${column}${ink && to !== "X" ? ` with ${to}` : ""}`,
        make("small", {}, open === 0 ? "makes it fair" : open < openNow ? `leaves ${open} open` : "a first step"),
      );
    });
    const heading = make("h3", {}, "Edits that would help");
    part(this.#root, "suggestions").replaceChildren(...(buttons.length ? [heading, ...buttons] : []));
  }
}
