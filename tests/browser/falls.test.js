// The fall in a report, and the pinya's page.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";

import { castell, launch, openTab, scratch } from "./support.js";

const PHONE = { viewport: { width: 360, height: 740 } };
let browser;

before(async () => (browser = await launch()));
after(() => browser?.close());

function open(...args) {
  const out = scratch();
  castell(...args, "--out", out);
  return openTab(browser, pathToFileURL(path.join(out, "report.html")).href, PHONE);
}

test("a fall plays from the side and from above, and comes to rest even if it is started twice", async () => {
  const scenario = path.join(scratch(), "pushed.toml");
  fs.writeFileSync(scenario, 'castell = "pd4"\n[[push]]\nforce_n = 150\nduration_s = 0.3\n');
  const { page, errors } = await open("simulate", scenario);
  await page.locator("#landings summary").click();
  await page.getByRole("button", { name: "Show in slow motion" }).dblclick();
  await page.locator(".fall-map .figures circle").last().waitFor();
  await page.locator(".fall-map .figures circle").last().waitFor({ state: "detached" });
  assert.ok(await page.locator(".fall-view .figures circle").last().isVisible());
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  assert.deepEqual(errors, []);
});

test("the first screen of a simulation and of a game says how sure it is and what to do", async () => {
  const [scenario, pushed, game] = ["held.toml", "pushed.toml", "game.toml"].map((name) => path.join(scratch(), name));
  fs.writeFileSync(scenario, 'castell = "pd4"\n');
  fs.writeFileSync(pushed, 'castell = "pd4"\n[[push]]\nforce_n = 150\nduration_s = 0.3\n');
  fs.writeFileSync(game, "[[player]]\n[[player]]\n");
  const expected = [
    ["simulate", scenario, /it holds.*How sure.*assumed for: baix.*no risk and no range.*not a safety verdict.*What to do.*real weights/s],
    ["simulate", pushed, /it falls.*adult averages.*What to do.*Do not try this/s],
    ["tug", game, /How sure.*not been checked against real matches.*What to do.*friction/s],
  ];
  for (const [command, file, words] of expected) {
    const { page } = await open(command, file);
    const { y, height } = await page.locator("#finding").boundingBox();
    assert.ok(y + height < PHONE.viewport.height, `${command}: the finding ends at ${y + height} px`);
    assert.match(await page.locator("#finding").innerText(), words);
  }
});

test("the tallest pilar's pinya fits a phone, and prints on one sheet", async () => {
  const { page } = await open("pinya", "pd9fmp", "--falls", "100", "--have-people", "40", "--spacing", "0.3", "--lang", "es");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  for (const format of ["A4", "Letter"]) {
    const pdf = (await page.pdf({ format })).toString("latin1");
    assert.equal(pdf.match(/\/Type \/Page\b/g).length, 1, format);
  }
});
