// Turns a text in any layout into a board and its puzzle, by having the server check it.

import { USUAL_SIZES, boxName, boxesFor } from "./boxes.js";
import { positionOf } from "./state.js";

/**
 * Resolves to `{reading: {board, puzzle}}`, or to a problem as `Line` does. The size of the page's board is tried first
 * if the server would not think of it, but it never keeps a usual board from being read.
 */
export async function read(line, text, symbols, size) {
  const boxes = USUAL_SIZES.includes(size) ? [null] : [boxFor(size), null];
  let firstFailure;
  for (const box of boxes) {
    const outcome = await line.post("check", { box, symbols }, text);
    if (outcome.report) {
      return readingOf(outcome.report, line, text, symbols);
    }
    if (outcome.temporary) {
      return outcome;
    }
    firstFailure ??= outcome;
  }
  return firstFailure;
}

async function readingOf({ size, board, changed_givens: hasPuzzle }, line, text, symbols) {
  if (!hasPuzzle) {
    return { reading: { board: board.flat(), puzzle: null } };
  }
  // A report names only the givens that were changed. Against a blank board, that is all of them.
  const outcome = await line.post("check", { box: boxFor(size), symbols, puzzle: text }, ".".repeat(size * size));
  if (!outcome.report) {
    return outcome;
  }
  const puzzle = Array(size * size).fill(0);
  outcome.report.changed_givens.forEach((cell) => (puzzle[positionOf(cell, size)] = cell.given));
  return { reading: { board: board.flat(), puzzle } };
}

function boxFor(size) {
  return boxName(boxesFor(size)[0]);
}
