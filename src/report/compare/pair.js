// Two attempts on one clock: their stages, their overlay and the torque at each joint.

import { find, formatNumber, html, pageData } from "../assets/page.js";
import { createPlayer } from "../assets/player.js";
import { createStage } from "../assets/stage.js";

/**
 * See `Data` in pair.rs.
 * @typedef {[number, (number | null)[]]} Torques N·m in a step, and the steps at each time
 * @typedef {{label: string, torques: (Torques | null)[]}} JointRow
 * @typedef {object} PairData
 * @property {number[]} times
 * @property {number} start
 * @property {import("../assets/stage.js").Playback[]} scenes
 * @property {import("../assets/stage.js").Playback} overlay
 * @property {JointRow[]} joints
 */

/** A twentieth of weight times height. */
const LEAST_REACH = 500;

/**
 * Adds a joint's row to the chart.
 * @param {JointRow} joint
 * @param {number} reach the steps that fill half the row
 * @returns {(index: number) => void} shows a moment
 */
function addTorqueRow(joint, reach) {
  const bars = joint.torques.map((_, side) => html("i", { class: `side-${side}` }));
  const values = joint.torques.map((_, side) => html("b", { class: `side-${side}` }));
  const label = html("span", { title: joint.label }, joint.label);
  find("#torques .rows").append(html("div", { class: "row" }, label, html("span", { class: "bars" }, ...bars), ...values));
  return (index) =>
    joint.torques.forEach((torques, side) => {
      const steps = torques?.[1][index] ?? null;
      const share = 50 * Math.max(-1, Math.min((steps ?? 0) / reach, 1));
      bars[side].style.width = `${Math.abs(share)}%`;
      bars[side].style.marginLeft = `${50 + Math.min(share, 0)}%`;
      values[side].textContent = formatNumber(torques && steps !== null ? torques[0] * steps : null, 0);
    });
}

/** @type {PairData} */
const pair = pageData();
// The last frames before a fall would dwarf every other, so the scale is set by the moment shown first.
const firstSteps = pair.joints.flatMap((joint) => joint.torques.map((torques) => Math.abs(torques?.[1][pair.start] ?? 0)));
const mostSteps = Math.max(LEAST_REACH, 1.5 * Math.max(...firstSteps));
const torqueRows = pair.joints.map((joint) => addTorqueRow(joint, mostSteps));
const stages = pair.scenes.map((scene, side) => createStage(find(`#stage-${side}`), scene));
stages.push(createStage(find("#overlay"), pair.overlay));

createPlayer(find("#player"), pair.times, pair.start, (index, seconds) => {
  for (const show of stages) show(seconds);
  for (const show of torqueRows) show(index);
});
