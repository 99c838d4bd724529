// A task is one line of work on a screen, such as its preview. It shows progress, can be cancelled,
// and puts an error beside its cause. Starting it again drops the earlier run, so a late answer is never used.

import { call, Fault } from "./api.js";
import { button, make } from "./dom.js";

/**
 * @typedef {<Job extends keyof import("./api.js").Jobs>(
 *   job: Job, request: import("./api.js").Jobs[Job]["request"], files?: import("./api.js").Files
 * ) => Promise<import("./api.js").Jobs[Job]["result"]>} Call
 */

export class Task {
  #running = new AbortController();
  #status;
  #fieldOf;
  /** @type {HTMLElement | undefined} */
  #error;

  /**
   * @param {HTMLElement} status where progress, warnings and other errors go
   * @param {(fault: Fault) => Element | null | undefined} fieldOf finds the control that a fault is about
   */
  constructor(status, fieldOf = () => null) {
    this.#status = status;
    this.#fieldOf = fieldOf;
  }

  /**
   * @param {string} label what is being done
   * @param {(call: Call) => Promise<void>} work
   */
  async run(label, work) {
    this.cancel();
    const { signal } = (this.#running = new AbortController());
    const bar = make("progress", { ariaLabel: label });
    const stop = button("Cancel", `Cancel: ${label}`, () => {
      this.cancel();
      this.say("Cancelled.");
    });
    this.#status.append(make("p", { className: "busy" }, make("span", {}, `${label}…`), bar, stop));
    /** @type {Set<string>} */
    const warnings = new Set();
    const listener = {
      signal,
      onWarning: (/** @type {string} */ text) => warnings.add(text),
      onProgress: (/** @type {number} */ done, /** @type {number} */ max) =>
        max && Object.assign(bar, { max, value: done }),
    };
    try {
      await work((job, request, files = {}) => call(job, request, files, listener));
    } catch (error) {
      if (!signal.aborted) this.fail(error instanceof Fault ? error : new Fault({ message: String(error) }));
    }
    if (signal.aborted) return;
    bar.parentElement?.remove();
    // A download has the same warnings as the preview beside it.
    const shown = this.#status.parentElement?.textContent ?? "";
    for (const text of [...warnings].slice(0, 5)) if (!shown.includes(sentence(text))) this.say(text, "warning");
  }

  cancel() {
    this.#running.abort();
    this.clear();
  }

  /** Removes what earlier work has said. */
  clear() {
    this.#status.replaceChildren();
    this.#error?.remove();
  }

  /** @param {string} text */
  say(text, className = "note") {
    this.#status.append(make("p", { className }, sentence(text)));
  }

  /** @param {Fault} fault */
  fail(fault) {
    this.#error = make("p", { className: "error", role: "alert" }, sentence(fault.message));
    const field = this.#fieldOf(fault)?.closest(".field");
    if (!field || field.closest("[hidden]")) return this.#status.append(this.#error);
    field.after(this.#error);
    field.closest("details")?.setAttribute("open", "");
    this.#error.scrollIntoView({ block: "nearest" });
    this.say("One of the settings needs changing: see the message beside it.", "warning");
  }
}

/**
 * Go's messages have no capital and no full stop.
 * @param {string} text
 */
export const sentence = (text) =>
  text.replace(/^[a-z]+(?=[ ,])/, (word) => word[0].toUpperCase() + word.slice(1)).replace(/[^.!?]$/, "$&.");
