// The one way to the Go code. A request carries all the files that it needs, and is answered in lines of JSON:
// any progress and warnings, and then a result or an error. The other side is in cmd/internal/studio.

import { send } from "./engine.js";
import { inWorker } from "./site.js";

/**
 * @typedef {import("../grid/puzzle.js").PuzzleFile} PuzzleFile
 * @typedef {Record<string, string | Blob>} Files
 * @typedef {{name: string, type: string, data: string}} Document with its bytes in base 64
 * @typedef {{row: number, column: number}} Place counted from 1
 * @typedef {Place & {to: string, open: number}} Suggestion
 * @typedef {{verdict: string, reason?: string, difficulty?: string, logic?: string, minutes?: number, open?: number, map?: string[]}} Report
 * @typedef {{text: string, cells: (Place & {value: string | number})[]}} Deduction
 * @typedef {Deduction & {line?: Partial<Place>, block?: {index: number}, chain?: Deduction[], groundwork?: Deduction[]}} Step
 * @typedef {{mistakes?: Place[], step?: Step, solved?: boolean}} Hint
 * @typedef {{format: string, first?: number, count?: number}} Pages which to draw, counted from 0; by default all
 * @typedef {{documents: Document[], pages: number}} Printed
 * @typedef {{value: string, label: string}[]} Choices
 * @typedef {Record<string, never>} Nothing
 *
 * @typedef {object} Jobs
 * @property {{request: Nothing, result: Record<string, Choices>}} choices
 * @property {{request: {name: string, solved?: boolean}, result: PuzzleFile[]}} open
 * @property {{request: {name: string, format: string}, result: Document[]}} save
 * @property {{request: {map: boolean}, result: Report}} check
 * @property {{request: {count: number}, result: Suggestion[]}} suggest
 * @property {{request: {mode: string}, result: PuzzleFile[]}} repair
 * @property {{request: Nothing, result: Hint}} hint
 * @property {{request: Nothing, result: {recipe: import("./form.js").Recipe, files: Document[]}}} recipe
 * @property {{request: Nothing, result: PuzzleFile[]}} generate one puzzle
 * @property {{request: Nothing, result: PuzzleFile[]}} puzzles those of a sheet
 * @property {{request: Pages & {no_answers: boolean}, result: Printed}} sheet
 * @property {{request: Pages & {replace?: number[], cover?: boolean}, result: Printed & {puzzles: PuzzleFile[], kept: string}}} book
 * @property {{request: import("./form.js").Recipe, result: {picture: Document, summary: string}}} tour
 */

/** An error that says what to do. If a recipe is at fault, it may have the key and the line. */
export class Fault extends Error {
  /** @param {{message: string, key?: string, line?: number}} facts */
  constructor({ message, key, line }) {
    super(message);
    this.key = key;
    this.line = line;
  }
}

const unreachable = inWorker
  ? "The studio could not load, or ran out of memory. Check your connection, and try again or ask for less. Your work is kept"
  : "The studio's program is not running. Start it again with “puzzlepress studio”, and then try again. Your work is kept";

/**
 * @param {Request} request
 * @param {(line: string) => void} onLine
 */
async function overHTTP(request, onLine) {
  const reader = (await fetch(request)).body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    const lines = chunk.value.split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? "";
    lines.forEach(onLine);
  }
}

/**
 * @template {keyof Jobs} Job
 * @param {Job} job
 * @param {Jobs[Job]["request"]} request
 * @param {Files} files
 * @param {{signal: AbortSignal, onWarning(text: string): void, onProgress(done: number, total: number): void}} listener
 * @returns {Promise<Jobs[Job]["result"]>}
 */
export async function call(job, request, files, { signal, onWarning, onProgress }) {
  const body = new FormData();
  for (const [name, content] of Object.entries({ ...files, "request.json": JSON.stringify(request) })) {
    body.append(encodeURIComponent(name), new Blob([content]));
  }
  /** @type {{result?: Jobs[Job]["result"], error?: {message: string}}} */
  let last = {};
  const onLine = (/** @type {string} */ line) => {
    const answer = (last = JSON.parse(line));
    if (answer.warning) onWarning(answer.warning);
    if (answer.progress) onProgress(answer.progress.done, answer.progress.total);
  };
  // Whatever goes wrong on the way leaves no result, and is reported below.
  await (inWorker ? send : overHTTP)(new Request(`api/${job}`, { method: "POST", body, signal }), onLine).catch(
    () => {},
  );
  signal.throwIfAborted();
  if (last.result === undefined) throw new Fault(last.error ?? { message: unreachable });
  return last.result;
}

/** @param {Document} document */
export function downloadable({ name, type, data }) {
  const text = atob(data);
  return new File([new Uint8Array(text.length).map((_, i) => text.charCodeAt(i))], name, { type });
}
