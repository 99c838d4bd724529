const mostSteps = 300;

/**
 * Undo and redo over values that are never changed once they are recorded.
 * @template T
 */
export class History {
  #steps;
  #at = 0;

  /** @param {T} first */
  constructor(first) {
    this.#steps = [first];
  }

  get now() {
    return this.#steps[this.#at];
  }

  /** @param {T} value */
  record(value) {
    this.#steps = [...this.#steps.slice(0, this.#at + 1), value].slice(-mostSteps);
    this.#at = this.#steps.length - 1;
  }

  /** @param {-1 | 1} direction */
  canMove(direction) {
    return this.#at + direction in this.#steps;
  }

  /** @param {-1 | 1} direction */
  move(direction) {
    if (this.canMove(direction)) this.#at += direction;
  }
}

/**
 * Gives a screen's undo and redo buttons their usual keys.
 * @param {HTMLElement} screen
 * @param {(direction: -1 | 1) => void} move
 */
export function onUndoKeys(screen, move) {
  addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    const typing = event.target instanceof Element && event.target.matches("input[type=text], textarea, dialog *");
    if (screen.hidden || typing || !(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    move(key === "y" || event.shiftKey ? 1 : -1);
  });
}

/**
 * @param {HTMLElement} screen
 * @param {{canMove(direction: -1 | 1): boolean}} history
 */
export function showHistory(screen, history) {
  screen.querySelector('[data-do="undo"]')?.setAttribute("aria-disabled", String(!history.canMove(-1)));
  screen.querySelector('[data-do="redo"]')?.setAttribute("aria-disabled", String(!history.canMove(1)));
}
