// Runs the Go handler in a worker, for the static site. A worker cannot be interrupted,
// so requests wait here for their turn, and a long one that is dropped costs its worker.

const graceMilliseconds = 200; // about what a new worker costs
const laterJobs = ["book", "recipe", "tour"]; // which first.bin lacks, so that the first screen comes sooner

let moduleName = "first.bin";
/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;
/** @type {Worker | undefined} */
let worker;
let turn = Promise.resolve();

// The module is stored gzipped, so that its size does not depend on the host.
async function compile() {
  const response = await fetch(new URL(`../${moduleName}`, import.meta.url));
  const bytes = response.body?.pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(bytes, { headers: { "Content-Type": "application/wasm" } }));
}

/**
 * Sends a request to the handler, and passes on each line of its answer.
 * @param {Request} request
 * @param {(line: string) => void} onLine
 * @returns {Promise<void>}
 */
export function send(request, onLine) {
  const answered = turn.then(() => exchange(request, onLine));
  turn = answered.catch(startAfresh);
  return answered;
}

function startAfresh() {
  worker?.terminate();
  worker = compiled = undefined;
}

/**
 * @param {Request} request
 * @param {(line: string) => void} onLine
 */
async function exchange(request, onLine) {
  const job = request.url.split("/").pop() ?? "";
  if (laterJobs.includes(job) && moduleName !== "whole.bin") {
    moduleName = "whole.bin";
    startAfresh();
  }
  const [module, body] = await Promise.all([(compiled ??= compile()), request.arrayBuffer()]);
  if (request.signal.aborted) return;
  const running = (worker ??= new Worker(new URL("../worker.js", import.meta.url)));
  await new Promise((resolve, reject) => {
    let finished = false;
    running.onerror = reject;
    running.onmessage = ({ data: line }) => {
      finished = !line;
      if (finished) resolve(undefined);
      else onLine(line);
    };
    const giveUp = () => {
      if (finished || worker !== running) return;
      running.terminate();
      worker = undefined;
      resolve(undefined);
    };
    request.signal.addEventListener("abort", () => setTimeout(giveUp, graceMilliseconds));
    running.postMessage({ module, job, type: request.headers.get("Content-Type"), body }, [body]);
  });
}
