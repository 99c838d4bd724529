// The row of inks.

import { against } from "../grid/paint.js";
import { choose, chosen, input, make, onActions, part } from "../lib/dom.js";

/** @typedef {import("../grid/puzzle.js").Palette} Palette */

/** @param {HTMLElement} holder whose id names its radio buttons, since those of one name are one group across the page */
export const chosenInk = (holder) => Number(chosen(holder, holder.id));

/**
 * Shows a radio button for each ink, and keeps the one that was chosen.
 * @param {HTMLElement} holder
 * @param {Palette} palette
 */
export function showInks(holder, palette) {
  const signature = JSON.stringify(palette);
  if (holder.dataset.shown === signature) return;
  const before = holder.dataset.shown ? Math.min(chosenInk(holder), palette.length - 1) : 1;
  const swatches = palette.slice(1).map(({ letter, color }, i) => {
    const radio = make("input", { type: "radio", name: holder.id, value: String(i + 1), checked: i + 1 === before });
    radio.ariaLabel = `Colour ${letter}, ${color}`;
    // Hints and printed clues call an ink by its letter.
    const swatch = make("label", {}, radio, letter);
    Object.assign(swatch.style, { background: color, color: against(color) });
    return swatch;
  });
  holder.replaceChildren(...swatches);
  holder.dataset.shown = signature;
}

/**
 * Lets the user change the chosen ink, and add new ones.
 * @param {HTMLElement} screen
 * @param {() => Palette} current
 * @param {(palette: Palette) => void} change
 */
export function editInks(screen, current, change) {
  const [holder, picker] = [part(screen, "inks"), input(screen, "colour")];
  const index = () => chosenInk(holder);
  holder.onchange = () => (picker.value = current()[index()].color);
  picker.onchange = () => {
    // Two inks of one colour could not be told apart.
    if (current().some((ink) => ink.color === picker.value)) picker.value = current()[index()].color;
    else change(current().with(index(), { ...current()[index()], color: picker.value }));
  };
  onActions(screen, {
    "add-ink"() {
      const letter = [..."acdefhijlmqstuvwzkroygbpn"].find((free) => current().every((ink) => ink.letter !== free));
      if (!letter) return;
      change([...current(), { letter, color: `#20a8${(0x60 + 6 * current().length).toString(16)}` }]);
      choose(holder, holder.id, String(current().length - 1));
      picker.value = current()[index()].color;
      picker.click();
    },
  });
}
