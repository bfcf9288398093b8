// The pictures of clues that stand between cells or outside the grid. clues.js says how they are called.

import { centre, chevron, heading, includes, middle, moved, through } from "./geometry.js";
import { circle, path, rectangle, text } from "./pen.js";

const DIRECTIONS = { UL: [-1, -1], UR: [1, -1], DL: [-1, 1], DR: [1, 1] };

export function dot({ cells, value }) {
  const at = middle(cells);
  return value ? [circle("dot", at, 16), text("tag", at, value)] : [circle("dot", at, 12)];
}

export function letterOnEdge({ cells, value }) {
  return value ? [circle("patch", middle(cells), 16), text("letter", middle(cells), value.toUpperCase())] : [];
}

export function quadruple({ cells, values }) {
  const rows = values.length > 2 ? [values.slice(0, 2), values.slice(2)] : [values];
  const at = (index) => moved(middle(cells), [0, 1], 22 * index - 11 * (rows.length - 1));
  const kind = values.some((value) => value > 9) ? "small" : "tag";
  return [circle("dot", middle(cells), 29), ...rows.map((row, index) => text(kind, at(index), row.join(" ")))];
}

/** A number beside the grid, in a frame whose corners have this radius, if there is one. */
export function outside(radius) {
  return (clue, { size }) => {
    if (!clue.outside) {
      return [];
    }
    const at = outsidePoint(clue.outside, size);
    const frame = radius === undefined ? [] : [rectangle("thin", at, at, 29, radius)];
    return [...frame, text(clue.value?.length > 2 ? "sum" : "outer", at, clue.value ?? "?")];
  };
}

/** The arrow points at the corner where the diagonal starts. Two clues in one place each move toward their own. */
export function littleKiller({ outside: cell, direction, value }, { clues }) {
  const step = DIRECTIONS[direction];
  if (!cell || !step) {
    return [];
  }
  const shared = clues.filter((other) => other.outside && includes([other.outside], cell)).length > 1;
  const tip = moved(centre(cell), step, 44);
  const shaft = through([moved(tip, step, shared ? -11 : -19), tip]) + chevron(tip, heading([0, 0], step), 9, 8);
  return [
    path("thin", shaft),
    text(shared ? "sum" : "outer", moved(centre(cell), step, shared ? 22 : 3), value ?? "?"),
  ];
}

function outsidePoint({ row, column }, size) {
  const inward = (number) => (number < 1) - (number > size);
  return moved(centre({ row, column }), [inward(column), inward(row)], 12);
}
