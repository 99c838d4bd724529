// The cells that a drawing tool covers.

/**
 * @typedef {import("./puzzle.js").Cell} Cell
 * @typedef {import("./puzzle.js").Grid} Grid
 */

/**
 * @param {Cell} from
 * @param {Cell} to
 * @returns {Cell[]}
 */
export function line(from, to) {
  const [down, across] = [to.row - from.row, to.col - from.col];
  const steps = Math.max(Math.abs(down), Math.abs(across));
  return Array.from({ length: steps + 1 }, (_, i) => ({
    row: from.row + Math.round((down * i) / (steps || 1)),
    col: from.col + Math.round((across * i) / (steps || 1)),
  }));
}

/**
 * Returns a solid rectangle.
 * @param {Cell} from
 * @param {Cell} to
 */
export function rectangle(from, to) {
  return line(from, { row: to.row, col: from.col }).flatMap((start) => line(start, { row: start.row, col: to.col }));
}

/**
 * Returns the cells of one value that are joined to a cell by their sides.
 * @param {Grid} grid
 * @param {Cell} start
 */
export function flood({ width, height, cells }, start) {
  const found = new Map([[start.row * width + start.col, start]]);
  const value = cells[start.row * width + start.col];
  for (const { row, col } of found.values()) {
    for (const [r, c] of [
      [row - 1, col],
      [row + 1, col],
      [row, col - 1],
      [row, col + 1],
    ]) {
      const inside = r >= 0 && r < height && c >= 0 && c < width;
      if (inside && cells[r * width + c] === value) found.set(r * width + c, { row: r, col: c });
    }
  }
  return [...found.values()];
}

/**
 * Returns a layer moved down and across on a grid of a new size. What falls off is lost.
 * @param {Grid} grid
 * @param {{width: number, height: number}} size
 * @param {Cell} by
 */
export function shifted(grid, { width, height }, by) {
  return new Int16Array(width * height).map((_, i) => {
    const [row, col] = [Math.floor(i / width) - by.row, (i % width) - by.col];
    return row >= 0 && row < grid.height && col >= 0 && col < grid.width ? grid.cells[row * grid.width + col] : 0;
  });
}

/**
 * Returns the smallest box round the cells in which any pair of layers differs, or nothing if none does.
 * @param {number} width
 * @param {[Int16Array, Int16Array][]} pairs
 * @returns {import("./view.js").Box | undefined}
 */
export function difference(width, ...pairs) {
  const box = { top: Infinity, left: Infinity, bottom: -1, right: -1 };
  for (const [before, after] of pairs) {
    for (let i = 0; before !== after && i < before.length; i++) {
      if (before[i] === after[i]) continue;
      const [row, col] = [Math.floor(i / width), i % width];
      [box.top, box.bottom] = [Math.min(box.top, row), Math.max(box.bottom, row)];
      [box.left, box.right] = [Math.min(box.left, col), Math.max(box.right, col)];
    }
  }
  return box.bottom < 0 ? undefined : box;
}
