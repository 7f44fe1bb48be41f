// Sorts a season's tables by the column whose heading is pressed.

import { html } from "../assets/page.js";

const byText = new Intl.Collator(document.documentElement.lang, { numeric: true });

/**
 * Unknown cells go last either way, so that they never pass for the lowest.
 * @param {HTMLTableElement} table
 * @param {number} column
 * @param {1 | -1} direction
 */
function sortRows(table, column, direction) {
  const keyed = [...table.tBodies[0].rows].map((row) => {
    const cell = row.cells[column];
    const text = cell.textContent?.trim() ?? "";
    return { row, text, unknown: Number(text === "–"), value: Number(cell.dataset.value ?? 0) };
  });
  keyed.sort((a, b) => a.unknown - b.unknown || direction * (a.value - b.value || byText.compare(a.text, b.text)));
  table.tBodies[0].append(...keyed.map(({ row }) => row));
}

for (const table of /** @type {NodeListOf<HTMLTableElement>} */ (document.querySelectorAll("table.sortable"))) {
  const headings = [...(table.tHead?.querySelectorAll("th") ?? [])];
  for (const heading of headings) {
    const button = heading.appendChild(html("button", { type: "button" }, ...heading.childNodes));
    button.addEventListener("click", () => {
      const order = heading.getAttribute("aria-sort");
      const hasNumbers = [...table.tBodies[0].rows].some((row) => row.cells[heading.cellIndex].dataset.value);
      const descending = order ? order === "ascending" : hasNumbers;
      for (const other of headings) other.removeAttribute("aria-sort");
      heading.setAttribute("aria-sort", descending ? "descending" : "ascending");
      sortRows(table, heading.cellIndex, descending ? -1 : 1);
    });
  }
}
