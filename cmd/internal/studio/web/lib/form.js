// Forms whose controls are named after a recipe's keys, with dots for what is nested: sections.0.size.

import { button, make, pickFiles } from "./dom.js";
import * as store from "./store.js";

/**
 * @typedef {string | number | boolean | undefined | Value[] | Recipe} Value
 * @typedef {{[key: string]: Value}} Recipe
 * @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control
 */

/** @param {ParentNode} form */
const controlsOf = (form) => /** @type {Control[]} */ ([...form.querySelectorAll("[name]")]);

/**
 * @param {Value} within
 * @param {string[]} path
 * @returns {Value}
 */
function get(within, [key, ...rest]) {
  if (!key) return within;
  // A recipe may name one file in place of a list of them.
  return get(/** @type {Recipe | undefined} */ (typeof within === "string" ? [within] : within)?.[key], rest);
}

/**
 * Returns a copy with the value at a path changed. What is left empty is removed.
 * @param {Value} within
 * @param {string[]} path
 * @param {Value} value
 * @returns {Value}
 */
function set(within, [key, ...rest], value) {
  if (!key) return value;
  const changed = {
    .../** @type {Recipe} */ (typeof within === "object" ? within : {}),
    [key]: set(get(within, [key]), rest, value),
  };
  const entries = Object.entries(changed).filter(([, item]) => item !== undefined);
  if (entries.length === 0) return undefined;
  return /^\d+$/.test(key) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
}

/** @param {Control} control */
function valueOf(control) {
  if (control instanceof HTMLInputElement && control.type === "checkbox")
    return control.checked ? control.value !== "false" : undefined;
  const text = control.value.trim();
  if (control.dataset.file) return text ? control.dataset.file : undefined;
  return /^[1-9]\d{0,8}$/.test(text) ? Number(text) : text || undefined;
}

/**
 * Returns the recipe that a form shows. Of several controls with one name, the last with a value counts.
 * @param {HTMLElement} form
 * @param {Recipe} base gives the keys that the form has no control for
 * @param {boolean} whole takes in the controls that are hidden, or are no part of a recipe
 */
export function readForm(form, base = {}, whole = false) {
  /** @type {Map<string, Value>} */
  const values = new Map();
  for (const control of controlsOf(form)) {
    if (control.matches("[type=radio]:not(:checked)") || (!whole && control.matches("[data-local]"))) continue;
    const counts = whole || !control.matches(":disabled, [data-when][hidden] *");
    values.set(control.name, (counts ? valueOf(control) : undefined) ?? values.get(control.name));
  }
  /** @type {Value} */
  let recipe = base;
  for (const [name, value] of values) recipe = set(recipe, name.split("."), value);
  return /** @type {Recipe} */ (recipe ?? {});
}

/**
 * @param {HTMLElement} form
 * @param {Recipe} recipe
 * @param {string} folder of the stored files that the recipe names
 */
export function fillForm(form, recipe, folder) {
  for (const control of controlsOf(form)) {
    const text = String(get(recipe, control.name.split(".")) ?? "");
    const typedIn = form.querySelector(`[data-file="${CSS.escape(text)}"]`);
    if (control.dataset.file) control.value = typedIn === control ? store.text(folder + text) : "";
    else if (control instanceof HTMLInputElement && control.type === "radio") control.checked = control.value === text;
    else if (control instanceof HTMLInputElement && control.type === "checkbox")
      control.checked = (control.value === "false" ? /^(false|no|off)$/i : /^(true|yes|on)$/i).test(text);
    else if (control.type === "hidden")
      showUpload(/** @type {HTMLInputElement} */ (control), typedIn ? "" : text, folder);
    else if (control instanceof HTMLSelectElement) select(control, text);
    else if (text || control.type !== "color") control.value = text;
  }
}

/**
 * Chooses a value, even one that is not on offer, since an opened recipe may hold any.
 * @param {HTMLSelectElement} control
 * @param {string} value
 */
function select(control, value) {
  if (value && ![...control.options].some((option) => option.value === value)) control.add(new Option(value, value));
  control.value = value;
  if (control.selectedIndex < 0) control.selectedIndex = 0;
}

/**
 * A hidden control holds the name of an uploaded file, and the buttons after it choose or remove the file.
 * @param {HTMLInputElement} control
 * @param {string} name
 * @param {string} folder
 */
function showUpload(control, name, folder) {
  control.value = name;
  const change = (/** @type {File | undefined} */ file) => {
    if (file) store.write(folder + file.name, file);
    showUpload(control, file?.name ?? "", folder);
    control.dispatchEvent(new Event("change", { bubbles: true }));
  };
  const pick = async () => (await pickFiles(control.accept)).forEach(change);
  const buttons = [button(name || "Choose a file…", `${control.title}: ${name || "choose a file"}`, pick)];
  if (name) buttons.push(button("Remove", `Remove ${name}`, () => change(undefined)));
  control.nextElementSibling?.remove();
  control.after(make("span", { className: "upload" }, ...buttons));
}

/**
 * Keeps a recipe, the text typed for its files, and what the form holds out of sight. Uploads that nothing names any more are dropped.
 * @param {HTMLElement} form
 * @param {Recipe} recipe
 * @param {string} folder
 */
export function keepRecipe(form, recipe, folder) {
  const controls = controlsOf(form);
  for (const { dataset, value } of controls) if (dataset.file) store.write(folder + dataset.file, value || undefined);
  store.write(`${folder}recipe.json`, JSON.stringify(recipe));
  store.write(`${folder}form.json`, JSON.stringify(readForm(form, {}, true)));
  const pages = Object.entries(store.filesIn(folder)).filter(([name]) => name.endsWith(".md")); // which name their pictures
  const mentioned = JSON.stringify([recipe, controls.map((control) => control.value), pages.map(([, text]) => text)]);
  for (const [name, content] of Object.entries(store.filesIn(folder))) {
    if (content instanceof Blob && !mentioned.includes(JSON.stringify(name).slice(1, -1)))
      store.write(folder + name, undefined);
  }
}

/**
 * Writes a recipe as YAML, with its sections last and one on each line.
 * @param {Recipe} recipe
 */
export function recipeText({ sections, ...others }) {
  const pair = (/** @type {[string, Value]} */ [key, value]) =>
    value === undefined ? [] : [`${key}: ${JSON.stringify(value)}`];
  const listed = /** @type {Recipe[]} */ (sections ?? []).map(
    (section) => `  - {${Object.entries(section).flatMap(pair).join(", ")}}`,
  );
  return [...Object.entries(others).flatMap(pair), "sections:", ...listed, ""].join("\n");
}

/**
 * Returns the control for a key: of a section if one is given, and otherwise the first that shows.
 * @param {HTMLElement} form
 * @param {string | undefined} key
 */
export function fieldNamed(form, key = "", section = -1) {
  const named = controlsOf(form).filter(
    ({ name }) => name.split(".").includes(key) && (section < 0 || name.startsWith(`sections.${section}.`)),
  );
  return named.find((control) => !control.closest("[hidden]"));
}

/**
 * Calls back when a form has changed, and while text is typed, at each pause.
 * @param {HTMLFormElement} form
 * @param {() => void} onTyped at once, so that what is typed can be kept
 * @param {() => void} onSettled
 */
export function watchForm(form, onTyped, onSettled) {
  let timer = 0;
  form.onsubmit = (event) => form.method === "dialog" || event.preventDefault();
  form.oninput = form.onchange = ({ type, target }) => {
    const typed = target instanceof Element && target.matches("[type=text], [type=number], [type=color], textarea");
    // Leaving a text box reports its change a second time, which must not drop what the user left it to do.
    if (typed && type === "change") return;
    onTyped();
    clearTimeout(timer);
    timer = setTimeout(onSettled, typed ? 500 : 0);
  };
}
