// A pilar's report and its printed page, as a coach uses them.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";

import { castell, launch, openTab, project, scratch } from "./support.js";

const out = scratch();
const address = (name) => pathToFileURL(path.join(out, name)).href;
let browser;

before(async () => {
  castell("analyze", project("annotations", "collapse.toml"), "--out", out, "--one-page", "--lang", "ca");
  browser = await launch();
});
after(() => browser?.close());

test("the report opens where the pilar was lost, and its scrubber shows the table's figures", async () => {
  const { page, errors } = await openTab(browser, address("report.html"));
  const summary = JSON.parse(fs.readFileSync(path.join(out, "summary.json"), "utf8"));
  await page.getByText(`Fotograma ${summary.danger_from_frame}`, { exact: true }).waitFor();
  assert.equal(await page.locator("#stage img").count(), 1);
  assert.equal(await page.locator("#status .tag").textContent(), "perill");

  await page.locator(".controls input").fill("20");
  await page.keyboard.press("ArrowRight");
  await page.getByText("Fotograma 21", { exact: true }).waitFor();
  const rows = fs.readFileSync(path.join(out, "joints.csv"), "utf8").split("\n").filter((row) => row.startsWith("21,"));
  const torques = rows.reverse().map((row) => `${Math.round(Math.abs(Number(row.split(",")[5])))} N·m`);
  assert.deepEqual(await page.locator("#torques .number.muted").allTextContents(), torques);

  await page.getByRole("button", { name: "Caiguda" }).click();
  assert.equal(await page.locator("#status .tag").textContent(), "Després de la caiguda");
  assert.deepEqual(errors, []);
});

test("the report fits a phone and asks nothing of the network", async () => {
  const { page, errors } = await openTab(browser, "about:blank", { viewport: { width: 360, height: 740 } });
  const requests = [];
  page.on("request", (request) => request.url().startsWith("data:") || requests.push(request.url()));
  await page.goto(address("report.html"));
  await page.locator("#landings svg circle").first().waitFor();
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  assert.deepEqual(requests, [address("report.html")]);
  assert.deepEqual(errors, []);
});

test("the summary prints on one sheet", async () => {
  const { page } = await openTab(browser, address("one-page.html"));
  for (const format of ["A4", "Letter"]) {
    const pdf = (await page.pdf({ format })).toString("latin1");
    assert.equal(pdf.match(/\/Type \/Page\b/g).length, 1, format);
  }
});
