// Hangs the picture, the words and the diagrams of the pilar's report on its player.

import { find, pageData } from "../assets/page.js";
import { createPlayer } from "../assets/player.js";
import { createStage } from "../assets/stage.js";
import { createForecast, createShape, drawLandings } from "./diagrams.js";
import { showStatus } from "./moment.js";
import { createTorques } from "./torques.js";

/**
 * See `Data` in page.rs.
 * @type {{scene: import("../assets/stage.js").Playback, moments: import("./moment.js").Moment[], start: number, places: import("./moment.js").Places}}
 */
const report = pageData();

/** The scrubber's track, in the colour of each moment's level. */
function levelTrack() {
  const colours = report.moments.map((moment) => (moment.fallen ? "var(--rule)" : `var(--${moment.level})`));
  const stops = colours.flatMap((colour, i) => (colour === colours[i + 1] ? [] : [`${colour} 0 ${(100 * (i + 1)) / colours.length}%`]));
  return `linear-gradient(90deg,${stops.join(",")})`;
}

function showLandings() {
  const drawing = document.querySelector("#landings svg");
  const rows = [...document.querySelectorAll("#landings [data-person]")];
  /** @type {[number, number, string][]} */
  const chosen = rows.map((row) => [Number(row.getAttribute("data-person")), 100 * Number(row.getAttribute("data-distance")), find("th", row).innerText]);
  if (drawing) drawLandings(drawing, chosen, report.moments);
}

const showPicture = createStage(find("#stage"), report.scene);
const diagrams = [
  createShape(find("#shape svg"), report.moments),
  createForecast(find("#forecast svg"), report.moments),
  createTorques(find("#torques .rows"), report.moments, report.places),
];
let shownMoment = report.moments[report.start];

function showDiagrams() {
  for (const show of diagrams) show(shownMoment);
}

find("#player").style.setProperty("--track", levelTrack());
createPlayer(find("#player"), report.scene.times, report.start, (index, seconds) => {
  shownMoment = report.moments[index];
  showPicture(seconds);
  showStatus(find("#status"), shownMoment, report.places);
  showDiagrams();
});
new ResizeObserver(() => {
  showDiagrams();
  showLandings();
}).observe(find("main"));
