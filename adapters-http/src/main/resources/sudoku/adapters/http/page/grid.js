// Draws a state with its clues, and the marks of a report on it. It judges nothing, and its cells are never read.

import { rowsOf, sizeOf } from "./boxes.js";
import { Clues } from "./clues.js";
import { element } from "./dom.js";
import { Lines } from "./lines.js";
import { isFixed, isGiven, positionOf } from "./state.js";

const MARKS = ["conflict", "violation", "changed", "ambiguous", "wrong", "clash", "spare"];

export class Grid {
  #root;
  #size = 0;
  #inputs = [];
  #rulers = { rows: [], columns: [] };
  #lines = new Lines();
  #clues = new Clues();
  #position = 0;

  constructor(root) {
    this.#root = root;
    root.addEventListener("focusin", ({ target }) => this.#select(Math.max(this.#inputs.indexOf(target), 0)));
  }

  /** The cell that an entry goes to: the last one to have had the focus. */
  get position() {
    return this.#position;
  }

  focus(position) {
    this.#inputs[position].focus();
  }

  /** The reading is a variant's, once the server has given it. */
  draw(state, reading) {
    if (sizeOf(state.box) !== this.#size) {
      this.#build(sizeOf(state.box));
    }
    this.#root.classList.toggle("variant", state.variant !== null);
    this.#lines.draw({ ...state, regions: reading?.regions ?? state.regions });
    this.#clues.draw(reading, this.#size);
    Object.entries(this.#clues.margins).forEach(([side, cells]) => this.#root.style.setProperty(`--${side}`, cells));
    this.#inputs.forEach((input, position) => {
      const given = isGiven(state, position);
      input.value = state.board[position] || "";
      input.readOnly = isFixed(state, position);
      input.parentElement.classList.toggle("given", given);
      input.parentElement.classList.toggle("entry", state.puzzle !== null && !given && input.value !== "");
    });
  }

  /** Replaces all marks with those of a report, if there is one, and of the faults. */
  mark(report, faults) {
    const { rows_valid: rows, columns_valid: columns, diagonals_valid: diagonals } = report ?? {};
    flag(this.#rulers.rows, rows);
    flag(this.#rulers.columns, columns);
    const inBoxes = (report?.conflicts ?? []).filter(({ unit }) => unit === "box" || unit === "region");
    this.#lines.markBoxes(inBoxes.map(({ cells }) => positionOf(cells[0], this.#size)));
    flag(this.#lines.diagonals, diagonals);
    this.#clues.mark(faults);
    for (const input of this.#inputs) {
      const { row, column } = input.dataset;
      input.parentElement.classList.remove(...MARKS);
      input.parentElement.classList.toggle("tinted", rows?.[row - 1] === false || columns?.[column - 1] === false);
      input.removeAttribute("aria-invalid");
      input.title = input.placeholder = "";
    }
    faults.forEach((fault) =>
      fault.cells?.forEach((cell) => markCell(this.#inputs[positionOf(cell, this.#size)], fault)),
    );
  }

  /** Tab stops once in the grid, not at every cell. */
  #select(position) {
    this.#position = position;
    this.#inputs.forEach((input, at) => (input.tabIndex = at === position ? 0 : -1));
  }

  #build(size) {
    const hadFocus = this.#root.contains(document.activeElement);
    const numbers = Array.from({ length: size }, (_, index) => index + 1);
    const cells = numbers.flatMap((row) => numbers.map((column) => newCell(row, column)));
    this.#size = size;
    this.#inputs = cells.map((cell) => cell.firstChild);
    this.#rulers = {
      rows: numbers.map((row) => newRuler(row, 0)),
      columns: numbers.map((column) => newRuler(0, column)),
    };
    this.#root.style.setProperty("--size", size);
    this.#root.classList.toggle("dense", size > 9);
    this.#root.replaceChildren(
      ...rowsOf(cells).map((row) => element("div", { role: "row" }, ...row)),
      ...this.#rulers.rows,
      ...this.#rulers.columns,
      this.#clues.under,
      this.#lines.element,
      this.#clues.over,
    );
    this.#select(0);
    if (hadFocus) {
      this.focus(0);
    }
  }
}

function flag(elements, valid) {
  elements.forEach((unit, index) => unit.classList.toggle("bad", valid?.[index] === false));
}

/** The title is both a tooltip and what a screen reader says after the cell's name. */
function markCell(input, { kind, text }) {
  input.parentElement.classList.add(kind);
  input.title = `${input.title} ${text}`.trim();
  if (kind === "ambiguous") {
    input.placeholder = "?";
  } else if (kind !== "spare") {
    input.setAttribute("aria-invalid", "true");
  }
}

function newCell(row, column) {
  const input = element("input", {
    type: "text",
    inputMode: matchMedia("(any-pointer: coarse)").matches ? "none" : "text", // there the pad is the keyboard
    autocomplete: "off",
    ariaLabel: `Row ${row}, column ${column}`,
  });
  Object.assign(input.dataset, { row, column });
  return placed(element("div", { className: "cell", role: "gridcell" }, input), row, column);
}

function newRuler(row, column) {
  const className = `ruler ${row ? "row" : "column"}`;
  return placed(element("div", { className, ariaHidden: "true" }, row || column), row, column);
}

/** Row and column 0 hold the rulers. A track between them and the cells is the margin for outside clues. */
function placed(item, row, column) {
  const track = (number) => (number ? number + 2 : 1);
  item.style.gridArea = `${track(row)} / ${track(column)}`;
  return item;
}
