// Times a stroke, and the verdict that follows it. docs/performance.md has the figures.

import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { launch, program, run, scratch, startServer, startSite, visit } from "./harness.js";

const quantile = (times, share) => times.toSorted((a, b) => a - b)[Math.floor(share * (times.length - 1))].toFixed(1);
const summary = (times) =>
  `median ${quantile(times, 0.5)} ms, 95th percentile ${quantile(times, 0.95)} ms (${times.length})`;

async function open(user, size, seed) {
  const file = path.join(scratch, `${size}-${seed}.yaml`);
  run(program, "generate", "nonogram", "--theme", "animals", "--size", `${size}x${size}`, "--seed", seed, "-o", file);
  await user.upload("Open…", file);
  await user.settled();
}

/** From the pointer's event until the canvas holds the new pixels, which reading one back forces. */
async function strokes(user) {
  await open(user, 100, 1);
  await user.page.evaluate(() => {
    const canvas = document.querySelector("#draw-screen .grid canvas");
    let start;
    window.times = [];
    for (const type of ["pointerdown", "pointermove", "pointerup"]) {
      addEventListener(type, () => (start = performance.now()), true);
      addEventListener(
        type,
        () => (canvas.getContext("2d").getImageData(0, 0, 1, 1), window.times.push(performance.now() - start)),
      );
    }
  });
  for (let i = 0; i < 40; i++) await user.drag([1 + 2 * i, 5], [100 - 2 * i, 95]);
  return user.page.evaluate("times");
}

/** From lifting the pen until the verdict shows, beside the command on the same drawing. */
async function verdicts(user) {
  const times = { studio: [], command: [] };
  for (let seed = 1; seed <= 20; seed++) {
    await open(user, 30, seed);
    await user.page.evaluate(() => {
      const panel = document.querySelector(".verdict");
      let start;
      addEventListener("pointerup", () => (start = performance.now()), { capture: true, once: true });
      window.delay = new Promise((resolve) => {
        new MutationObserver(() => start && !("stale" in panel.dataset) && resolve(performance.now() - start)).observe(
          panel,
          { attributes: true },
        );
      });
    });
    await user.drag([2, 2], [8, 9]);
    times.studio.push(await user.page.evaluate("delay"));
    await user.settled();
    const { id } = JSON.parse(await user.stored("draw/open.json"));
    fs.writeFileSync(path.join(scratch, "drawn.json"), await user.stored(`drawings/${id}.json`));
    const start = performance.now();
    spawnSync(program, ["verify", "--map", "drawn.json"], { cwd: scratch });
    times.command.push(performance.now() - start);
  }
  return times;
}

const browser = await launch();
for (const [name, start] of Object.entries({ server: startServer, "static site": startSite })) {
  const host = await start();
  const user = await visit(browser, host.url, "draw", { viewport: { width: 1920, height: 1200 } });
  await user.settled();
  if (host.sent) console.log(`${name}: usable after ${[...host.sent.values()].reduce((a, b) => a + b)} bytes`);
  const { studio, command } = await verdicts(user);
  console.log(`${name}: verdict at 30x30: ${summary(studio)}; verify --map: ${summary(command)}`);
  console.log(
    `${name}: verdict less verify --map, at worst: ${quantile(
      studio.map((time, i) => time - command[i]),
      1,
    )} ms`,
  );
  console.log(`${name}: stroke at 100x100: ${summary(await strokes(user))}`);
  await user.close();
  await host.stop();
}
await browser.close();
