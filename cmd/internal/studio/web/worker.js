// The static site's stand-in for the server. See lib/engine.js, and cmd/internal/studio/wasm for the other side.

importScripts("wasm_exec.js");

/**
 * What wasm_exec.js and the Go program add to the worker, and what the program calls.
 * @typedef {object} GoScope
 * @property {new () => {importObject: WebAssembly.Imports, run(instance: WebAssembly.Instance): Promise<void>}} Go
 * @property {(job: string, type: string, body: Uint8Array) => void} serve posts each line of the answer, and then ""
 * @property {(path: string) => Uint8Array} fetchNow
 * @property {(label: string) => ((bytes: Uint8Array, last: boolean) => string) | undefined} decoderFor
 */
const scope = /** @type {typeof self & GoScope} */ (self);

// The Go code waits for a font in the middle of a job, which only a synchronous request allows.
scope.fetchNow = (path) => {
  const request = new XMLHttpRequest();
  request.open("GET", path, false);
  request.responseType = "arraybuffer";
  request.send();
  if (request.status !== 200) throw new Error(`${path} cannot be loaded`);
  return new Uint8Array(request.response);
};

scope.decoderFor = (label) => {
  try {
    const decoder = new TextDecoder(label);
    return (bytes, last) => decoder.decode(bytes, { stream: !last });
  } catch {
    return undefined; // there is no such encoding
  }
};

scope.onunhandledrejection = ({ reason }) => reportError(reason);

scope.onmessage = async ({ data }) => {
  if (!scope.serve) {
    const go = new scope.Go();
    const instance = await WebAssembly.instantiate(/** @type {WebAssembly.Module} */ (data.module), go.importObject);
    go.run(instance).finally(() => reportError(new Error("the Go program has stopped")));
  }
  scope.serve(data.job, data.type, new Uint8Array(data.body));
};
