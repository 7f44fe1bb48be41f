// Long work that the server does: tracking, suggesting and reporting.

import { asRefusal, clipRoute, post } from "./api.js";
import { h } from "./dom.js";
import { coordinates } from "./lines.js";
import { goToNextDoubtful } from "./playhead.js";
import { allSaved, checkIn } from "./saving.js";
import { notify, pause, set, state } from "./state.js";
import { t } from "./words.js";

/** @import { Job, Spot } from "./state.js" */

export const isBusy = () => state.job?.phase === "running";

async function jobEnded() {
  while (isBusy()) {
    await pause(150);
    await checkIn();
  }
}

/**
 * @param {object} task
 * @returns {Promise<boolean>} whether it ran to its end
 */
async function run(task) {
  if (isBusy() || !(await allSaved())) return false;
  try {
    set({ job: await post(clipRoute("job"), task), playing: false });
  } catch (error) {
    notify(asRefusal(error).message, true);
    return false;
  }
  await jobEnded();
  for (const note of state.job?.notes ?? []) notify(note, state.job?.phase === "failed");
  return state.job?.phase === "done";
}

/** Tracks the stretches around the user's corrections, or the whole clip if there are none. */
export async function track() {
  const corrected = [...state.corrected];
  state.corrected.clear();
  const finished = await run({ task: "track", corrected });
  if (!finished) set({ corrected: new Set([...corrected, ...state.corrected]) });
  return finished;
}

/** Goes to the next doubtful frame, once the corrections so far have had their effect. */
export async function review() {
  if (state.corrected.size === 0 || (await track())) goToNextDoubtful();
}

/** @type {(shape: "box" | "spine", from: Spot, to: Spot) => Promise<boolean>} */
export function suggest(shape, from, to) {
  const person = (state.target ?? state.selected)?.person ?? 0;
  return run({ task: "suggest", shape, frame: state.frame, person, stroke: coordinates(from, to) });
}

export async function writeReport() {
  // The report should have whatever the running job is about to add.
  await checkIn();
  await jobEnded();
  return run({ task: "report" });
}

export async function openReport() {
  // Browsers let a tab be opened only during the click itself.
  const tab = open();
  const address = `${location.origin}/${location.search}&report`;
  if (await allSaved()) return (tab ?? window).location.assign(address);
  tab?.close();
  notify(t("report-needs-save"), true);
}

/** @param {Job} job */
export function progressBar({ stage, done, total }) {
  const cancel = () => post(clipRoute("job/cancel"), {}).catch(() => {});
  return h(
    "div",
    { class: "job" },
    h("span", {}, stage || t("working")),
    h("progress", total > 0 ? { value: done, max: total } : {}),
    h("button", { onclick: cancel }, t("cancel")),
  );
}
