// The page's one state, and every change to it as a pure function. A state is never modified.
//
//   box       the rows and columns of a box, and so the size
//   regions   a jigsaw's label for each cell, as one string, or null
//   diagonal  whether the long diagonals are units
//   require   the requirement
//   puzzle    the givens in reading order, 0 for a blank, or null
//   board     the values that are shown, givens and entries alike, in the same form

import { boxesFor, sizeOf } from "./boxes.js";

export const REQUIREMENTS = ["valid", "solved", "solvable", "unique"];

export const EMPTY = resized({ diagonal: false, require: "valid" }, 9);

export function resized(state, size) {
  return { ...state, box: boxesFor(size)[0], regions: null, puzzle: null, board: Array(size * size).fill(0) };
}

/** With another board and its puzzle. The boxes or regions stay if they still fit. */
export function loaded(state, { board, puzzle }) {
  const fitting = board.length === state.board.length ? state : resized(state, Math.sqrt(board.length));
  return { ...fitting, board, puzzle };
}

export function entered(state, position, value) {
  const allowed = value <= sizeOf(state.box) && !isGiven(state, position);
  return allowed ? { ...state, board: state.board.map((old, at) => (at === position ? value : old)) } : state;
}

export function locked(state) {
  return { ...state, puzzle: state.board };
}

export function unlocked(state) {
  return { ...state, puzzle: null };
}

/** Without the entries if there are any, and otherwise without anything. */
export function cleared(state) {
  return hasEntries(state)
    ? { ...state, board: state.puzzle }
    : { ...state, puzzle: null, board: state.board.map(() => 0) };
}

/** A given that a pasted answer has changed does not count, so that it can be put right. */
export function isGiven({ puzzle, board }, position) {
  return board[position] !== 0 && board[position] === puzzle?.[position];
}

export function hasEntries({ puzzle, board }) {
  return puzzle !== null && board.some((value, position) => value !== puzzle[position]);
}

export function isEmpty({ board }) {
  return board.every((value) => value === 0);
}

/** The place in reading order, from 0, of a cell that a report names. */
export function positionOf({ row, column }, size) {
  return (row - 1) * size + column - 1;
}
