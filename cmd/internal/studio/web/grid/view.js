// A grid on a canvas that scrolls and zooms, with lanes of clues that stay in view.
//
//          left                 The canvas is only as large as the window on the grid. An empty
//        ┌──────┬───────────┐   element beneath it gives the scroll bars their length.
//    top │      │ columns   │
//        ├──────┼───────────┤
//        │ rows │ cells     │
//        └──────┴───────────┘

import { make } from "../lib/dom.js";
import { against, colors, frame } from "./paint.js";

/**
 * @typedef {import("./puzzle.js").Block} Block
 * @typedef {import("./puzzle.js").Cell} Cell
 * @typedef {import("./paint.js").Spot} Spot
 * @typedef {{top: number, left: number, bottom: number, right: number}} Box the cells from top to bottom, both included
 *
 * @typedef {object} Scene
 * @property {number} width
 * @property {number} height
 * @property {{rows: Block[][], columns: Block[][], palette: import("./puzzle.js").Palette}} [clues] or else the lanes hold coordinates
 * @property {(spot: Spot, index: number) => void} paintCell
 * @property {(pen: CanvasRenderingContext2D, spotOf: (index: number) => Spot) => void} [paintOver]
 * @property {(index: number) => string} describe says what a cell holds, for a screen reader
 * @property {{row?: number, col?: number, block?: number}} [pointsAt] the line and clue of a hint
 */

const margin = 22; // right and below, for the numbers of every fifth line
const cellSides = { least: 3, legible: 8, most: 72 };

export class GridView {
  /** @type {Scene} */
  scene = { width: 1, height: 1, paintCell() {}, describe: () => "" };
  /** @type {Cell | undefined} the cell under the pointer, or the keyboard's place */
  cursor;
  canvas = make("canvas");
  host;
  #pen = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d", { alpha: false }));
  #extent = make("div", {}, this.canvas);
  #zoomed = 0; // the cell side that the user chose, or 0 to fit the window
  #spare;
  #depth = { rows: 0, columns: 0 }; // clues that a lane holds
  #layout = { size: 1, x: 0, y: 0, left: 0, top: 0, width: 0, height: 0 };

  /**
   * @param {HTMLElement} host
   * @param {number} spare room in the lanes for clues still to come, so that the grid seldom moves under the pen
   */
  constructor(host, spare = 0) {
    this.host = host;
    this.#spare = spare;
    host.append(this.#extent);
    host.addEventListener("scroll", () => this.paint());
    new ResizeObserver(() => this.#arrange()).observe(host);
  }

  /**
   * @param {Scene} scene
   * @param {boolean} painted a stroke has left it on the canvas already, so only deeper lanes need it painted again
   */
  show(scene, painted = false) {
    const before = { ...this.#depth };
    if (scene.width !== this.scene.width || scene.height !== this.scene.height || !scene.clues || !this.#spare) {
      this.#depth = { rows: 0, columns: 0 };
    }
    if (scene.width !== this.scene.width || scene.height !== this.scene.height)
      [this.#zoomed, this.cursor] = [0, undefined];
    for (const lane of /** @type {const} */ (["rows", "columns"])) {
      const longest = Math.max(1, ...(scene.clues?.[lane] ?? []).map((clue) => clue.length));
      if (longest > this.#depth[lane]) this.#depth[lane] = longest + (scene.clues ? this.#spare : 0);
    }
    this.scene = scene;
    if (!painted || before.rows !== this.#depth.rows || before.columns !== this.#depth.columns) this.#arrange();
  }

  /** @param {number} factor 0 fits the grid to the window */
  zoom(factor) {
    const { host } = this;
    const { size, width, height, left, top } = this.#layout;
    const middle = {
      x: (host.scrollLeft + (width - left) / 2) / size,
      y: (host.scrollTop + (height - top) / 2) / size,
    };
    this.#zoomed = factor && Math.min(cellSides.most, Math.max(cellSides.least, (this.#zoomed || size) * factor));
    this.#arrange();
    const after = this.#layout;
    host.scrollTo(middle.x * after.size - (width - after.left) / 2, middle.y * after.size - (height - after.top) / 2);
  }

  #arrange() {
    const { clientWidth: width, clientHeight: height } = this.host;
    if (!width) return;
    const [across, down] = [this.#depth.rows * 0.85, this.#depth.columns * 0.8];
    const fit = Math.min(
      (width - margin - 4) / (this.scene.width + across),
      (height - margin - 4) / (this.scene.height + down),
    );
    const size = Math.floor(this.#zoomed || Math.min(cellSides.most, Math.max(cellSides.least, fit)));
    const [left, top] = [Math.min(across * size, width * 0.42), Math.min(down * size, height * 0.42)].map(Math.floor);
    const whole = { width: left + this.scene.width * size + margin, height: top + this.scene.height * size + margin };
    const [x, y] = [width - whole.width + margin / 2, height - whole.height + margin / 2].map((free) =>
      Math.max(0, free >> 1),
    );
    this.#layout = { size, x, y, left, top, width, height };
    Object.assign(this.#extent.style, { width: `${whole.width}px`, height: `${whole.height}px` });
    Object.assign(this.canvas.style, { width: `${width}px`, height: `${height}px` });
    const [pixelsAcross, pixelsDown] = [width, height].map((side) => Math.round(side * devicePixelRatio));
    if (this.canvas.width !== pixelsAcross || this.canvas.height !== pixelsDown)
      Object.assign(this.canvas, { width: pixelsAcross, height: pixelsDown });
    this.host.dataset.cells = JSON.stringify({ x: x + left, y: y + top, size }); // for tests, which cannot see a canvas
    this.paint();
  }

  /**
   * @param {number} row
   * @param {number} col
   * @returns {Spot}
   */
  spot(row, col) {
    const { size, x, y, left, top } = this.#layout;
    const [scrollX, scrollY] = [Math.round(this.host.scrollLeft), Math.round(this.host.scrollTop)];
    return { pen: this.#pen, size, x: x + left + col * size - scrollX, y: y + top + row * size - scrollY };
  }

  /**
   * Returns the cell nearest to a pointer, and whether the pointer is on it.
   * @param {{clientX: number, clientY: number}} pointer
   */
  cellAt({ clientX, clientY }) {
    const [edge, origin, layout] = [this.canvas.getBoundingClientRect(), this.spot(0, 0), this.#layout];
    const [x, y] = [clientX - edge.left, clientY - edge.top];
    const wanted = { row: Math.floor((y - origin.y) / origin.size), col: Math.floor((x - origin.x) / origin.size) };
    const cell = this.nearest(wanted);
    return { cell, inside: cell.row === wanted.row && cell.col === wanted.col && x >= layout.left && y >= layout.top };
  }

  /** @param {Cell} cell */
  nearest({ row, col }) {
    return {
      row: Math.max(0, Math.min(this.scene.height - 1, row)),
      col: Math.max(0, Math.min(this.scene.width - 1, col)),
    };
  }

  /** @param {Cell | undefined} cell */
  point(cell) {
    const before = this.cursor;
    this.cursor = cell;
    for (const at of [before, cell]) if (at) this.paint({ top: at.row, bottom: at.row, left: at.col, right: at.col });
  }

  /** @param {Cell} cell */
  scrollTo({ row, col }) {
    const [{ x, y, size }, { left, top, width, height }] = [this.spot(row, col), this.#layout];
    this.host.scrollBy(
      Math.min(0, x - left) + Math.max(0, x + size - width),
      Math.min(0, y - top) + Math.max(0, y + size - height),
    );
  }

  /** @param {Box} [changed] the only cells that differ from what is shown; their clues are painted too */
  paint(changed) {
    const [pen, origin, { size, x, y, left, top, width, height }] = [this.#pen, this.spot(0, 0), this.#layout];
    if (!width) return;
    pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    Object.assign(pen, { textAlign: "center", textBaseline: "middle", fillStyle: "#ffffff" });
    if (!changed) pen.fillRect(0, 0, width, height);
    const first = this.nearest({ row: Math.floor((top - origin.y) / size), col: Math.floor((left - origin.x) / size) });
    const last = this.nearest({
      row: Math.floor((height - origin.y) / size),
      col: Math.floor((width - origin.x) / size),
    });
    const box = {
      top: Math.max(first.row, changed?.top ?? 0),
      left: Math.max(first.col, changed?.left ?? 0),
      bottom: Math.min(last.row, changed?.bottom ?? Infinity),
      right: Math.min(last.col, changed?.right ?? Infinity),
    };
    if (!changed) this.#paintNumbers(box);
    const [from, to] = [this.spot(box.top, box.left), this.spot(box.bottom + 1, box.right + 1)];
    const [x0, y0] = [Math.max(from.x, x + left), Math.max(from.y, y + top)];
    this.#clipped(x0, y0, to.x, to.y, () => this.#paintCells(box));
    this.#clipped(x, y0, x + left, to.y, () => this.#paintLanes("rows", box.top, box.bottom));
    this.#clipped(x0, y, to.x, y + top, () => this.#paintLanes("columns", box.left, box.right));
  }

  /**
   * @param {number} x0
   * @param {number} y0
   * @param {number} x1
   * @param {number} y1
   * @param {() => void} paint
   */
  #clipped(x0, y0, x1, y1, paint) {
    if (x1 <= x0 || y1 <= y0) return;
    this.#pen.save();
    this.#pen.beginPath();
    this.#pen.rect(x0, y0, x1 - x0, y1 - y0);
    this.#pen.clip();
    paint();
    this.#pen.restore();
  }

  /** @param {Box} box */
  #paintCells(box) {
    const { scene, cursor } = this;
    const { pen, x, y, size } = this.spot(0, 0);
    const spotOf = (/** @type {number} */ i) => ({
      pen,
      size,
      x: x + (i % scene.width) * size,
      y: y + Math.floor(i / scene.width) * size,
    });
    for (let row = box.top; row <= box.bottom; row++) {
      for (let i = row * scene.width + box.left; i <= row * scene.width + box.right; i++) scene.paintCell(spotOf(i), i);
    }
    const ruled = (/** @type {number} */ line, /** @type {number} */ last) => {
      const heavy = line === 0 || line === last || (scene.clues && line % 5 === 0);
      pen.fillStyle = heavy ? "#4a4f59" : size < 6 ? "#8b909955" : colors.rule;
      return heavy && size >= cellSides.legible ? 2 : 1;
    };
    for (let row = box.top; row <= box.bottom + 1; row++)
      pen.fillRect(x, y + row * size - 1, scene.width * size, ruled(row, scene.height));
    for (let col = box.left; col <= box.right + 1; col++)
      pen.fillRect(x + col * size - 1, y, ruled(col, scene.width), scene.height * size);
    scene.paintOver?.(pen, spotOf);
    if (cursor) frame(this.spot(cursor.row, cursor.col), "#12a0a3");
  }

  /** @param {Box} box */
  #paintNumbers(box) {
    if (!this.scene.clues) return;
    const { pen, x, y, size } = this.spot(this.scene.height, this.scene.width);
    Object.assign(pen, { font: "11px system-ui, sans-serif", fillStyle: colors.faint });
    const every = size < 6 ? 10 : 5;
    for (let n = every; n <= box.bottom + 1; n += every)
      pen.fillText(String(n), x + margin / 2, this.spot(n - 0.5, 0).y);
    for (let n = every; n <= box.right + 1; n += every)
      pen.fillText(String(n), this.spot(0, n - 0.5).x, y + margin / 2);
  }

  /**
   * @param {"rows" | "columns"} lane
   * @param {number} first
   * @param {number} last
   */
  #paintLanes(lane, first, last) {
    const [pen, { size, x, y, left, top }, { clues, pointsAt }] = [this.#pen, this.#layout, this.scene];
    const axis = lane === "rows" ? "row" : "col";
    const depth = lane === "rows" ? left : top;
    const slot = depth / this.#depth[lane];
    pen.font = `${clues ? 600 : 400} ${Math.min(clues ? 20 : 14, size * 0.64, slot * 0.85)}px system-ui, sans-serif`;
    for (let line = first; line <= last; line++) {
      // The part of the lane that starts so far from the grid, as x, y, width and height.
      const area = (/** @type {number} */ far, /** @type {number} */ length) =>
        lane === "rows"
          ? [x + left - far, this.spot(line, 0).y, length, size]
          : [this.spot(0, line).x, y + top - far, size, length];
      const hinted = pointsAt?.[axis] === line;
      const stripe = clues && line % 2 ? colors.lane : "#ffffff";
      paintClue(
        pen,
        area(depth, depth),
        "",
        hinted ? colors.hint : this.cursor?.[axis] === line ? colors.current : stripe,
        "",
      );
      if (!clues) paintClue(pen, area(Math.min(slot, 28), Math.min(slot, 28)), String(line + 1), "", colors.faint);
      if (!clues || size < cellSides.legible) continue;
      const clue = clues[lane][line].length ? clues[lane][line] : [{ length: 0, ink: 0, done: true }];
      clue.forEach(({ length, ink, done }, i) => {
        const place = area((clue.length - i) * slot, slot);
        const back = done || clues.palette[ink].letter === "X" ? "" : clues.palette[ink].color;
        paintClue(
          pen,
          place,
          String(length),
          back,
          back ? against(back) : done ? colors.faint : colors.ink,
          done && length > 0,
        );
        if (!hinted || pointsAt.block !== i) return;
        Object.assign(pen, { strokeStyle: colors.ink, lineWidth: 2 }).strokeRect(
          place[0] + 1,
          place[1] + 1,
          place[2] - 2,
          place[3] - 2,
        );
      });
    }
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {number[]} area
 * @param {string} text
 * @param {string} back
 * @param {string} color
 */
function paintClue(pen, [x, y, width, height], text, back, color, struck = false) {
  const inset = text ? 0.5 : 0;
  pen.fillStyle = back;
  if (back) pen.fillRect(x + inset, y + inset, width - 2 * inset, height - 2 * inset);
  pen.fillStyle = color;
  if (text) pen.fillText(text, x + width / 2, y + height * 0.54, width * 0.86);
  if (struck) pen.fillRect(x + width * 0.15, y + height / 2, width * 0.7, 1);
}
