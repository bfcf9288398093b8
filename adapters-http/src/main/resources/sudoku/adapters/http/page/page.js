// Connects the controls, the grid and the result.

import { check } from "./check.js";
import { makeEditable } from "./editing.js";
import { EXAMPLES } from "./examples.js";
import { Grid } from "./grid.js";
import * as words from "./words.js";

/** For drawing: a report tells the size of a board, but not the shape of its boxes. */
const USUAL_BOXES = ["2x2", "2x3", "3x3", "3x4", "4x4", "5x5"].map(parseBox);

const $ = (id) => document.getElementById(id);
const grid = new Grid($("grid"));

/** Whether the text was changed last, and not the grid. */
let textLeads = false;

async function refresh() {
  const require = $("require").querySelector(":checked").value;
  const rules = { require, diagonal: $("diagonal").checked };
  const reading = { box: $("box").value.trim(), symbols: $("symbols").value.trim() };
  const hasText = $("text").value.trim() !== "";
  const fromText = textLeads && hasText;
  $("text-unused").hidden = fromText || !hasText;
  $("result").setAttribute("aria-busy", "true");

  const outcome = fromText
    ? await check($("text").value, { ...rules, ...reading })
    : await check(JSON.stringify(grid.values()), { ...rules, box: boxName(grid.box) });
  if (!outcome) {
    return;
  }
  const { report, problem } = outcome;
  if (problem) {
    grid.mark();
    showResult("problem", "Not checked", problem, []);
    return;
  }
  if (fromText) {
    const box = reading.box ? parseBox(reading.box) : USUAL_BOXES.find((usual) => sizeOf(usual) === report.size);
    showBoard(box, report.board);
  }
  const faults = words.faults(report);
  grid.mark(report, faults);
  showResult(report.passed ? "passed" : "failed", words.headline(report, require), words.detail(report), faults);
}

function showResult(state, headline, detail, faults) {
  $("result").className = state;
  $("result").setAttribute("aria-busy", "false");
  setText($("headline"), headline);
  setText($("detail"), detail);
  $("faults").replaceChildren(
    ...faults.map(({ kind, text }) =>
      Object.assign(document.createElement("li"), { className: kind, textContent: text }),
    ),
  );
}

/** A screen reader would repeat a text that is set again. */
function setText(element, text) {
  if (element.textContent !== text) {
    element.textContent = text;
  }
}

function showBoard(box, values) {
  grid.fill(box, values);
  const usual = USUAL_BOXES.some((other) => boxName(other) === boxName(box));
  $("size").replaceChildren(...(usual ? USUAL_BOXES : [...USUAL_BOXES, box]).map(sizeOption));
  $("size").value = boxName(box);
}

function sizeOption(box) {
  const boxes = USUAL_BOXES.includes(box) ? "" : ` (${box.rows}×${box.columns})`;
  return new Option(`${sizeOf(box)}×${sizeOf(box)}${boxes}`, boxName(box));
}

function parseBox(name) {
  const [rows, columns] = name.match(/\d+/g).map(Number);
  return { rows, columns };
}

function boxName({ rows, columns }) {
  return `${rows}x${columns}`;
}

function sizeOf({ rows, columns }) {
  return rows * columns;
}

function useGrid() {
  textLeads = false;
  refresh();
}

function useText() {
  textLeads = true;
  refresh();
}

function startEmpty(box) {
  $("text").value = "";
  showBoard(box);
  grid.mark();
  useGrid();
}

function exampleButton({ name, text, require = "valid", diagonal = false }) {
  const button = Object.assign(document.createElement("button"), { type: "button", textContent: name });
  button.addEventListener("click", () => {
    $("require").querySelector(`[value=${require}]`).checked = true;
    $("diagonal").checked = diagonal;
    $("box").value = $("symbols").value = "";
    $("text").value = text;
    useText();
  });
  return button;
}

makeEditable($("grid"), grid, {
  onEdit: useGrid,
  onText(text) {
    $("text").value = text;
    useText();
  },
});
["text", "box", "symbols"].forEach((id) => $(id).addEventListener("input", useText));
["require", "diagonal"].forEach((id) => $(id).addEventListener("change", refresh));
$("size").addEventListener("change", () => startEmpty(parseBox($("size").value)));
$("clear").addEventListener("click", () => startEmpty(grid.box));
$("examples").append(...EXAMPLES.map(exampleButton));
startEmpty(parseBox("3x3"));
