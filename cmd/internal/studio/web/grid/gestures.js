// Turns a mouse, fingers and the keyboard into the same strokes on a grid.

/**
 * @typedef {import("./puzzle.js").Cell} Cell
 * @typedef {import("./view.js").GridView} GridView
 *
 * @typedef {object} Stroke
 * @property {(cell: Cell) => void} move is also called for the first cell
 * @property {(kept: boolean) => void} end a stroke is not kept if it turns out to be a pinch, or on Escape
 *
 * @typedef {object} Handlers
 * @property {(cell: Cell, other: boolean) => Stroke} begin other is the right button, or the X key
 * @property {(cell: Cell, step: number) => void} type a number that was typed on a cell, or 0 to clear it
 */

/** @type {Record<string, [number, number]>} */
const arrows = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
/** @type {Record<string, number>} */
const zooms = { "+": 1.25, "=": 1.25, "-": 0.8 };

export class Gestures {
  #view;
  #handlers;
  #announcer;
  /** @type {Stroke | undefined} */
  #stroke;
  /** @type {Map<number, PointerEvent>} */
  #fingers = new Map();
  #typed = { digits: "", at: 0 };

  /**
   * @param {GridView} view
   * @param {HTMLElement} announcer a live region
   * @param {Handlers} handlers
   */
  constructor(view, announcer, handlers) {
    this.#view = view;
    this.#announcer = announcer;
    this.#handlers = handlers;
    const { canvas, host } = view;
    canvas.oncontextmenu = (event) => event.preventDefault();
    canvas.onpointerdown = (event) => this.#press(event);
    canvas.onpointermove = (event) => this.#drag(event);
    canvas.onpointerup = canvas.onpointercancel = (event) => {
      this.#fingers.delete(event.pointerId);
      this.#end(event.type === "pointerup");
    };
    canvas.onwheel = (event) => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      view.zoom(event.deltaY < 0 ? 1.1 : 1 / 1.1);
    };
    host.onkeydown = (event) => {
      if (!event.ctrlKey && !event.metaKey && !event.altKey && this.#key(event)) event.preventDefault();
    };
    host.onkeyup = ({ key }) => {
      if (!(key in arrows) && this.#fingers.size === 0) this.#end(true);
    };
    host.onfocus = () => view.cursor ?? view.point({ row: 0, col: 0 });
    host.onblur = () => this.#end(true);
  }

  /**
   * @param {Cell} cell
   * @param {boolean} other
   */
  #begin(cell, other) {
    this.#stroke = this.#handlers.begin(cell, other);
    this.#stroke.move(cell);
  }

  /** @param {boolean} kept */
  #end(kept) {
    const stroke = this.#stroke;
    this.#stroke = undefined;
    stroke?.end(kept);
    if (stroke) this.#announce();
  }

  /** @param {Cell} cell */
  #moveTo(cell) {
    if (cell.row === this.#view.cursor?.row && cell.col === this.#view.cursor.col) return;
    this.#typed.digits = "";
    this.#view.point(cell);
    this.#stroke?.move(cell);
  }

  /** @param {PointerEvent} event */
  #press(event) {
    this.#view.host.focus({ preventScroll: true }); // first, so that a field being left makes its change before the stroke
    this.#view.canvas.setPointerCapture(event.pointerId);
    this.#fingers.set(event.pointerId, event);
    this.#end(false);
    const { cell, inside } = this.#view.cellAt(event);
    if (this.#fingers.size > 1 || !inside || event.button === 1) return;
    this.#moveTo(cell);
    this.#begin(cell, event.button === 2);
  }

  /**
   * A drag that is not a stroke scrolls: one that starts on the clues, or has two fingers, which also zoom.
   * @param {PointerEvent} event
   */
  #drag(event) {
    const before = this.#fingers.get(event.pointerId);
    if (!before || this.#stroke) {
      const { cell, inside } = this.#view.cellAt(event);
      if (inside || this.#stroke) this.#moveTo(cell);
      return;
    }
    const other = [...this.#fingers.values()].find((finger) => finger !== before);
    this.#fingers.set(event.pointerId, event);
    if (other) this.#view.zoom(distance(event, other) / distance(before, other));
    const share = this.#fingers.size;
    this.#view.host.scrollBy((before.clientX - event.clientX) / share, (before.clientY - event.clientY) / share);
  }

  /**
   * Reports whether the key has a meaning here.
   * @param {KeyboardEvent} event
   */
  #key({ key, repeat, timeStamp }) {
    const cursor = this.#view.cursor ?? { row: 0, col: 0 };
    if (key in arrows) {
      const cell = this.#view.nearest({ row: cursor.row + arrows[key][0], col: cursor.col + arrows[key][1] });
      this.#moveTo(cell);
      this.#view.scrollTo(cell);
    } else if ([" ", "Enter", "x", "X"].includes(key)) {
      if (!repeat && !this.#stroke) this.#begin(cursor, key.toLowerCase() === "x");
    } else if (/^(\d|Backspace|Delete)$/.test(key)) {
      const earlier = timeStamp - this.#typed.at < 1200 ? this.#typed.digits : "";
      this.#typed = { digits: key.length > 1 ? "" : earlier + key, at: timeStamp };
      this.#handlers.type(cursor, Number(this.#typed.digits));
    } else if (key in zooms) this.#view.zoom(zooms[key]);
    else if (key === "Escape") this.#end(false);
    else return false;
    this.#announce();
    return true;
  }

  #announce() {
    const { cursor, scene } = this.#view;
    if (!cursor) return;
    const clue = (/** @type {import("./puzzle.js").Block[]} */ blocks) =>
      blocks.map((block) => block.length).join(" ") || "0";
    const clues = scene.clues
      ? ` Row clue ${clue(scene.clues.rows[cursor.row])}. Column clue ${clue(scene.clues.columns[cursor.col])}.`
      : "";
    const holds = scene.describe(cursor.row * scene.width + cursor.col);
    this.#announcer.textContent = `Row ${cursor.row + 1}, column ${cursor.col + 1}: ${holds}.${clues}`;
  }
}

/**
 * @param {PointerEvent} a
 * @param {PointerEvent} b
 */
const distance = (a, b) => Math.max(1, Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY));
