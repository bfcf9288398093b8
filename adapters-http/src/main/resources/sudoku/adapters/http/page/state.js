// The state of one board, and every change to it as a pure function. A state is never modified.
//
//   name       a variant's title or an example's name, or null
//   box        the rows and columns of a box, and so the size
//   regions    a jigsaw's label for each cell, as one string, or null
//   draft      the text of regions that do not fit the board yet, or null
//   diagonal   whether the long diagonals are units
//   variant    the link or JSON of the document that has the board's rules, or null
//   partly     whether the player has agreed to go on without the variant's unseen rules
//   unseen     the names of the signs of other rules that stood beside a pasted board, joined by commas, or null
//   require    the requirement
//   puzzle     the givens in reading order, 0 for a blank, or null
//   unlocked   whether the puzzle's givens are being edited beside its entries
//   board      the values that are shown, givens and entries alike, in the same form as the puzzle

import { boxName, boxesFor, sizeOf } from "./boxes.js";

export const REQUIREMENTS = ["valid", "solved", "solvable", "unique", "minimal"];

export const EMPTY = blank(9, "valid");

/** An empty board with plain rules. */
export function blank(size, require) {
  return {
    name: null,
    box: boxesFor(size)[0],
    regions: null,
    draft: null,
    diagonal: false,
    variant: null,
    partly: false,
    unseen: null,
    require,
    puzzle: null,
    unlocked: false,
    board: Array(size * size).fill(0),
  };
}

export function entered(state, position, value) {
  if (!(value <= sizeOf(state.box)) || isFixed(state, position)) {
    return state;
  }
  const put = (values) => values.map((old, at) => (at === position ? value : old));
  return { ...state, board: put(state.board), puzzle: state.unlocked ? put(state.puzzle) : state.puzzle };
}

export function locked(state) {
  return { ...state, puzzle: state.puzzle ?? state.board, unlocked: false };
}

/** While there are entries the puzzle is kept, for nothing else tells them from the givens. */
export function unlocked(state) {
  return hasEntries(state) ? { ...state, unlocked: true } : { ...state, puzzle: null };
}

/** A puzzle loses only its entries, however often it is cleared. Any other board loses its values and rules. */
export function cleared(state) {
  return state.puzzle ? { ...state, board: state.puzzle } : blank(sizeOf(state.box), state.require);
}

/** A pasted board under this state's rules. It answers this puzzle if it can be meant to; a variant's always is. */
export function withPasted(state, { puzzle, board, unseen }) {
  const answer = { ...state, board, unseen: state.unseen ?? unseen, unlocked: false };
  const isAnswer = state.variant || (!puzzle && state.puzzle && (isFull(answer) || keepsGivens(answer)));
  return isAnswer ? answer : { ...answer, name: null, puzzle };
}

/** The rules that the page's controls set. */
export function rulesOf({ box, regions, draft, diagonal }) {
  return { box, regions, draft, diagonal };
}

export function hasUsualBox({ box }) {
  return boxName(box) === boxName(boxesFor(sizeOf(box))[0]);
}

export function hasPlainRules(state) {
  return hasUsualBox(state) && !state.regions && !state.diagonal && !state.variant && !state.unseen;
}

/** A given that a pasted answer has changed does not count, so that it can be put right. */
export function isGiven({ puzzle, board }, position) {
  return board[position] !== 0 && board[position] === puzzle?.[position];
}

export function isFixed(state, position) {
  return isGiven(state, position) && !state.unlocked;
}

export function isLocked({ puzzle, unlocked }) {
  return puzzle !== null && !unlocked;
}

export function hasEntries({ puzzle, board }) {
  return puzzle !== null && board.some((value, position) => value !== puzzle[position]);
}

export function isEmpty({ board }) {
  return board.every((value) => value === 0);
}

export function isFull({ board }) {
  return !board.includes(0);
}

export function keepsGivens({ puzzle, board }) {
  return puzzle.every((given, position) => given === 0 || given === board[position]);
}

/** The place in reading order, from 0, of a cell that a report names. */
export function positionOf({ row, column }, size) {
  return (row - 1) * size + column - 1;
}

/** Whether the requirement is about the solutions, and not only about the values that stand. */
export function asksForSearch({ require }) {
  return require !== "valid" && require !== "solved";
}
