// What "Check my progress" found, and how much of it still holds after later changes. It is saved as:
//
//   step      the state that was graded, encoded
//   grade     the server's grade
//   wrong     the positions of the wrong entries
//   problem   why it is ungraded, or ""
//   byStored  whether a stored solution was the judge

import { sizeOf } from "./boxes.js";
import { stepOf } from "./history.js";
import { decode } from "./saved-form.js";
import { keepsGivens, positionOf, rulesOf } from "./state.js";

/** From the outcome of a request to grade the state. */
export function gradingOf(state, { report, problem = "" }, byStored) {
  const wrong = (report?.wrong_cells ?? []).map((cell) => positionOf(cell, sizeOf(state.box)));
  return { step: stepOf(state), grade: report?.grade ?? "ungraded", wrong, problem, byStored };
}

/**
 * An entry is wrong by the puzzle and the rules alone, so it stays wrong while others are mended. A dead end stays one
 * while all its entries stand, but a board that lacked a given was wrong for that alone. Good news holds only for the
 * very state that was graded.
 */
export function progressOf(graded, state, byStored) {
  const then = graded && decode(graded.step);
  if (!then || taskOf(then) !== taskOf(state) || graded.byStored !== byStored) {
    return { wrong: [] };
  }
  const size = sizeOf(state.box);
  const stands = (position) => state.board[position] === then.board[position];
  const fresh = graded.step === stepOf(state);
  const allStand = then.board.every((value, position) => !value || stands(position));
  return {
    fresh,
    wrong: graded.wrong.filter(stands).map((at) => ({ row: Math.floor(at / size) + 1, column: (at % size) + 1 })),
    deadEnd: graded.grade === "wrong" && keepsGivens(then) && allStand,
    onTrack: graded.grade === "unfinished" && fresh,
    problem: graded.problem,
    noSolution: /no solution/.test(graded.problem),
  };
}

function taskOf(state) {
  return JSON.stringify([rulesOf(state), state.puzzle]);
}
