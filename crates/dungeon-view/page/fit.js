// Makes the boards and the formula as large as the window allows.
/* exported fit */

// In ems.
const SPACING = 0.16;
const MIN_CELL_HEIGHT = 1.3;
const MAX_CELL_HEIGHT = 2;

/**
 * Sizes the page for the window and for the longest things that `frames` will show.
 * @param {string} solver
 * @param {Frame[]} frames
 */
function fit(solver, frames) {
  const { style } = document.body;
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  /** @param {(string | number | null)[]} texts */
  const longest = (texts) => Math.max(...texts.map((text) => String(text ?? "").length));

  const formulas = frames.map(({ terms, value }) => terms.map(([text]) => text).join("") + (value ?? ""));
  const across = part("story").clientWidth;
  const formulaEms = 0.62 * (longest(formulas) + 3);
  const formulaSize = Math.max(0.9 * rem, Math.min(1.7 * rem, across / formulaEms));
  const formulaLines = Math.ceil((formulaEms * formulaSize - 1) / across);
  const noteLines = Math.ceil((0.52 * rem * longest(frames.map(({ note }) => note))) / across);
  style.setProperty("--formula-size", `${formulaSize}px`);
  style.setProperty("--story-height", `${1.4 * (formulaLines * formulaSize + noteLines * rem) + 2}px`);
  style.setProperty("--health-width", `${longest([fullHealth])}ch`);

  rollingRow.hidden = solver !== "rolling";
  const needs = lesson.solvers[solver].steps.map(({ value }) => value);
  const cellWidth = Math.max(2, 0.72 * longest([...lesson.cells, ...needs]) + 0.3);
  const lines = rows + (rollingRow.hidden ? 0 : 1.4);
  // A board in ems, with its labels and the spacing between its cells.
  const width = cols * (cellWidth + SPACING) + 2.2;
  const height = lines * (MIN_CELL_HEIGHT + SPACING) + 1.2;
  const { clientWidth, clientHeight } = part("boards");
  /** @type {(across: number, down: number) => {size: number, down: number}} */
  const within = (across, down) => ({ size: Math.min(across / width, down / height), down });
  const beside = within(clientWidth / 2 - rem, clientHeight - 1.5 * rem);
  const stacked = within(clientWidth, clientHeight / 2 - 1.7 * rem);
  const best = stacked.size > beside.size ? stacked : beside;
  // Below 10px numbers are not legible, so the boards scroll instead.
  const size = Math.max(10, Math.min(3 * rem, best.size));
  const spare = Math.max(0, best.down / size - height) / lines;
  part("boards").classList.toggle("stacked", best === stacked);
  style.setProperty("--size", `${size}px`);
  style.setProperty("--cell-width", `${cellWidth}em`);
  style.setProperty("--cell-height", `${Math.min(MIN_CELL_HEIGHT + spare, MAX_CELL_HEIGHT)}em`);
}
