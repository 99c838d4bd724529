// A whole job on each screen, against the server and against the static site.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, before, describe, test } from "node:test";
import { example, launch, program, run, scratch, startServer, startSite, tools, visit } from "./harness.js";

const browser = await launch();
after(() => browser.close());

const textOf = (pdf) => run("pdftotext", "-layout", pdf, "-");
const verdictOf = (file) => JSON.parse(run(program, "verify", "--json", file));
const markup = "<img src=x onerror=alert(1)> & co";
const phone = { viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true };

async function drawing(user) {
  const { id } = JSON.parse(await user.stored("draw/open.json"));
  return JSON.parse(await user.stored(`drawings/${id}.json`));
}

for (const [name, start] of Object.entries({ server: startServer, "static site": startSite })) {
  describe(name, () => {
    let host;
    before(async () => (host = await start()));
    after(() => host.stop());

    const job = (title, screen, work, options) =>
      test(title, async () => {
        const user = await visit(browser, host.url, screen, options);
        try {
          await work(user);
        } catch (error) {
          console.log(
            "The screen says:",
            await user.page.locator(":is(.error, .status, .verdict, .message):visible").allInnerTexts(),
          );
          throw error;
        } finally {
          await user.close();
        }
      });

    job("a teacher makes a sheet, swaps a puzzle and adds one", "sheets", async (user) => {
      await user.screen.getByAltText("Page 1").waitFor();
      if (host.sent) {
        assert.ok(!host.sent.has("pictures.ttf"), "the library was loaded before it was wanted");
        const bytes = [...host.sent.values()].reduce((a, b) => a + b);
        assert.ok(bytes <= 5e6, `the first screen took ${bytes} bytes`);
      }
      await user.field("sections.0.theme").selectOption("animals");
      await user.field("sections.0.size").fill("15");
      await user.field("language").selectOption("de");
      await user.field("title").fill(markup);
      await user.settled();
      const cards = () => user.screen.locator(".cards li > span:first-of-type").allTextContents();
      const before = await cards();
      await user.press("Swap puzzle 2");
      await user.settled();
      assert.deepEqual(
        (await cards()).map((card, i) => card === before[i]),
        [true, false, true, true],
      );
      const swapped = await cards();
      await user.field("sections.0.count").fill("5");
      await user.settled();
      await user.field("sections.0.count").fill("4");
      await user.settled();
      assert.deepEqual(await cards(), swapped);
      await user.upload("Add a puzzle file", example("puzzles/knight.txt"));
      await user.see("5. Knight's tour");
      const kept = await cards();
      await user.page.reload();
      await user.see("5. Knight's tour");
      assert.deepEqual(await cards(), kept);
      const text = textOf(await user.download("Download PDF"));
      assert.ok(text.includes(markup) && text.includes("Lösungen"), text);
      assert.match(run("unzip", "-l", await user.download("Download PNG")), /-01\.png/);
    });

    job("a class list and a mural", "sheets", async (user) => {
      await user.field("source").selectOption("names");
      await user.field("sections.0.names").fill("Mohammed\nZoë\nAl");
      await user.settled();
      assert.match(textOf(await user.download("Download PDF")), /Mohammed[^]*\f[^]*Zoë[^]*\f[^]*Al/);
      await user.field("source").selectOption("mural");
      await user.page.reload();
      assert.equal(await user.screen.locator("textarea").inputValue(), "Mohammed\nZoë\nAl");
      await user.field("sections.0.mural").fill("lots");
      await user.screen.locator(".field:has([name$=mural]) + .error").waitFor();
      await user.field("sections.0.mural").fill("3x2");
      await user.upload("My picture: choose a file", example("pictures/fish.png"));
      await user.settled();
      assert.equal(await user.screen.locator(".cards li").count(), 6);
      assert.equal(await user.screen.locator(".error").count(), 0);
    });

    job("an artist draws, takes advice and saves", "draw", async (user) => {
      await user.screen.getByLabel("Line", { exact: true }).check();
      await user.drag([2, 2], [3, 3]);
      await user.see("More than one solution");
      await user.screen.locator(".suggestions button", { hasText: "makes it fair" }).first().click();
      await user.see("Fair: one solution");
      await user.page.keyboard.press("Control+z");
      await user.see("More than one solution");
      await user.screen.getByLabel("Mirror left and right").check();
      await user.screen.getByLabel("Rectangle").check();
      await user.drag([10, 1], [12, 3]);
      await user.screen.getByLabel("Lock", { exact: true }).check();
      await user.drag([2, 2], [3, 3]);
      await user.field("title").fill(markup);
      await user.field("title").blur();
      await user.page.reload();
      await user.press("Make it fair");
      await user.see("Fair: one solution");
      await user.field("format").selectOption("xml");
      const { verdict, solutions } = verdictOf(await user.download("Download"));
      assert.equal(verdict, "unique");
      assert.deepEqual(solutions[0], (await drawing(user)).solution);
      assert.deepEqual(
        [solutions[0][1].slice(1, 3), solutions[0][2].slice(1, 3), solutions[0][10]],
        ["X.", ".X", "XXX.........XXX"],
      );
      await user.press("Play it");
      await user.see("15 × 15");
      await user.page.getByRole("link", { name: "Draw" }).click();
      await user.screen.getByLabel("Pen").check();
      await user.drag([15, 8]);
      assert.equal((await drawing(user)).solution[14][7], "X", "playing has stopped the pen");
      await user.press("My drawings");
      await user.page.getByRole("dialog").getByText(markup).waitFor();
    });

    job("a picture is cropped into a puzzle, and a knight's board is made fair", "draw", async (user) => {
      await user.upload("From a photo or clip art…", example("pictures/fish.png"));
      const dialog = user.page.getByRole("dialog");
      await dialog.getByLabel("Size").fill("20");
      await dialog.getByLabel("Cut from the right").fill("50");
      await dialog.locator("[name=colors]").selectOption("3");
      await user.settled();
      await dialog.getByRole("button", { name: "Use this" }).click();
      await user.see("Fair: one solution");
      const { solution, colors } = await drawing(user);
      assert.ok(
        solution.length === 20 && solution[0].length < 20 && Object.keys(colors).length > 1,
        solution.join("\n"),
      );
      await user.press("New knight’s board");
      await user.drag([1, 1]);
      await user.screen.getByLabel("Hole").check();
      await user.drag([6, 5], [6, 6]);
      await user.see("More than one solution");
      await user.press("Make it fair");
      await user.see("Fair: one solution");
      await user.field("format").selectOption("yaml");
      const { logic, solutions } = verdictOf(await user.download("Download"));
      assert.equal(logic, "direct");
      assert.match(solutions[0].join("\n"), /^ ?1 [^]* x +x$/);
    });

    job("a player errs, is helped, finishes, and passes the puzzle on", "play", async (user) => {
      await user.settled();
      await user.upload("Open…", example("puzzles/boat.yaml"));
      await user.see("12 × 12");
      await user.drag([1, 1], [2, 3]);
      assert.match(await user.stored("play/state.txt"), /^rrr\?{9}\n\?{12}\n/, "a drag keeps to one line");
      await user.press("Check");
      await user.see("3 mistakes");
      await user.press("Undo");
      await user.drag([1, 1], [1, 3], "right");
      await user.page.reload();
      await user.press("Check");
      await user.see("No mistakes so far");
      assert.match(await user.stored("play/state.txt"), /^\.{3}\?/);
      await user.press("Copy a link");
      const link = await user.field("link").inputValue();
      while ((await user.stored("play/state.txt")).includes("?")) {
        for (const step of ["Hint", "Explain", "Do it for me"]) await user.press(step);
      }
      await user.see("Sailing boat");

      const friend = await visit(browser, host.url, link.split("#")[1]);
      await friend.see("12 × 12");
      assert.equal(await friend.stored("play/puzzle.json"), await user.stored("play/puzzle.json"));
      await friend.page.goto(link.slice(0, -9));
      await friend.see("This link is damaged");
      await friend.close();
    });

    job("a knight puzzle is solved with the keyboard alone", "play", async (user) => {
      await user.settled();
      await user.upload("Open…", example("puzzles/knight.txt"));
      await user.see("Number every square");
      await user.screen.locator(".grid").focus();
      for (const row of verdictOf(example("puzzles/knight.txt")).solutions[0]) {
        const steps = row.trim().split(/ +/);
        for (const step of steps) for (const key of [...step, "ArrowRight"]) await user.page.keyboard.press(key);
        for (const key of ["ArrowDown", ...steps.map(() => "ArrowLeft")]) await user.page.keyboard.press(key);
      }
      await user.see("Solved");
    });

    job("a publisher makes a book, which the command line makes again", "books", async (user) => {
      await user.field("title").fill("Evening Puzzles");
      await user.field("sections.0.count").fill("3");
      await user.field("sections.1.count").fill("3");
      await user.field("sections.1.size").fill("400");
      await user.screen.locator(".field:has([name='sections.1.size']) + .error").waitFor();
      await user.field("sections.1.size").fill("6");
      await user.field("sections.1.kind").selectOption("knight");
      await user.screen.getByText("Your own pages").click();
      await user.field("front.0").fill("# Welcome\n\nSharpen your *pencil*.");
      await user.settled();
      await user.press("Later pages");
      await user.screen.getByAltText("Page 3").waitFor();
      await user.screen.getByRole("radio", { name: "Cover" }).check();
      await user.screen.getByAltText("The cover").waitFor();
      await user.screen.getByRole("radio", { name: "Puzzles" }).check();
      await user.settled();
      const puzzles = async () => (await user.stored("book/volume-1.puzzles.yaml")).split("---\n");
      const before = await puzzles();
      await user.press("Replace puzzle 2");
      await user.settled();
      assert.deepEqual(
        (await puzzles()).map((puzzle, i) => puzzle === before[i]),
        [true, false, true, true, true, true],
      );
      await user.press("Edit puzzle 1");
      await user.field("author").fill("A. Setter");
      await user.press("Put it back in the book");
      await user.see("Puzzle 1 is now the one that you edited");
      assert.match((await puzzles())[0], /author: A\. Setter/);

      const [book, cover] = [await user.download("Download the book"), await user.download("Download the cover")];
      const [recipe, kept] = [await user.download("Recipe file"), await user.download("Puzzle file")];
      const all = await user.download("All files, to reopen later");
      run("unzip", "-o", all, "introduction.md");
      assert.equal(fs.readFileSync(kept, "utf8"), (await puzzles()).join("---\n"));
      run(program, "book", recipe, "-o", "again.pdf");
      assert.ok(
        fs.readFileSync(book).equals(fs.readFileSync(path.join(scratch, "again.pdf"))),
        "the command line made another book",
      );
      assert.ok(
        fs.readFileSync(cover).equals(fs.readFileSync(path.join(scratch, "again-cover.pdf"))),
        "it made another cover",
      );
      assert.match(textOf(book), /Sharpen your pencil/);

      await user.press("Start a new book");
      await user.settled();
      await user.upload("Open a book’s files…", all);
      await user.screen.locator(".cards li:nth-child(6):last-child").waitFor();
      assert.equal(await user.field("title").inputValue(), "Evening Puzzles");
      assert.equal((await puzzles()).join("---\n"), fs.readFileSync(kept, "utf8"));
    });

    job("a tour is chosen, watched and downloaded", "tours", async (user) => {
      await user.field("size").fill("8");
      await user.screen.locator(".error").waitFor();
      await user.field("size").fill("10");
      await user.field("style").selectOption("line");
      await user.see(/quarter/i);
      await user.settled();
      await user.press("Watch it drawn");
      await user.screen.getByAltText("The tour, being drawn").waitFor();
      const { seed } = JSON.parse(await user.stored("tour/recipe.json"));
      run(
        program,
        "tour",
        "--size",
        "10",
        "--symmetry",
        "quarter",
        "--style",
        "line",
        "--seed",
        seed,
        "-o",
        "same.svg",
      );
      assert.equal(
        fs.readFileSync(await user.download("Download SVG"), "utf8"),
        fs.readFileSync(path.join(scratch, "same.svg"), "utf8"),
      );
    });

    job("long work can be cancelled, and its answer never comes late", "sheets", async (user) => {
      await user.screen.getByRole("radio", { name: "Knight’s tour" }).check();
      await user.field("sections.0.difficulty").selectOption("expert");
      await user.field("sections.0.count").fill("500");
      await user.field("sections.0.size").fill("12");
      await user.page.waitForTimeout(1000);
      await user.press("Cancel: Making the pages");
      await user.see("Cancelled");
      await user.field("sections.0.count").fill("2");
      await user.field("sections.0.size").fill("5");
      await user.settled();
      assert.equal(await user.screen.locator(".cards li").count(), 2);
    });

    job(
      "a finger draws on a phone",
      "draw",
      async (user) => {
        await user.page.touchscreen.tap(...(await user.grid())(1, 2));
        await user.see("Fair: one solution");
        assert.match((await drawing(user)).solution[0], /^\.X\.+$/);
      },
      phone,
    );
  });
}

test("a stopped server loses no work", async () => {
  const server = await startServer();
  const user = await visit(browser, server.url, "draw");
  await user.settled();
  await server.stop();
  await user.drag([1, 1], [1, 4]);
  await user.see("Start it again");
  const again = await startServer(new URL(server.url).port);
  try {
    await user.page.reload();
    await user.see("Fair: one solution");
    assert.match((await drawing(user)).solution[0], /^XXXX\./);
  } finally {
    await again.stop();
    await user.close();
  }
});

test("every screen meets WCAG AA, and fits a phone", async (t) => {
  const server = await startServer();
  t.after(server.stop);
  for (const options of [{}, phone]) {
    for (const name of ["sheets", "draw", "play", "books", "tours"]) {
      const user = await visit(browser, server.url, name, options);
      await user.settled();
      await user.page.evaluate(() => document.querySelectorAll("details").forEach((details) => (details.open = true)));
      await user.page.evaluate(tools("axe-core").source);
      const { violations } = await user.page.evaluate(
        "axe.run({runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa']})",
      );
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${name}: ${id}: ${nodes[0].html}`),
        [],
      );
      assert.equal(
        await user.page.evaluate(() => document.documentElement.scrollWidth),
        options.viewport?.width ?? 1366,
        name,
      );
      await user.close();
    }
  }
});
