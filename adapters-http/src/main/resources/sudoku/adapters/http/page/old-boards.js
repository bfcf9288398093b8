// The boards that versions 1 and 2 saved, all under one key. They are only taken apart here, so that damage to one is
// found later, and costs no other.

import { attempt, shared } from "./storage.js";

/** Under the second, those versions set aside all boards if one was damaged. */
const KEYS = ["sudoku-checker", "sudoku-checker-unread"];

/** Each board as `{id, saved}`, the one that was shown first. The id comes from its text, so all tabs agree on it. */
export function oldBoards() {
  return KEYS.flatMap(boardsUnder).map((saved) => ({ id: idOf(saved), saved }));
}

/** Takes a board out, once it is saved in today's form or removed. */
export function forgetOldBoard(id) {
  for (const key of KEYS) {
    const all = boardsUnder(key);
    const boards = all.filter((saved) => idOf(saved) !== id);
    if (boards.length === 0) {
      shared.remove(key);
    } else if (boards.length < all.length) {
      shared.set(key, JSON.stringify({ version: 2, shown: boards[0].id, boards }));
    }
  }
}

function boardsUnder(key) {
  const text = shared.get(key);
  if (text === null) {
    return [];
  }
  const { version, boards, shown, steps, at } = attempt(() => JSON.parse(text)) ?? {};
  if (version === 1) {
    return [{ steps, at }];
  }
  const found = version === 2 && Array.isArray(boards) ? boards.map(Object) : piecesOf(text);
  return found.toSorted((one, other) => (other.id === shown) - (one.id === shown));
}

/** For a text that is no JSON. Version 2 began each board so, and a string cannot hold a bare quote. */
function piecesOf(text) {
  const pieces = text.split(/(?=\{"id":)/);
  return (pieces.length > 1 ? pieces.slice(1) : pieces).map(
    (piece) => attempt(() => JSON.parse(piece.replace(/(,|\](,"shown":\d+)?\})$/, ""))) ?? { damaged: piece },
  );
}

function idOf(saved) {
  const text = JSON.stringify(saved);
  const hash = [...text].reduce((sum, character) => Math.imul(sum ^ character.codePointAt(0), 16777619) >>> 0, 1);
  return `old-${text.length}-${hash}`;
}
