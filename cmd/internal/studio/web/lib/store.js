// The user's work, kept in the browser as named files: puzzle files, recipes, and what those name.
// Later releases must go on reading them. Everything is loaded at the start, so that reading never waits.

/** @type {Map<string, string | Blob>} */
const files = new Map();
const otherTabs = new BroadcastChannel("puzzlepress");
/** @type {IDBDatabase | undefined} */
let database;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function warnOfLoss() {
  document.querySelector("#unsaved")?.removeAttribute("hidden");
}

// A tab that is out of date starts afresh before it can write over newer work.
otherTabs.onmessage = () => {
  if (!document.hasFocus()) onfocus = () => location.reload();
};

async function load() {
  try {
    const opening = indexedDB.open("puzzlepress", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("files");
    database = await resultOf(opening);
    const stored = database.transaction("files").objectStore("files");
    const [names, contents] = await Promise.all([resultOf(stored.getAllKeys()), resultOf(stored.getAll())]);
    names.forEach((name, i) => files.set(String(name), contents[i]));
  } catch {
    warnOfLoss();
  }
}

/**
 * @param {string} name
 * @param {string | Blob | undefined} content undefined removes the file
 */
export function write(name, content) {
  if (files.get(name) === content) return;
  if (content === undefined) files.delete(name);
  else files.set(name, content);
  if (!database) return;
  const transaction = database.transaction("files", "readwrite");
  transaction.onabort = warnOfLoss;
  if (content === undefined) transaction.objectStore("files").delete(name);
  else transaction.objectStore("files").put(content, name);
  transaction.commit(); // at once, in case the tab is closing
  otherTabs.postMessage(name);
}

/** @param {string} name */
export function text(name) {
  const content = files.get(name);
  return typeof content === "string" ? content : "";
}

/**
 * @template T
 * @param {string} name
 * @param {T} otherwise
 * @returns {T}
 */
export const json = (name, otherwise) => (text(name) ? JSON.parse(text(name)) : otherwise);

/**
 * Returns the files in a folder, by their names within it.
 * @param {string} folder with its closing slash
 */
export function filesIn(folder) {
  const inside = [...files].filter(([name]) => name.startsWith(folder));
  return Object.fromEntries(inside.map(([name, content]) => [name.slice(folder.length), content]));
}

await load();
