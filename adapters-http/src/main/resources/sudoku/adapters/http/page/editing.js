// Turns keys, composed text and pastes into moves, entries and texts to read.

import { sizeOf } from "./boxes.js";
import { $, isForBoard } from "./dom.js";
import { entered } from "./state.js";

const LONGEST_VALUE = 2;
const SECOND_DIGIT_MILLISECONDS = 1000;

export function connectEditing(boards, grid, textBox) {
  /** The last digit, while a second one may still join it: its value, its time and whether it made a step. */
  let first = null;

  function type(character) {
    const digit = /\d/.test(character);
    const joins = digit && first && performance.now() - first.time < SECOND_DIGIT_MILLISECONDS;
    const joined = joins ? first.value * 10 + Number(character) : Infinity;
    if (joined <= sizeOf(boards.state.box)) {
      enter(joined, first.changed);
    } else {
      const value = valueOf(character);
      const changed = enter(value);
      first = digit && value ? { value, changed, time: performance.now() } : null;
    }
  }

  function enter(value, amend = false) {
    first = null;
    return boards.change((state) => entered(state, grid.position, value), { amend });
  }

  /** NFKC makes full-width digits and letters plain. */
  function take(text, intoCell) {
    const plain = text.normalize("NFKC");
    if (intoCell && plain.trim().length <= LONGEST_VALUE) {
      [...(plain.trim() || plain)].forEach(type);
    } else if (plain.trim()) {
      textBox.take(text);
    }
    grid.draw(boards.state, boards.reading); // the browser has put the raw text into the cell
  }

  boards.onChange(() => (first = null));
  $("grid").addEventListener("focusin", () => (first = null));

  // An input method owns the cell until it has composed its text.
  $("grid").addEventListener("compositionstart", ({ target }) => target.select());
  $("grid").addEventListener("compositionend", ({ data }) => take(data, true));
  $("grid").addEventListener("input", ({ inputType = "", data }) => {
    if (!inputType.includes("Composition")) {
      take(inputType.startsWith("delete") ? " " : (data ?? ""), true);
    }
  });

  $("grid").addEventListener("keydown", (event) => {
    if (event.isComposing || event.altKey || event.metaKey) {
      return;
    }
    const next = destination(event.key, grid.position, sizeOf(boards.state.box));
    if (next !== undefined) {
      event.preventDefault();
      grid.focus(next);
    } else if (event.key === "Backspace" || event.key === "Delete") {
      event.preventDefault();
      enter(0);
    }
  });

  document.addEventListener("paste", (event) => {
    if (isForBoard(document.activeElement)) {
      event.preventDefault();
      first = null;
      take(event.clipboardData.getData("text/plain"), $("grid").contains(document.activeElement));
    }
  });
}

/** 0 for a blank, 10 for A and so on, and NaN for what is no value. */
function valueOf(character) {
  return " .。".includes(character) ? 0 : parseInt(character, 36);
}

function destination(key, position, size) {
  const column = position % size;
  const start = position - column;
  return {
    ArrowUp: position >= size ? position - size : position,
    ArrowDown: position + size < size * size ? position + size : position,
    ArrowLeft: Math.max(position - 1, start),
    ArrowRight: Math.min(position + 1, start + size - 1),
    Home: start,
    End: start + size - 1,
  }[key];
}
