// The pilar's shape, the path of its forecast, and where people would land on the pinya.

import { formatNumber, svg, text } from "../assets/page.js";
import { ordinary } from "./moment.js";

/**
 * @typedef {import("./moment.js").Moment} DrawnMoment
 * @typedef {(x: number, y: number) => [number, number]} Projection from centimetres to the drawing
 */

/** Room under a diagram for its scale, in pixels. */
const SCALE_ROOM = 18;

/** @param {number} person */
const personColour = (person) => `var(--series-${person % 7})`;

/**
 * @param {number[]} flat x and y in turn
 * @param {number} [factor]
 * @returns {[number, number][]}
 */
const pairsOf = (flat, factor = 1) => flat.flatMap((x, i) => (i % 2 ? [] : [[factor * x, factor * flat[i + 1]]]));

/**
 * The box, grown to hold the points.
 * @param {[number, number][]} points
 * @param {{left: number, right: number, low: number, high: number}} box
 */
function boundsOf(points, { left, right, low, high }) {
  for (const [x, y] of points) {
    [left, right, low, high] = [Math.min(left, x), Math.max(right, x), Math.min(low, y), Math.max(high, y)];
  }
  return { left, right, low, high };
}

/** @param {DrawnMoment} moment */
const shapePoints = (moment) => pairsOf(moment.shape.flat(), 0.1);

/**
 * @param {[number, number][]} points
 * @param {Projection} project
 * @param {import("../assets/page.js").Attributes} look
 */
function polyline(points, project, look) {
  return svg("polyline", { points: points.map(([x, y]) => project(x, y)).join(" "), fill: "none", ...look });
}

/**
 * @param {[number, number]} centre
 * @param {number} r
 * @param {string} fill
 * @param {import("../assets/page.js").Attributes} [look]
 */
const disc = ([cx, cy], r, fill, look = {}) => svg("circle", { cx, cy, r, fill, ...look });

/** Everyone's joints, each in their own colour. @param {DrawnMoment} moment @param {Projection} project */
function peopleShapes(moment, project) {
  return moment.shape.flatMap((flat, person) => {
    const [points, known] = [pairsOf(flat, 0.1), moment.eccentricity !== null];
    const stroke = known ? personColour(person) : "var(--unknown)";
    const line = polyline(points, project, { stroke, "stroke-width": 2.5, "stroke-dasharray": known ? "none" : "1 5" });
    return [line, ...points.map(([x, y]) => disc(project(x, y), 2.6, stroke))];
  });
}

/**
 * The joints against the vertical through the lowest one, stretched sideways to fill the width.
 * @param {Element} drawing
 * @param {DrawnMoment[]} moments
 * @returns {(moment: DrawnMoment) => void}
 */
export function createShape(drawing, moments) {
  const least = boundsOf(ordinary(moments).flatMap(shapePoints), { left: -15, right: 15, low: 0, high: 50 });
  return (moment) => {
    const { left, right, low, high } = boundsOf(shapePoints(moment), least);
    const reach = Math.max(-left, right);
    const tick = [200, 100, 50, 20].find((step) => step <= 0.85 * reach) ?? 10;
    const { width, height } = drawing.getBoundingClientRect();
    const floor = height - SCALE_ROOM;
    /** @type {Projection} */
    const project = (x, y) => [width / 2 + (x / reach) * (width / 2 - 6), floor - 14 - ((y - low) / (high - low)) * (floor - 20)];
    const scale = [-tick, 0, tick].flatMap((offset) => {
      const [x] = project(offset, 0);
      const line = svg("line", { x1: x, x2: x, y1: 0, y2: floor, stroke: offset ? "var(--rule)" : "var(--muted)" });
      return [line, svg("text", { x, y: height - 4 }, offset ? formatNumber(offset, 0) : "cm")];
    });
    const weight = (moment.eccentricity ? [project(moment.eccentricity[0] / 10, 0)[0]] : []).map((x) =>
      svg("path", { d: `M${x} ${floor}l-6 -10h12z`, fill: "var(--ink)" }),
    );
    drawing.replaceChildren(...scale, ...peopleShapes(moment, project), ...weight);
  };
}

/**
 * The model's next few seconds at true scale, over the pinya.
 * @param {Element} drawing
 * @param {DrawnMoment[]} moments
 * @returns {(moment: DrawnMoment) => void}
 */
export function createForecast(drawing, moments) {
  const least = boundsOf(ordinary(moments).flatMap(shapePoints), { left: -60, right: 60, low: 0, high: 50 });
  return (moment) => {
    const { left, right, low, high } = boundsOf(forecastExtent(moment), least);
    const { width, height } = drawing.getBoundingClientRect();
    const floor = height - SCALE_ROOM;
    const zoom = Math.min((width - 12) / (right - left), (floor - 6) / (high - low));
    /** @type {Projection} */
    const project = (x, y) => [width / 2 + (x - (left + right) / 2) * zoom, floor - (y - low) * zoom];
    const forecast = moment.fallen ? null : moment.forecast;
    const path = forecast?.path ?? [];
    const stroke = forecast?.fall ? "var(--danger)" : "var(--muted)";
    const ghosts = path.map((flat, i) => polyline(pairsOf(flat), project, { stroke, "stroke-width": 1.5, opacity: 0.15 + (0.7 * i) / path.length }));
    const [, top] = project(0, moment.pinya ?? low);
    const pinya = [
      svg("rect", { y: top, width, height: Math.max(height - top, 0), fill: "var(--prop)", opacity: 0.25 }),
      svg("text", { x: 20, y: height - 5 }, text("moment-pinya")),
      svg("path", { d: `M${width - 4} ${height - 4}h${-100 * zoom}`, stroke: "var(--muted)" }),
      svg("text", { x: width - 4 - 50 * zoom, y: height - 7 }, "1 m"),
    ];
    const landings = (forecast?.landings ?? []).map(([person, distance]) =>
      disc([project(distance, 0)[0], top], 4.5, personColour(person), { stroke: "#fff" }),
    );
    drawing.replaceChildren(...(moment.pinya === null ? [] : pinya), ...ghosts, ...peopleShapes(moment, project), ...landings);
  };
}

/** @param {DrawnMoment} moment @returns {[number, number][]} */
function forecastExtent(moment) {
  const { forecast, pinya } = moment;
  const landings = (forecast?.landings ?? []).flatMap(([, distance]) => [distance, 0]);
  return [...shapePoints(moment), ...pairsOf([0, pinya ?? 0, ...landings, ...(forecast?.path.at(-1) ?? [])])];
}

/**
 * The pinya from above: the landings of the table in full, and those of every other forecast faintly.
 * @param {Element} drawing
 * @param {[person: number, distance: number, name: string][]} chosen in centimetres
 * @param {DrawnMoment[]} moments
 */
export function drawLandings(drawing, chosen, moments) {
  const all = moments.filter((moment) => !moment.fallen).flatMap((moment) => moment.forecast?.landings ?? []);
  const distinct = [...new Map(all.map((landing) => [`${landing[0]} ${landing[1] >> 2}`, landing])).values()];
  const metres = Math.min(Math.ceil([...distinct, ...chosen].reduce((far, [, d]) => Math.max(far, Math.abs(d)), 150) / 100), 8);
  const { width, height } = drawing.getBoundingClientRect();
  const zoom = Math.max(width / 2 - 16, 1) / (100 * metres);
  const people = [...new Set([...distinct, ...chosen].map(([person]) => person))].sort((a, b) => b - a);
  /** @type {(landing: [number, number, string?]) => [number, number]} */
  const place = ([person, distance]) => [width / 2 + distance * zoom, height / 2 + 20 * (people.indexOf(person) - (people.length - 1) / 2)];
  /** @type {[number, number]} */
  const centre = [width / 2, height / 2];
  const rings = Array.from({ length: metres }, (_, i) => i + 1).flatMap((metre) => [
    disc(centre, 100 * metre * zoom, "none", { stroke: "var(--muted)", "stroke-dasharray": "3 4" }),
    svg("text", { x: width / 2 - 100 * metre * zoom + 14, y: height / 2 + 10 * people.length + 16 }, `${metre} m`),
  ]);
  drawing.replaceChildren(
    ...pinyaHeads(centre, zoom),
    ...rings,
    disc(centre, 4, "var(--muted)"),
    ...distinct.map((landing) => disc(place(landing), 3, personColour(landing[0]), { opacity: 0.4 })),
    ...chosen.map((landing) => disc(place(landing), 8, personColour(landing[0]), { stroke: "#fff", "stroke-width": 2 })),
    ...chosen.map((landing) => {
      const [x, y] = place(landing);
      // Towards the middle, where there is room.
      const [shift, side] = x > width / 2 ? [-12, "end"] : [12, "start"];
      return svg("text", { class: "name", x: x + shift, y: y + 4, style: `text-anchor:${side}` }, landing[2]);
    }),
  );
}

/** A sketch of a pinya, in rings of heads. @param {[number, number]} centre @param {number} zoom */
function pinyaHeads([x, y], zoom) {
  return [1, 2, 3, 4, 5].flatMap((ring) =>
    Array.from({ length: 6 * ring }, (_, i) => {
      const [angle, radius] = [(2 * Math.PI * (i + ring / 2)) / (6 * ring), 32 * ring * zoom];
      return disc([x + radius * Math.cos(angle), y + radius * Math.sin(angle)], 12 * zoom, "var(--prop)", { opacity: 0.28 - 0.035 * ring });
    }),
  );
}
