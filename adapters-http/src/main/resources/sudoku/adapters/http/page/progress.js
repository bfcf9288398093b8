// What "Check my progress" found, and how much of it still holds after later changes. It is saved as:
//
//   step     the state that was graded, encoded
//   grade    the server's grade
//   wrong    the positions of the wrong entries
//   problem  why it is ungraded, or ""

import { sizeOf } from "./boxes.js";
import { stepOf } from "./history.js";
import { decode } from "./saved-form.js";
import { positionOf, rulesOf } from "./state.js";

/** From the outcome of a request to grade the state. */
export function gradingOf(state, { report, problem = "" }) {
  const wrong = (report?.wrong_cells ?? []).map((cell) => positionOf(cell, sizeOf(state.box)));
  return { step: stepOf(state), grade: report?.grade ?? "ungraded", wrong, problem };
}

/**
 * An entry is wrong by the puzzle and the rules alone, so it stays wrong while others are mended. A dead end stays one
 * while all its entries stand. Good news holds only for the very state that was graded.
 */
export function progressOf(graded, state) {
  const then = graded && decode(graded.step);
  if (!then || taskOf(then) !== taskOf(state)) {
    return { wrong: [] };
  }
  const size = sizeOf(state.box);
  const stands = (position) => state.board[position] === then.board[position];
  const fresh = graded.step === stepOf(state);
  return {
    fresh,
    wrong: graded.wrong.filter(stands).map((at) => ({ row: Math.floor(at / size) + 1, column: (at % size) + 1 })),
    deadEnd: graded.grade === "wrong" && then.board.every((value, position) => !value || stands(position)),
    onTrack: graded.grade === "unfinished" && fresh,
    problem: graded.problem,
  };
}

function taskOf(state) {
  return JSON.stringify([rulesOf(state), state.puzzle]);
}
