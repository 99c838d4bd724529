// A link holds a whole puzzle after its #, so the puzzle never reaches a host: the puzzle file without its solution,
// deflated, in base 64. Links are handed out, so later releases must go on reading them.

import { Fault } from "../lib/api.js";

const mostBytes = 4 << 20;

/** @param {import("../grid/puzzle.js").PuzzleFile} file */
export async function linkTo(file) {
  const text = new Blob([JSON.stringify({ ...file, solution: undefined })]);
  const packed = await new Response(text.stream().pipeThrough(new CompressionStream("deflate-raw"))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
  return new URL(`#play/${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`, location.href).href;
}

/** @param {string} code what follows #play/ */
export async function fileInLink(code) {
  let bytes = 0;
  const capped = new TransformStream({
    transform: (chunk, out) => ((bytes += chunk.length) > mostBytes ? out.error() : out.enqueue(chunk)),
  });
  try {
    const packed = Uint8Array.from(atob(code.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));
    const text = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate-raw")).pipeThrough(capped);
    return new File([await new Response(text).blob()], "link.json");
  } catch {
    throw new Fault({ message: "This link is damaged, or was cut short. Ask for it again, and copy all of it" });
  }
}
