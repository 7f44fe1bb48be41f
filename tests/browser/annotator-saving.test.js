// No edit is lost or overwritten unseen, whatever else happens to the files or the server.

import assert from "node:assert/strict";
import fs from "node:fs";
import { after, test } from "node:test";

import { Editor, annotate, assertNear, keypoints, markedVideo, serve, truth } from "./annotator.js";
import { castell, launch, scratch } from "./support.js";

const browser = await launch();
after(() => browser.close());

const [FIRST, SECOND] = truth();
const moved = (point) => ({ ...point, x: point.x + 120 });
const saved = (csv, { name }) => keypoints(csv).find((row) => row.name === name);
const banner = (editor, text) => editor.page.locator("#banner", { hasText: text }).waitFor();

/** Stops a tab from hearing of others' changes, as if its next edit came just before it did. */
const keepInTheDark = (editor) => editor.page.route("**/status?*", () => {});

test("an edit keeps the user's comments and order", async (t) => {
  const { toml } = markedVideo();
  const before = fs.readFileSync(toml, "utf8");
  const { editor } = await annotate(t, browser, toml);
  await editor.goTo(12);
  await editor.keys("f");
  await editor.saved();
  const after = fs.readFileSync(toml, "utf8");
  assert.ok(after.startsWith(before), after);
  assert.match(after, /\[events\]\nfall = 12/);
});

test("a second tab is told of the first one's edit", async (t) => {
  const { toml } = markedVideo();
  const { editor, server } = await annotate(t, browser, toml);
  const other = await Editor.open(t, browser, server.url);
  await editor.click(FIRST);
  await editor.keys("Delete");
  await other.page.getByText("The clip was changed in another tab").waitFor();
  assert.equal(await other.page.locator(`[data-point="${FIRST.name}"]`).count(), 0);
});

for (const [choice, isKept] of [["Add my edits to it", true], ["Discard my edits", false]]) {
  test(`a tab that is behind overwrites nothing, and can choose: ${choice}`, async (t) => {
    const { toml, csv } = markedVideo();
    const { editor, server } = await annotate(t, browser, toml);
    const behind = await Editor.open(t, browser, server.url);
    await keepInTheDark(behind);
    await editor.drag(FIRST, moved(FIRST));
    await editor.saved();
    await behind.drag(SECOND, moved(SECOND));
    await banner(behind, "your latest edits are not saved");
    assertNear(saved(csv, SECOND), SECOND, 0.01);

    await behind.press(choice);
    await behind.saved();
    assertNear(saved(csv, FIRST), moved(FIRST), 2);
    assertNear(saved(csv, SECOND), isKept ? moved(SECOND) : SECOND, 2);
  });
}

test("an outside edit is taken in, and one that breaks the file is left for its author to mend", async (t) => {
  const { toml, csv } = markedVideo();
  const { editor } = await annotate(t, browser, toml);
  await editor.press("People");
  fs.appendFileSync(toml, 'outcome = "intent"\n');
  await editor.page.getByText("The clip was changed in another tab").waitFor();
  assert.equal(await editor.page.getByLabel("Outcome").inputValue(), "intent");

  const sound = fs.readFileSync(toml, "utf8");
  fs.appendFileSync(toml, "veiw = [\n");
  await banner(editor, "cannot be read");
  await editor.drag(FIRST, moved(FIRST));
  await editor.page.waitForSelector('#saved[data-state="not-saved"]');
  assert.equal(fs.readFileSync(toml, "utf8"), `${sound}veiw = [\n`);
  fs.writeFileSync(toml, sound);
  await editor.saved();
  assertNear(saved(csv, FIRST), moved(FIRST), 2);
});

test("a failed save is shown, leaves the files whole, and can be tried again", async (t) => {
  const { toml, csv, folder } = markedVideo();
  const withFullDisk = ["sh", "-c", 'trap "" XFSZ; ulimit -f 0; exec "$@"', "sh"];
  const { editor, server } = await annotate(t, browser, toml, { through: withFullDisk });
  await keepInTheDark(editor);
  await editor.drag(FIRST, moved(FIRST));
  await banner(editor, /Saving failed.*Free some disk space/s);
  assert.equal(await editor.page.locator("#saved").innerText(), "Not saved");
  assertNear(saved(csv, FIRST), FIRST, 0);
  assert.deepEqual(fs.readdirSync(folder).sort(), ["diada.csv", "diada.mp4", "diada.toml"]);

  await server.kill();
  t.after((await serve([toml, "--port", server.port])).kill);
  await editor.press("Try again");
  await editor.saved();
  assertNear(saved(csv, FIRST), moved(FIRST), 2);
});

test("killing the server in mid-edit loses nothing that it acknowledged, and the rest is saved when it returns", async (t) => {
  const { toml, csv } = markedVideo();
  let { editor, server } = await annotate(t, browser, toml);
  const { page } = editor;
  const nudgesOnDisk = () => Math.round(saved(csv, FIRST).x - FIRST.x);
  await editor.click(FIRST);
  const BURST = 40;
  for (const [round, killAfter] of [1, 5, 12].entries()) {
    let acknowledged = 0;
    const isAcknowledgement = (response) => response.url().endsWith("/edits") && response.ok();
    const count = (response) => isAcknowledgement(response) && ++acknowledged === killAfter && server.kill();
    page.on("response", count);
    for (let nudge = 0; nudge < BURST; nudge += 1) await page.keyboard.press("Shift+ArrowRight");
    await banner(editor, "castell has stopped");
    page.off("response", count);
    assert.ok(nudgesOnDisk() >= round * BURST + acknowledged, `${acknowledged} acknowledged, ${nudgesOnDisk()} on disk`);
    assert.equal(keypoints(csv).length, truth().length);

    server = await serve([toml, "--port", server.port]);
    t.after(server.kill);
    // An edit that was saved but not acknowledged looks like someone else's, so the page asks.
    const keep = page.getByRole("button", { name: "Add my edits to it" });
    await keep.or(page.locator('#saved[data-state="saved"]')).waitFor();
    if (await keep.isVisible()) await keep.click();
    await editor.saved();
    assert.equal(nudgesOnDisk(), (round + 1) * BURST);
    await editor.click(saved(csv, FIRST));
  }
  castell("analyze", toml, "--out", scratch());
});
