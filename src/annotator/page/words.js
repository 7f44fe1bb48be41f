// The page's messages and numbers, in the user's language.

import { get, wordSilence } from "./api.js";
import { h } from "./dom.js";

const LANGUAGES = { ca: "Català", es: "Español", en: "English" };

/** @type {Record<string, string>} */
let messages = {};

/** Loads the language that this tab chose, or else the one that the server was started with. */
export async function loadWords() {
  document.documentElement.lang = sessionStorage.getItem("lang") ?? "";
  const reply = await get("/messages");
  messages = reply.messages;
  document.documentElement.lang = reply.lang;
  wordSilence(t("no-answer"));
}

/**
 * The message `annotator-<id>`, or the shared message `<id>`.
 * @param {string} id
 * @param {Record<string, string | number>} [values]
 */
export function t(id, values = {}) {
  const message = messages[`annotator-${id}`] ?? messages[id];
  if (message === undefined) throw new Error(`no message "${id}"`);
  return message.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** An id as a reader sees it: see `Lang::name`. @param {string} id */
export const personName = (id) => id.replace(/^.+(?=-\d+$)/, (stem) => messages[`name-${stem}`] ?? stem);

/**
 * @param {number} value
 * @param {number} [decimals] by default, as many as it has
 */
export function number(value, decimals) {
  const text = decimals === undefined ? String(value) : value.toFixed(decimals);
  return document.documentElement.lang === "en" ? text : text.replace(".", ",");
}

/**
 * A typed number with either decimal mark: null if nothing was typed, NaN if it is no number.
 * @param {string} text
 */
export function parseNumber(text) {
  const plain = text.trim().replace(/[,']/, ".");
  if (plain === "") return null;
  return /^-?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : NaN;
}

/** @param {() => void} redraw */
export function languageMenu(redraw) {
  /** @param {{target: HTMLSelectElement}} event */
  const onchange = async ({ target }) => {
    sessionStorage.setItem("lang", target.value);
    await loadWords();
    redraw();
  };
  const options = Object.entries(LANGUAGES).map(([value, name]) =>
    h("option", { value, selected: value === document.documentElement.lang }, name),
  );
  return h("select", { class: "language", "aria-label": t("language"), onchange }, options);
}
