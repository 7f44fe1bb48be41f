// What the browser tests share: the binary under test, Chromium, and scratch folders.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";

/** A path inside the project. */
export const project = (...parts) => path.join(fileURLToPath(new URL("../..", import.meta.url)), ...parts);

/** The binary under test. */
export const CASTELL = path.resolve(process.env.CASTELL ?? project("target", "debug", "castell"));

/** Runs the binary in English and returns its standard output. Throws if it fails. */
export function castell(...args) {
  return execFileSync(CASTELL, args, { encoding: "utf8", stdio: "pipe", env: { ...process.env, LANGUAGE: "en" } });
}

function findChromium() {
  if (process.env.CHROMIUM) return process.env.CHROMIUM;
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];
  const found = names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(fs.existsSync);
  if (!found) throw new Error("Chromium is not on PATH. Install it, or give its path in $CHROMIUM.");
  return found;
}

/** Starts a headless Chromium that makes no requests of its own. The caller closes it. */
export function launch() {
  return chromium.launch({
    executablePath: findChromium(),
    args: ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic", "--no-first-run"],
  });
}

/** Opens a tab, and collects its uncaught exceptions in `errors`. `options` are Playwright's for a context. */
export async function openTab(browser, url, options = {}) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, ...options });
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
  await page.goto(url);
  return { page, errors };
}

const scratchRoot = fs.mkdtempSync(path.join(os.tmpdir(), "castell-"));
process.once("exit", () => fs.rmSync(scratchRoot, { recursive: true, force: true }));

/** An empty folder, which is removed when the process ends. */
export const scratch = () => fs.mkdtempSync(path.join(scratchRoot, "test-"));
