// Pages to leaf through, two at a time.

import { downloadable } from "../lib/api.js";
import { image, make, part } from "../lib/dom.js";

/**
 * @typedef {import("../lib/api.js").Printed} Printed
 * @typedef {import("../lib/api.js").Pages} Pages
 */

const shownAtOnce = 2;

export class Spreads {
  #root;
  #lead;
  #spread = 0;
  #pages = 0;

  /**
   * @param {HTMLElement} root holds the pages, the buttons that turn them and a slider
   * @param {boolean} bound in a book, the first page stands alone on the right
   * @param {() => void} onTurn
   */
  constructor(root, bound, onTurn) {
    this.#root = root;
    this.#lead = Number(bound);
    const turnTo = (/** @type {number} */ spread) => {
      this.#spread = Math.max(0, Math.min(this.#lastSpread(), spread));
      onTurn();
    };
    part(root, "back").onclick = () => turnTo(this.#spread - 1);
    part(root, "on").onclick = () => turnTo(this.#spread + 1);
    this.#slider().onchange = () => turnTo(this.#slider().valueAsNumber);
  }

  #slider = () => /** @type {HTMLInputElement} */ (part(this.#root, "slider"));
  #lastSpread = () => Math.floor((this.#pages - 1 + this.#lead) / shownAtOnce);

  /** Returns the pages to ask for. */
  wanted() {
    const first = this.#spread * shownAtOnce - this.#lead;
    return { format: "svg", first: Math.max(0, first), count: first < 0 ? 1 : shownAtOnce };
  }

  /**
   * Shows the answer to a request for the wanted pages. If they lay past the end, it asks for the last ones.
   * @template {Printed} Answer
   * @param {(pages: Pages) => Promise<Answer>} ask
   * @returns {Promise<Answer>}
   */
  async show(ask) {
    const { first } = this.wanted();
    const answer = await ask(this.wanted());
    this.#pages = answer.pages;
    if (this.#spread > this.#lastSpread()) {
      this.#spread = this.#lastSpread();
      return this.show(ask);
    }
    const pages = answer.documents.map((page, i) => image(downloadable(page), `Page ${first + i + 1}`));
    const blank = this.#lead && first === 0 ? [make("span")] : [];
    part(this.#root, "leaves").replaceChildren(...blank, ...pages);
    part(this.#root, "place").textContent =
      `${pages.length > 1 ? `Pages ${first + 1}–${first + 2}` : `Page ${first + 1}`} of ${answer.pages}`;
    Object.assign(this.#slider(), { max: this.#lastSpread(), value: this.#spread });
    part(this.#root, "turning").hidden = this.#lastSpread() === 0;
    return answer;
  }

  clear() {
    part(this.#root, "leaves").replaceChildren();
    part(this.#root, "turning").hidden = true;
  }
}
