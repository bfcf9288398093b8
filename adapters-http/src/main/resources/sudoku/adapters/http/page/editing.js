// Turns keys and pastes in the grid into moves, values and texts.

const LONGEST_VALUE = 2;

/** Calls `onEdit()` after a cell has changed, and `onText(text)` for a paste that is more than one value. */
export function makeEditable(root, grid, { onEdit, onText }) {
  let before = "";
  let firstDigit = ""; // of a value past 9, until the focus moves

  function enter(input, text) {
    const typed = text.trim();
    if (typed.length > LONGEST_VALUE) {
      input.value = before;
      onText(text);
      return;
    }
    const readings = typed ? [firstDigit + typed, typed].map(valueOf) : [0];
    const value = readings.find((reading) => reading <= grid.size);
    input.value = value === undefined ? before : value || "";
    firstDigit = value < 10 ? input.value : "";
    if (input.value !== before) {
      before = input.value;
      onEdit();
    }
  }

  root.addEventListener("focusin", ({ target }) => {
    root.querySelector("[tabindex='0']").tabIndex = -1; // Tab stops once in the grid, not at every cell
    target.tabIndex = 0;
    before = target.value;
    firstDigit = "";
  });

  root.addEventListener("beforeinput", ({ target }) => (before = target.value));
  root.addEventListener("input", ({ target, data }) => enter(target, data ?? ""));

  root.addEventListener("paste", (event) => {
    event.preventDefault();
    before = event.target.value;
    firstDigit = "";
    const text = event.clipboardData.getData("text/plain");
    if (text) {
      enter(event.target, text);
    }
  });

  root.addEventListener("keydown", (event) => {
    const { target, key } = event;
    const next = destination(key, Number(target.dataset.row), Number(target.dataset.column), grid.size);
    if (next && !event.altKey && !event.metaKey) {
      event.preventDefault();
      grid.input(next)?.focus();
    } else if (key === "Backspace" || key === "Delete") {
      event.preventDefault();
      before = target.value;
      enter(target, "");
    }
  });
}

/** 0 for a blank, and NaN for what is no value. */
function valueOf(text) {
  if (/^\d+$/.test(text)) {
    return Number(text);
  }
  return text === "." ? 0 : NaN;
}

function destination(key, row, column, size) {
  return {
    ArrowUp: { row: row - 1, column },
    ArrowDown: { row: row + 1, column },
    ArrowLeft: { row, column: column - 1 },
    ArrowRight: { row, column: column + 1 },
    Home: { row, column: 1 },
    End: { row, column: size },
  }[key];
}
