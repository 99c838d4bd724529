// Small helpers over the DOM. Text only ever goes in as text, never as markup.

/**
 * Returns the element that a selector names, which must exist and be of the given type.
 * @template {Element} T
 * @param {ParentNode} root
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
export function find(root, selector, type) {
  const element = root.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`the page has no ${selector}`);
  return element;
}

/**
 * Returns the element of a screen that is marked with data-part.
 * @param {ParentNode} root
 * @param {string} name
 */
export const part = (root, name) => find(root, `[data-part="${name}"]`, HTMLElement);

/**
 * @param {ParentNode} root
 * @param {string} name
 */
export const input = (root, name) => find(root, `input[name="${name}"]`, HTMLInputElement);

/**
 * Returns the value of the checked radio button of a group.
 * @param {ParentNode} root
 * @param {string} name
 */
export const chosen = (root, name) => find(root, `input[name="${name}"]:checked`, HTMLInputElement).value;

/**
 * @param {ParentNode} root
 * @param {string} name
 * @param {string} value
 */
export function choose(root, name, value) {
  find(root, `input[name="${name}"][value="${value}"]`, HTMLInputElement).checked = true;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * @param {string} text
 * @param {string} label for those who cannot see what the button stands beside
 * @param {() => void} onclick
 */
export const button = (text, label, onclick) => make("button", { type: "button", ariaLabel: label, onclick }, text);

/**
 * Runs an action whenever a button with that data-do is pressed.
 * @param {HTMLElement} root
 * @param {Record<string, (pressed: HTMLElement) => void>} actions
 */
export function onActions(root, actions) {
  root.addEventListener("click", ({ target }) => {
    const pressed = target instanceof Element && target.closest("[data-do]");
    if (pressed instanceof HTMLElement) actions[pressed.dataset.do ?? ""]?.(pressed);
  });
}

/**
 * Shows the elements whose data-when lists one of the states, and hides the others.
 * @param {HTMLElement} root
 * @param {string[]} states
 */
export function showWhen(root, ...states) {
  for (const element of root.querySelectorAll("[data-when]")) {
    const wanted = element.getAttribute("data-when")?.split(" ") ?? [];
    element.toggleAttribute("hidden", !wanted.some((all) => all.split("+").every((state) => states.includes(state))));
  }
}

/**
 * Asks for files from the user's computer. It gives none if the user thinks better of it.
 * @param {string} accept
 * @returns {Promise<File[]>}
 */
export function pickFiles(accept = "", multiple = false) {
  return new Promise((resolve) => {
    const picker = make("input", { type: "file", accept, multiple });
    picker.onchange = picker.oncancel = () => resolve([...(picker.files ?? [])]);
    picker.click();
  });
}

/** @param {File} file */
export function download(file) {
  const href = URL.createObjectURL(file);
  make("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {Blob} picture
 * @param {string} alt
 */
export function image(picture, alt) {
  const src = URL.createObjectURL(picture);
  return make("img", { src, alt, onload: () => URL.revokeObjectURL(src) });
}

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export const newSeed = () => crypto.getRandomValues(new Uint32Array(1))[0] % 1_000_000;
