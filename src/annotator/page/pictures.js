// Fetches frames' pictures, and keeps the few around the one on the screen ready to draw.

import { asRefusal, clipRoute, request } from "./api.js";
import { lastFrame, state } from "./state.js";

/** @typedef {{picture: ImageBitmap | null, problem: string}} Loaded */

/** Frames further than this from the one on the screen are let go. */
const REACH = 4;

/** @type {Map<number, {loaded: Promise<Loaded>, abort: AbortController}>} */
const kept = new Map();
let keptFrom = "";

/**
 * The server sends bare RGB: nothing is lost to compression, and no time is spent on it.
 * @param {Response} response
 */
async function toBitmap(response) {
  const rgb = new Uint8Array(await response.arrayBuffer());
  const width = Number(response.headers.get("x-castell-width"));
  const rgba = new Uint32Array(rgb.length / 3);
  for (let to = 0, from = 0; to < rgba.length; to += 1, from += 3) {
    rgba[to] = rgb[from] | (rgb[from + 1] << 8) | (rgb[from + 2] << 16) | 0xff000000;
  }
  return createImageBitmap(new ImageData(new Uint8ClampedArray(rgba.buffer), width));
}

/** @type {(frame: number, signal: AbortSignal) => Promise<Loaded>} */
async function download(frame, signal) {
  try {
    const response = await request(clipRoute(`frames/${frame}`), { signal });
    return { picture: await toBitmap(response), problem: "" };
  } catch (error) {
    if (!signal.aborted) kept.delete(frame);
    return { picture: null, problem: asRefusal(error).message };
  }
}

/** @type {(frame: number) => Promise<Loaded>} */
export async function pictureOf(frame) {
  if (state.footage.kind === "none") return { picture: null, problem: "" };
  if (keptFrom !== state.footage.fingerprint) kept.clear();
  keptFrom = state.footage.fingerprint;
  let entry = kept.get(frame);
  if (!entry) {
    const abort = new AbortController();
    entry = { loaded: download(frame, abort.signal), abort };
    kept.set(frame, entry);
  }
  return entry.loaded;
}

/**
 * Lets go of distant pictures, and fetches the ones that the next steps will show.
 * @param {number} direction 1 or -1: the way that the user last moved
 */
export async function prepareNeighbours(direction) {
  const { frame } = state;
  for (const [other, { loaded, abort }] of kept) {
    if (Math.abs(other - frame) <= REACH || other === state.wanted) continue;
    kept.delete(other);
    abort.abort();
    void loaded.then(({ picture }) => picture?.close());
  }
  for (const next of [frame + direction, frame + 2 * direction, frame - direction]) {
    if (state.wanted !== frame) return;
    if (next >= 0 && next <= lastFrame()) await pictureOf(next);
  }
}
