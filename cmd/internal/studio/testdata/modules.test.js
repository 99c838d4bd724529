// The pages' modules, one at a time: under Node, or in one page of the browser if they need a document.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { launch, startServer, visit } from "./harness.js";

// As it loads, the store opens a channel that would keep Node running, and tells the page that it has no database.
globalThis.BroadcastChannel = class {};
globalThis.document = { querySelector() {} };
const { designOf, fileOf, filesOf, keep, kept, moved } = await import("../web/draw/design.js");
const { strokeOn } = await import("../web/draw/tools.js");
const { blocksOf, paletteOf, readClues, readPicture } = await import("../web/grid/puzzle.js");
const { difference, line } = await import("../web/grid/shapes.js");
const { History } = await import("../web/lib/history.js");
const { knightGame, nextStep } = await import("../web/play/knight.js");
const { fileInLink, linkTo } = await import("../web/play/link.js");
const { nonogramGame, withFinishedMarked } = await import("../web/play/nonogram.js");

const at = (row, col) => ({ row, col });
const plain = (value) => JSON.parse(JSON.stringify(value));
const colors = { r: "#ff0000", b: "#0000ff" };

/** Returns every list of a length that can be made of some values. */
const every = (length, values) =>
  length ? every(length - 1, values).flatMap((rest) => values.map((value) => [value, ...rest])) : [[]];

describe("Draw", () => {
  const drawn = (rows, more, lock) =>
    designOf({ version: 1, kind: "nonogram", solution: rows.split(" "), ...more }, lock);
  const rowsOf = (design) => fileOf(design).solution.join(" ");
  const stroke = (design, settings, start, ...path) =>
    [start, ...path].map(strokeOn(design, start, { tool: "pen", ink: 1, ...settings })).at(-1);

  test("a line joins its ends without a gap", () => {
    for (const [row, col] of every(2, [-5, -2, 0, 1, 4])) {
      const cells = line(at(7, 7), at(7 + row, 7 + col));
      assert.deepEqual([cells[0], cells.at(-1)], [at(7, 7), at(7 + row, 7 + col)]);
      const apart = (a, b) => Math.max(Math.abs(a.row - b.row), Math.abs(a.col - b.col));
      assert.ok(cells.slice(1).every((cell, i) => apart(cell, cells[i]) === 1));
    }
  });

  test("each tool covers its cells, and leaves the design that undo returns to", () => {
    const empty = ".... .... ....";
    for (const [rows, settings, path, want] of [
      [empty, {}, [at(0, 0), at(0, 3), at(2, 3)], "XXXX ...X ...X"],
      [empty, { tool: "line" }, [at(0, 0), at(0, 3), at(2, 2)], "X... .X.. ..X."],
      [empty, { tool: "rectangle" }, [at(2, 3), at(0, 0), at(1, 1)], ".... .XXX .XXX"],
      [empty, { across: true }, [at(0, 1)], ".XX. .... ...."],
      [empty, { down: true }, [at(0, 1)], ".X.. .... .X.."],
      [empty, { across: true, down: true }, [at(0, 0)], "X..X .... X..X"],
      ["XX.X", {}, [at(0, 1), at(0, 3)], "X..."],
      ["XX.X", { tool: "line" }, [at(0, 1), at(0, 3)], "XXXX"],
      [".XXX", { tool: "eraser" }, [at(0, 0), at(0, 2)], "...X"],
      // Paint passes neither through a corner, nor off one edge and on at the other.
      ["..X. .X.. .X.X", { tool: "fill" }, [at(0, 3)], "..XX .XXX .XXX"],
      ["..X. .X.. .X.X", { tool: "fill" }, [at(2, 0)], "XXX. XX.. XX.X"],
      ["X..X XX.. ....", { tool: "move" }, [at(0, 0), at(1, 1)], ".... .X.. .XX."],
      ["X..X XX.. ....", { tool: "move" }, [at(0, 1), at(0, 0)], "..X. X... ...."],
    ]) {
      const design = drawn(rows);
      assert.equal(rowsOf(stroke(design, settings, ...path)), want, JSON.stringify(settings));
      assert.equal(rowsOf(design), rows);
    }
  });

  test("locks and givens stay on their cells through a move and a resize", () => {
    let design = stroke(drawn("X.. .X."), { tool: "lock" }, at(0, 0), at(0, 1));
    design = moved(stroke(design, { tool: "given" }, at(1, 1), at(1, 0)), { width: 4, height: 3 }, at(1, 1));
    assert.equal(rowsOf(design), ".... .X.. ..X.");
    assert.equal(filesOf(design)["lock.txt"], "....\n.XX.\n....");
    assert.deepEqual(fileOf(design).givens, ["????", "????", "?.X?"]);
  });

  test("a drawing comes back from the store whole, but for what an edit would make wrong", () => {
    const credits = { title: "T", author: "A", copyright: "C", license: "L", source: "S", description: "D" };
    for (const [file, lock] of [
      [{ kind: "nonogram", solution: ["X..", ".XX"], givens: ["X??", ".??"] }, ".X.\n..X"],
      [{ kind: "nonogram", solution: ["rb.", "..r"], colors, background: "#ffffee" }, ""],
      [{ kind: "knight", board: ["1 . 12", "x . ."], closed: true }, ""],
    ]) {
      keep("a", designOf({ version: 1, ...credits, ...file, rows: [[1]], difficulty: "easy" }, lock));
      assert.deepEqual(kept(), [{ id: "a", file: { version: 1, ...credits, ...file }, lock }]);
    }
    keep("a");
    assert.deepEqual(kept(), []);
  });

  test("all that has changed is painted again", () => {
    const [none, some] = [drawn(".... .... ....").cells, drawn("..X. .X.. ....").cells];
    assert.deepEqual(difference(4, [none, none], [none, some]), { top: 0, left: 1, bottom: 1, right: 2 });
    assert.equal(difference(4, [some, some.slice()]), undefined);
  });

  test("a new step replaces those that were undone, and a long history loses only its oldest", () => {
    const history = new History(0);
    for (let step = 1; step <= 1000; step++) history.record(step);
    history.move(-1);
    history.move(-1);
    history.record("new");
    assert.deepEqual(
      [1, -1, -1, 1, 1].map((direction) => (history.move(direction), history.now)),
      ["new", 998, 997, 998, "new"],
    );
  });
});

describe("Play", () => {
  const palette = paletteOf({ colors });
  const cellsOf = (row) => readPicture([row], palette).cells;

  test("a block is ticked off only if it has the right ink and length, and cannot be another", () => {
    for (const [clue, marks, want] of [
      ["2r 1r", "rr.????", "x-"],
      ["2r 1r", "????.r.", "-x"],
      ["2r 1r", "?rr??r?", "xx"],
      ["2r 1r", "rr?????", "--"],
      ["2r 1r", "r.?????", "--"],
      ["2r 1r", "bb.????", "--"],
      ["1r 1r", "??.r.??", "--"],
      ["1r 1r", "r.?.r.?.r.?", "x-"],
      ["1r 12b", "rbbbbbbbbbbbb", "xx"],
      ["2r 2r", "rr....", "--"],
      ["1r", "r.?.r", "-"],
    ]) {
      const marked = withFinishedMarked(readClues([clue.split(" ")], palette)[0], cellsOf(marks));
      assert.equal(marked.map((block) => (block.done ? "x" : "-")).join(""), want, `${clue} in ${marks}`);
    }
  });

  test("a nonogram is finished by its picture alone, with or without crosses", () => {
    const game = nonogramGame({ colors, rows: [["1r", "1b"], ["1b"]], columns: [["1r"], ["2b"]] });
    const finished = every(4, [-1, 0, 1, 2]).filter((marks) => game.finished(Int16Array.from(marks)));
    assert.deepEqual(finished.map((marks) => game.write(Int16Array.from(marks))).sort(), ["rb\n.b", "rb\n?b"]);
    const columnsDecide = nonogramGame({ rows: [[1]], columns: [[], [1]] });
    assert.equal(columnsDecide.finished(columnsDecide.read("X.")), undefined);
  });

  test("blocks part where the ink changes", () => {
    const blocks = blocksOf(cellsOf("rrb.b?bb")).map(({ length, ink }) => length + palette[ink].letter);
    assert.deepEqual(blocks, ["2r", "1b", "1b", "2b"]);
  });

  test("a drag changes only what its first cell held", () => {
    const game = nonogramGame({ rows: [[1]], columns: [[], [], [], [], [1]] });
    const dragged = (marks, pen) => game.write(game.stroke(game.read(marks), at(0, 0), { ink: 1, ...pen })(at(0, 3)));
    assert.deepEqual(
      [dragged("?.X??"), dragged("?.X??", { cross: true }), dragged("X.X?X")],
      ["X.XX?", "..X.?", "?.??X"],
    );
  });

  test("the step on offer is one that is missing, and a click keeps a step that is there", () => {
    const game = knightGame({ board: ["1 . x", "4 5 ."] });
    assert.deepEqual(
      [1, 4, 5].map((step) => nextStep(game.givens, step)),
      [2, 3, 2],
    );
    const clicked = (cell, pen) => game.write(game.stroke(game.givens, cell, { step: 2, ...pen })(cell));
    assert.deepEqual(
      [clicked(at(1, 2)), clicked(at(1, 0)), clicked(at(1, 0), { cross: true })],
      ["1 . x\n4 5 2", "1 . x\n4 5 .", "1 . x\n. 5 ."],
    );
  });

  test("a link holds the puzzle and not its solution, and one that was handed out still opens", async () => {
    globalThis.location = { href: "http://127.0.0.1/" };
    const opened = async (code) => JSON.parse(await (await fileInLink(code)).text());
    const file = { version: 1, kind: "nonogram", title: "Zoë’s ♞", rows: [[1], [2]], columns: [[2], [1]] };
    const link = await linkTo({ ...file, solution: ["X.", "XX"] });
    assert.deepEqual(await opened(/#play\/([\w-]+)$/.exec(link)[1]), file);
    assert.deepEqual(
      await opened(
        "q1YqSy0qzszPU7Iy1FHKzsxLUbJSysvPy08vSsxV0lEqySzJSVWyUorKP7z6UcPMYoVHM-cp6SgV5ZcXK1lFRxvG6kQbxcbqKCXn55Tm5oHFjGJ1og1jY2sB",
      ),
      file,
    );
    await assert.rejects(opened((await linkTo({ title: " ".repeat(5 << 20) })).split("#play/")[1]), /damaged/);
  });
});

describe("in a page", () => {
  let server, browser, user;
  before(async () => {
    [server, browser] = await Promise.all([startServer(), launch()]);
    user = await visit(browser, server.url, "draw");
  });
  after(() => Promise.all([user?.close().finally(() => browser.close()), server?.stop()]));

  test("a form shows a recipe and gives it back, with the keys that it has no control for", async () => {
    const recipe = {
      title: "007",
      paper: "7x9",
      hints: true,
      colophon: false,
      seed: "18446744073709551615",
      other: "kept",
      sections: [{ kind: "knight", count: 12, closed: true }, { count: 3 }],
    };
    const [same, edited] = await user.page.evaluate(async (recipe) => {
      const { fillForm, readForm } = await import("./lib/form.js");
      const form = document.createElement("form");
      form.innerHTML = `<input name=title><input name=seed><select name=paper><option>a4</select>
        <input type=checkbox name=hints><input type=checkbox name=colophon value=false>
        <input type=radio name=sections.0.kind value=knight><input type=radio name=sections.0.kind value=nonogram>
        <input name=sections.0.count><p data-when><input name=sections.1.count></p>`;
      fillForm(form, recipe, "");
      const same = [readForm(form, recipe), readForm(form)];
      form.elements.title.value = " ";
      form.elements.hints.checked = false;
      form.querySelector("p").hidden = true;
      return [same, readForm(form, recipe)];
    }, recipe);
    const shown = { ...recipe, other: undefined, sections: [{ kind: "knight", count: 12 }, { count: 3 }] };
    assert.deepEqual(same, [recipe, plain(shown)]);
    assert.deepEqual(edited, plain({ ...recipe, title: undefined, hints: undefined, sections: [recipe.sections[0]] }));
  });

  test("a task that is started again uses only its newest answer, and reports only its newest error", async () => {
    const [used, said] = await user.page.evaluate(async () => {
      const { Task } = await import("./lib/task.js");
      const status = document.createElement("div");
      const [task, used] = [new Task(status), []];
      const check = (...solution) =>
        task.run("Checking", async (call) => {
          used.push((await call("check", {}, { "puzzles.json": JSON.stringify({ solution }) })).verdict);
        });
      await check();
      const said = [status.querySelectorAll(".error").length];
      await Promise.all([check("X.", ".X"), check(), check("XX", "X.")]);
      return [used, [...said, status.textContent]];
    });
    assert.deepEqual([used, said], [["unique"], [1, ""]]);
  });

  test("what is removed from the store stays removed", async () => {
    await user.page.evaluate(async () => {
      const { write } = await import("./lib/store.js");
      for (const name of ["a/kept", "a/gone", "ab/other"]) write(name, "old");
      write("a/kept", "new");
      write("a/gone", undefined);
    });
    await user.page.reload();
    await user.screen.waitFor();
    const files = await user.page.evaluate(async () => (await import("./lib/store.js")).filesIn("a/"));
    assert.deepEqual(files, { kept: "new" });
  });
});
