// A match's page: the figures and the play-outs of the moment that the player shows.

import { find, formatNumber, nearestIndex, pageData, text } from "../../assets/page.js";
import { createPlayer } from "../../assets/player.js";
import { createStage } from "../../assets/stage.js";

/**
 * @typedef {(number | null)[] | null} Figures
 *
 * @typedef {object} MatchMoment
 * @property {Figures[]} tiles in the page's order: each a value, and perhaps the ends of its band
 * @property {Figures[]} people in the order of the table's columns
 * @property {string | null} remark
 *
 * The frictions at which the other team slips first, the thresholds at which it stumbles first,
 * the friction that the move needs, and what fails first at the user's thresholds.
 * @typedef {[number[] | null, number[] | null, number | null, string | null]} MatchRun
 *
 * @typedef {object} MatchData
 * @property {import("../../assets/stage.js").Playback} scene
 * @property {MatchMoment[]} moments
 * @property {number} start
 * @property {{frame: number, assumed: boolean, runs: MatchRun[]}[]} fits
 */

/** @type {MatchData} */
const match = pageData();
const fittedFrames = match.fits.map((fit) => fit.frame);

/**
 * A number as the element's `data-decimals` and `data-unit` ask.
 * @param {Element} element
 * @param {number | null | undefined} value
 */
function measured(element, value) {
  const number = formatNumber(value, Number(element.getAttribute("data-decimals")));
  return value === null || value === undefined ? number : number + (element.getAttribute("data-unit") ?? "");
}

/** @param {MatchMoment} moment */
function showFigures(moment) {
  document.querySelectorAll("#now > div").forEach((tile, index) => {
    const [value, low, high] = moment.tiles[index] ?? [];
    find("dd", tile).textContent = measured(tile, value);
    find(".note", tile).textContent = typeof low === "number" ? `${measured(tile, low)} – ${measured(tile, high)}` : "\u00a0";
  });
  document.querySelectorAll("#pullers-now tbody tr").forEach((row, person) => {
    row.querySelectorAll("td").forEach((cell, column) => {
      cell.textContent = measured(cell, moment.people[person]?.[column]);
    });
  });
  find("#remark").textContent = moment.remark ?? "\u00a0";
}

/**
 * Those of the nearest frame that has any, unless nothing is known of this one.
 * @param {number} frame
 * @param {boolean} isKnown
 */
function showPlayOuts(frame, isKnown) {
  const fit = isKnown ? match.fits[nearestIndex(fittedFrames, frame)] : undefined;
  const source = fit ? `${text(fit.frame === frame ? "tug-live-from" : "tug-live-nearest")} ${fit.frame}.` : text("tug-live-no-fit");
  find("#fit").textContent = fit?.assumed ? `${source} ${text("tug-live-assumed")}` : source;
  document.querySelectorAll("#play-outs tbody tr").forEach((row, index) => {
    const [slips, stumbles, own, failure] = fit?.runs[index] ?? [];
    /** @type {(ends: number[] | null | undefined, decimals: number) => string} */
    const range = (ends, decimals) => ends?.map((end) => formatNumber(end, decimals)).join(" – ") ?? text("tug-live-never");
    const texts = [range(slips, 2), range(stumbles, 1), formatNumber(own, 2), failure ?? text("tug-live-nothing")];
    row.querySelectorAll("td").forEach((cell, column) => {
      cell.textContent = fit ? texts[column] : "–";
      cell.classList.toggle("wins", column === 0 && Boolean(slips));
    });
  });
}

const showStage = createStage(find("#stage"), match.scene);
createPlayer(find("#player"), match.scene.times, match.start, (index, seconds) => {
  showStage(seconds);
  showFigures(match.moments[index]);
  showPlayOuts(match.scene.frames[index] ?? 0, match.moments[index].tiles[0] !== null);
});
