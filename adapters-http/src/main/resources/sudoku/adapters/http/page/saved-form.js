// A state as the text of a link and of a saved step. People keep these, so version 1 must open for ever.

import { boxName, boxNamed, sizeOf } from "./boxes.js";
import { REQUIREMENTS } from "./state.js";

const VERSION = "1";

/** The board comes last, so that a link that was cut short is never taken for a whole one. */
export function encode({ box, regions, diagonal, require, puzzle, board }) {
  const fields = {
    v: VERSION,
    box: boxName(box),
    regions,
    diagonal,
    require,
    puzzle: puzzle && characters(puzzle),
    board: characters(board),
  };
  return String(new URLSearchParams(Object.entries(fields).filter(([, value]) => value)));
}

/** Throws an error whose message completes the sentence "The link …". */
export function decode(text) {
  const { v, box: name, regions, diagonal, require, puzzle, board } = Object.fromEntries(new URLSearchParams(text));
  requireVersion(v, VERSION);
  const box = boxNamed(name);
  requireWhole(box && REQUIREMENTS.includes(require) && [undefined, "true"].includes(diagonal));
  const size = sizeOf(box);
  return {
    box,
    regions: regions === undefined ? null : cells(regions, size),
    diagonal: diagonal === "true",
    require,
    puzzle: puzzle === undefined ? null : values(puzzle, size),
    board: values(board, size),
  };
}

export function requireVersion(found, known) {
  requireWhole(/^\d+$/.test(found));
  if (found !== known) {
    throw new Error("is from another version of this page");
  }
}

export function requireWhole(condition) {
  if (!condition) {
    throw new Error("is damaged");
  }
}

function characters(values) {
  return values.map((value) => value.toString(36).toUpperCase()).join("");
}

function cells(text, size) {
  requireWhole(text?.length === size * size && /^[A-Z\d]+$/.test(text));
  return text;
}

function values(text, size) {
  const numbers = [...cells(text, size)].map((character) => parseInt(character, 36));
  requireWhole(numbers.every((value) => value <= size));
  return numbers;
}
