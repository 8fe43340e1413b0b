// Draws one moment of a lesson. Every number comes from the lesson: nothing is solved here.
/* exported draw */
"use strict";

/**
 * @typedef {object} Frame One step of a solver or of the walk.
 * @property {"intro" | "fill" | "call" | "hit" | "walk" | "end"} kind
 * @property {number} at The cell, counted row after row, or -1.
 * @property {[text: string, role?: string][]} terms What the step says, up to its value.
 * @property {number | null} value The need or the health that it arrives at.
 * @property {string} note
 *
 * @typedef {[fill: string, text: string]} Colors
 *
 * @typedef {object} Lesson What `html.rs` writes into the page.
 * @property {number} cols
 * @property {number[]} cells
 * @property {Colors[]} cellColors
 * @property {Colors[]} needColors
 * @property {string} rule
 * @property {string} ruleInWords
 * @property {Record<string, {idea: string, steps: Frame[]}>} solvers
 * @property {string} first The solver to open on.
 * @property {number} start The answer.
 * @property {Frame[]} walk
 * @property {string} route
 * @property {string} verdict
 * @property {number} lowest The cell where health is lowest.
 *
 * @typedef {object} Moment What the frames so far add up to.
 * @property {Map<number, number>} needs By cell.
 * @property {Map<number, number>} row By column, the cell whose need was written last.
 * @property {number[]} stack The calls in progress.
 * @property {number[]} route The cells walked so far.
 * @property {number} health
 */

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no ${type.name} #${id}`);
  return found;
}

/** @param {string} id */
const part = (id) => element(id, HTMLElement);

/** @type {Lesson} */
const lesson = JSON.parse(part("lesson").textContent);
const { cols } = lesson;
const rows = lesson.cells.length / cols;
const fullHealth = Math.max(lesson.start, ...lesson.walk.map((frame) => frame.value ?? 0));

const needsTable = element("needs", HTMLTableElement);
const gridCells = buildBoard(element("cells", HTMLTableElement));
const needCells = buildBoard(needsTable);
const rollingRow = needsTable.createTFoot();
const rowCells = addRow(rollingRow, "row");

/**
 * @param {HTMLTableElement} table
 * @returns {HTMLElement[]} Its cells, row after row.
 */
function buildBoard(table) {
  const labels = Array.from({ length: cols }, (_, col) => heading("col", String(col)));
  const corner = Object.assign(document.createElement("td"), { className: "corner" });
  table.createTHead().insertRow().append(corner, ...labels);
  const body = table.createTBody();
  return Array.from({ length: rows }, (_, row) => addRow(body, String(row))).flat();
}

/**
 * @param {HTMLTableSectionElement} section
 * @param {string} label
 * @returns {HTMLElement[]}
 */
function addRow(section, label) {
  const row = section.insertRow();
  row.append(heading("row", label));
  return Array.from({ length: cols }, () => row.insertCell());
}

/**
 * @param {string} scope
 * @param {string} textContent
 */
function heading(scope, textContent) {
  return Object.assign(document.createElement("th"), { scope, textContent });
}

/**
 * @param {Frame[]} frames Those that have happened, the current one last.
 * @param {boolean} secret Whether the quiz hides the current one's value.
 * @returns {Moment}
 */
function replay(frames, secret) {
  /** @type {Moment} */
  const moment = { needs: new Map(), row: new Map(), stack: [], route: [], health: lesson.start };
  frames.forEach(({ kind, at, value }, index) => {
    if (kind === "call") moment.stack.push(at);
    if (kind === "walk") moment.route.push(at);
    if (value === null || (secret && index === frames.length - 1)) return;
    if (kind === "walk") moment.health = value;
    if (kind === "fill") {
      moment.needs.set(at, value);
      moment.row.set(at % cols, at);
      moment.stack.pop();
    }
  });
  return moment;
}

/**
 * @param {string} solver
 * @param {Frame[]} frames Those that have happened, the current one last.
 * @param {boolean} secret Whether the quiz hides the current one's value.
 */
function draw(solver, frames, secret) {
  const frame = frames[frames.length - 1];
  const moment = replay(frames, secret);
  drawBoards(solver, frame, moment, secret);
  drawStory(frame, secret);

  const walking = moment.route.length > 0;
  part("hint").textContent = frame.kind === "intro" ? "" : hint(solver, moment);
  part("hint").hidden = walking;
  part("health").hidden = !walking;
  part("health-value").textContent = String(moment.health);
  part("bar").ariaValueMax = String(fullHealth);
  part("bar").ariaValueNow = part("bar").ariaValueText = String(moment.health);
  part("bar-fill").style.width = `${(100 * moment.health) / fullHealth}%`;

  for (const cell of [needCells[frame.at], gridCells[frame.at]]) {
    cell?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
}

/**
 * @param {string} solver
 * @param {Moment} moment
 */
function hint(solver, { stack }) {
  if (solver === "table") return lesson.rule;
  if (solver === "rolling") return "Only the row is kept. Needs in italics are gone.";
  const calls = stack.map((at) => `(${Math.floor(at / cols)},${at % cols})`).reverse();
  return `Call stack: ${calls.join(" ‹ ") || "empty"}`;
}

/**
 * @param {string} solver
 * @param {Frame} frame
 * @param {Moment} moment
 * @param {boolean} secret
 */
function drawBoards(solver, frame, moment, secret) {
  const inputs = frame.terms.map(([, role]) => role);
  const rolling = solver === "rolling" && moment.route.length === 0;
  lesson.cells.forEach((cell, at) => {
    const current = at === frame.at;
    const route = moment.route.includes(at);
    const lowest = route && at === lesson.lowest && !(secret && current);
    const knight = at === moment.route.at(-1);
    paint(gridCells[at], cell, lesson.cellColors[at], { current, route, knight, lowest });

    const need = moment.needs.get(at);
    const forgotten = rolling && need !== undefined && moment.row.get(at % cols) !== at;
    const blank = secret && current ? "?" : "";
    paint(needCells[at], need ?? blank, need !== undefined && lesson.needColors[at], {
      current,
      route,
      right: inputs.includes("right") && at === frame.at + 1,
      down: inputs.includes("down") && at === frame.at + cols,
      waiting: !current && moment.stack.includes(at),
      forgotten,
    });
  });
  rowCells.forEach((cell, col) => {
    const at = moment.row.get(col) ?? -1;
    const current = frame.kind === "fill" && col === frame.at % cols;
    paint(cell, moment.needs.get(at) ?? "", at >= 0 && lesson.needColors[at], { current });
  });
}

/** @type {Record<string, string>} */
const SPOKEN_MARKS = {
  current: "current cell",
  route: "on the route",
  knight: "the knight is here",
  lowest: "lowest health",
  right: "input from the right",
  down: "input from below",
  waiting: "call in progress",
  forgotten: "overwritten",
};

/**
 * @param {HTMLElement} cell
 * @param {number | string} text
 * @param {Colors | false} colors
 * @param {Record<string, boolean>} marks
 */
function paint(cell, text, colors, marks) {
  const names = Object.keys(marks).filter((name) => marks[name]);
  cell.textContent = String(text);
  cell.className = names.join(" ");
  cell.ariaLabel = names.length > 0 ? [text, ...names.map((name) => SPOKEN_MARKS[name])].join(", ") : null;
  cell.style.setProperty("--fill", colors ? colors[0] : "");
  cell.style.setProperty("--text", colors ? colors[1] : "");
}

/**
 * @param {Frame} frame
 * @param {boolean} secret
 */
function drawStory({ terms, value, note }, secret) {
  /** @param {Partial<HTMLElement>} properties */
  const span = (properties) => Object.assign(document.createElement("span"), properties);
  const spans = terms.map(([textContent, className = ""]) => span({ textContent, className }));
  if (value !== null) spans.push(span({ id: "value", textContent: secret ? "?" : String(value) }));
  part("formula").replaceChildren(...spans);
  part("note").textContent = note;
}
