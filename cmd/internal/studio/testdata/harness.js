// What the browser tests and the benchmark share. studio_test.go says how they are run.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import { createRequire } from "node:module";
import os from "node:os";
import path from "node:path";
import { gzipSync } from "node:zlib";

export const tools = createRequire(new URL("../../../../.ci/", import.meta.url));
export const { PUZZLEPRESS: program, PUZZLEPRESS_SITE: site, PUZZLEPRESS_BROWSER: browserPath } = process.env;
export const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "studio-"));
process.on("exit", () => fs.rmSync(scratch, { recursive: true }));

export const run = (command, ...args) => execFileSync(command, args, { encoding: "utf8", stdio: "pipe", cwd: scratch });
export const example = (name) => new URL(`../../../../examples/${name}`, import.meta.url).pathname;

export function launch() {
  const args = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"];
  return tools("playwright-core").chromium.launch({ executablePath: browserPath, args });
}

export async function startServer(port = 0) {
  const child = spawn(program, ["studio", "--no-open", "--port", port]);
  const [address] = await once(child.stdout, "data");
  return { url: String(address).trim(), stop: () => (child.kill() ? once(child, "exit") : undefined) };
}

/** Serves the static site below a folder, as a plain host would, and counts what it would send gzipped. */
export async function startSite() {
  const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
  const sent = new Map();
  const server = http.createServer((request, response) => {
    const name = request.url.replace("/somewhere/", "") || "index.html";
    if (!fs.existsSync(path.join(site, name))) return response.writeHead(404).end();
    const data = fs.readFileSync(path.join(site, name));
    sent.set(name, types[path.extname(name)] ? gzipSync(data).length : data.length);
    response.writeHead(200, { "Content-Type": types[path.extname(name)] ?? "application/octet-stream" }).end(data);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => (server.close(), server.closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}/somewhere/`, sent, stop };
}

/** A new user at a screen. Closing checks that no page failed, or asked anything of another host. */
export async function visit(browser, url, screenName, options = {}) {
  const context = await browser.newContext({ viewport: { width: 1366, height: 860 }, locale: "en-GB", ...options });
  const page = await context.newPage();
  page.setDefaultTimeout(Number(process.env.PUZZLEPRESS_PATIENCE_MS ?? 90_000));
  const faults = [];
  context.on("weberror", (event) => faults.push(event.error().stack));
  context.on(
    "request",
    (request) => new URL(request.url()).origin === new URL(url).origin || faults.push(request.url()),
  );
  page.on("console", (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
  page.on("dialog", (dialog) => dialog.accept());
  await page.goto(`${url}#${screenName}`);
  const screen = page.locator(".screen:visible");
  await screen.waitFor();
  const user = {
    page,
    screen,
    press: (name) => screen.getByRole("button", { name, exact: true }).click(),
    field: (name) => screen.locator(`[name="${name}"]:visible`),
    see: (text) => screen.getByText(text).filter({ visible: true }).first().waitFor(),
    async settled() {
      await page.waitForTimeout(700); // the pause after typing
      await page.locator(".busy").first().waitFor({ state: "detached" });
    },
    async download(name) {
      const [download] = await Promise.all([page.waitForEvent("download"), user.press(name)]);
      const file = path.join(scratch, download.suggestedFilename());
      await download.saveAs(file);
      return file;
    },
    async upload(name, files) {
      const [chooser] = await Promise.all([page.waitForEvent("filechooser"), user.press(name)]);
      await chooser.setFiles(files);
    },
    /** Returns the function that gives the middle of a cell on the screen. */
    async grid() {
      const box = await screen.locator(".grid canvas").boundingBox();
      const view = await screen.locator(".grid").evaluate((host) => JSON.parse(host.dataset.cells));
      return (row, column) => [box.x + view.x + (column - 0.5) * view.size, box.y + view.y + (row - 0.5) * view.size];
    },
    async drag(from, to = from, button = "left") {
      const at = await user.grid();
      await page.mouse.move(...at(...from));
      await page.mouse.down({ button });
      await page.mouse.move(...at(...to), { steps: 3 });
      await page.mouse.up({ button });
    },
    /** Returns a file that the browser keeps. */
    stored: (name) => page.evaluate(async (name) => (await import("./lib/store.js")).text(name), name),
    async close() {
      await context.close();
      assert.deepEqual(faults, []);
    },
  };
  return user;
}
