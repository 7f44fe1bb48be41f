// A bar for each joint's torque, inside the outline of what the joint can hold.

import { formatNumber, html } from "../assets/page.js";
import { loadColour } from "../assets/stage.js";
import { ordinary, percentText } from "./moment.js";

/** @typedef {import("./moment.js").Moment} TorqueMoment */

/**
 * Every joint keeps its row throughout the clip, and the scale grows only in danger.
 * @param {HTMLElement} element
 * @param {TorqueMoment[]} moments
 * @param {import("./moment.js").Places} places
 * @returns {(moment: TorqueMoment) => void}
 */
export function createTorques(element, moments, places) {
  const listed = [...new Set(moments.flatMap((moment) => moment.joints.map(([place]) => place)))].sort((a, b) => b - a);
  /** @param {TorqueMoment} moment */
  const reachOf = (moment) => Math.max(1, ...moment.joints.map(([, torque, , capacity]) => Math.max(Math.abs(torque), capacity ?? 0)));
  const leastReach = ordinary(moments).reduce((most, moment) => Math.max(most, reachOf(moment)), 1);
  let reach = leastReach;

  /**
   * A torque is negative when its load is to the right, and is drawn towards the load.
   * @param {string} name
   * @param {number[]} torques
   * @param {string} [colour]
   */
  function stretch(name, torques, colour = "none") {
    const [left, right] = torques.map((torque) => 50 - (50 * torque) / reach).sort((a, b) => a - b);
    const paint = name === "bar" ? `background:${colour}` : "";
    return html("i", { class: name, style: `left:${left}%;width:${right - left}%;${paint}` });
  }

  /** @param {import("./moment.js").JointRow | undefined} joint */
  function cells(joint) {
    if (!joint) return [html("span", { class: "track hatched" }), html("span", { class: "number" }, "–")];
    const [, torque, band, capacity, suffering] = joint;
    const shapes = [
      ...(capacity === null ? [] : [stretch("capacity", [0, torque > 0 ? capacity : -capacity])]),
      stretch("bar", [0, torque], suffering === null ? "var(--held)" : loadColour(suffering / 100)),
      ...(band ? [stretch("band", band)] : []),
    ];
    return [
      html("span", { class: "track" }, ...shapes),
      html("span", { class: "number muted" }, `${formatNumber(Math.abs(torque), 0)} N·m`),
      html("span", { class: "number" }, suffering === null ? "–" : percentText(suffering)),
    ];
  }

  return (moment) => {
    reach = 1.03 * Math.max(leastReach, reachOf(moment));
    const rows = listed.map((place, i) => {
      const joint = moment.joints.find((row) => row[0] === place);
      // A long name is cut short, and the joint after it is not.
      const [title] = places[place];
      const parts = title.split(/(?= · [^·]*$)/).map((part) => html("span", {}, part));
      const row = html("div", { class: "row" }, html("span", { class: "label", title }, ...parts), ...cells(joint));
      row.classList.toggle("first", i > 0 && listed[i - 1] >> 2 !== place >> 2);
      row.classList.toggle("over", (joint?.[4] ?? 0) >= 100);
      return row;
    });
    element.replaceChildren(...rows);
  };
}
