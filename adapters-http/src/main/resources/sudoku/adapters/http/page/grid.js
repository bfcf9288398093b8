// Draws a board, and the marks of a report on it. It judges nothing.

const MARKS = ["conflict", "changed", "ambiguous"];

export class Grid {
  #root;
  #cells = [];
  #rulers = {};
  #boxes = [];
  #diagonals = [];

  /** The rows and columns of a box. */
  box = { rows: 0, columns: 0 };

  constructor(root) {
    this.#root = root;
  }

  get size() {
    return this.box.rows * this.box.columns;
  }

  /** The input of a cell, counted from 1; undefined beyond the edge. */
  input({ row, column }) {
    return this.#cells[row - 1]?.[column - 1]?.firstChild;
  }

  values() {
    return this.#cells.map((row) => row.map((cell) => Number(cell.firstChild.value)));
  }

  /** Shows rows of numbers, 0 for a blank; without them, an empty board. */
  fill(box, values) {
    if (box.rows !== this.box.rows || box.columns !== this.box.columns) {
      this.#build(box);
    }
    this.#cells.forEach((row, r) => row.forEach((cell, c) => (cell.firstChild.value = values?.[r][c] || "")));
  }

  /** Replaces all marks with those of a report and its faults; without them, with none. */
  mark(report, faults = []) {
    const { rows_valid: rows, columns_valid: columns, squares_valid: boxes, diagonals_valid: diagonals } = report ?? {};
    flag(this.#rulers.rows, rows);
    flag(this.#rulers.columns, columns);
    flag(this.#boxes, boxes);
    flag(this.#diagonals, diagonals);
    this.#diagonals.forEach((line) => (line.hidden = !diagonals));
    this.#cells.forEach((row, r) =>
      row.forEach((cell, c) => {
        cell.classList.remove(...MARKS);
        cell.classList.toggle("tinted", rows?.[r] === false || columns?.[c] === false);
        cell.firstChild.removeAttribute("aria-invalid");
        cell.firstChild.title = cell.firstChild.placeholder = "";
      }),
    );
    faults.forEach((fault) => fault.cells.forEach((cell) => markCell(this.input(cell), fault)));
  }

  #build(box) {
    const hadFocus = this.#root.contains(document.activeElement);
    this.box = box;
    const numbers = Array.from({ length: this.size }, (_, index) => index + 1);
    const across = this.size / box.columns;

    this.#cells = numbers.map((row) => numbers.map((column) => newCell(row, column)));
    this.#rulers = {
      rows: numbers.map((row) => newRuler(row, row, 0)),
      columns: numbers.map((column) => newRuler(column, 0, column)),
    };
    this.#boxes = numbers.map((_, index) => {
      const top = Math.floor(index / across) * box.rows + 1;
      const left = (index % across) * box.columns + 1;
      return newDrawing("box", top, left, box.rows, box.columns);
    });
    this.#diagonals = ["falling", "rising"].map((slope) => newDrawing(`diagonal ${slope}`, 1, 1, this.size, this.size));
    this.#diagonals.forEach((line) => (line.hidden = true));

    this.#root.style.setProperty("--size", this.size);
    this.#root.classList.toggle("dense", this.size > 9);
    this.#root.replaceChildren(
      ...this.#cells.map(newRow),
      ...this.#rulers.rows,
      ...this.#rulers.columns,
      ...this.#boxes,
      ...this.#diagonals,
    );
    const first = this.input({ row: 1, column: 1 });
    first.tabIndex = 0;
    if (hadFocus) {
      first.focus();
    }
  }
}

function flag(elements, valid) {
  elements.forEach((element, index) => element.classList.toggle("bad", valid?.[index] === false));
}

/** The title is both a tooltip and what a screen reader says after the cell's name. */
function markCell(input, { kind, text }) {
  input.parentElement.classList.add(kind);
  input.title = `${input.title} ${text}`.trim();
  if (kind === "ambiguous") {
    input.placeholder = "?";
  } else {
    input.setAttribute("aria-invalid", "true");
  }
}

function newRow(cells) {
  const row = document.createElement("div");
  row.setAttribute("role", "row");
  row.append(...cells);
  return row;
}

function newCell(row, column) {
  const input = document.createElement("input");
  Object.assign(input, { type: "text", inputMode: "numeric", autocomplete: "off", tabIndex: -1 });
  Object.assign(input.dataset, { row, column });
  input.setAttribute("aria-label", `Row ${row}, column ${column}`);
  const cell = placed("cell", row, column);
  cell.setAttribute("role", "gridcell");
  cell.append(input);
  return cell;
}

function newRuler(number, row, column) {
  const ruler = newDrawing(`ruler ${row ? "row" : "column"}`, row, column);
  ruler.textContent = number;
  return ruler;
}

function newDrawing(className, ...area) {
  const drawing = placed(className, ...area);
  drawing.setAttribute("aria-hidden", "true");
  return drawing;
}

/** Row and column 0 hold the rulers. */
function placed(className, row, column, rows = 1, columns = 1) {
  const element = document.createElement("div");
  element.className = className;
  element.style.gridArea = `${row + 1} / ${column + 1} / span ${rows} / span ${columns}`;
  return element;
}
