// The pictures of clues that fill or surround cells. clues.js says how they are called.

import { svg } from "./dom.js";
import { CELL, SIDES, centre, chevron, firstOf, includes, moved, neighbour, outline } from "./geometry.js";
import { circle, path, rectangle, text } from "./pen.js";

/** A cage that overlaps earlier ones lies inside them, and its sum stands beside theirs and beside a quadruple. */
export function cage({ cells, value }, { earlier, all }) {
  if (!cells.length) {
    return [];
  }
  const corner = firstOf(cells);
  const around = earlier.filter((other) => other.cells.some((cell) => includes(cells, cell)));
  const beside = around.filter((other) => includes([firstOf(other.cells)], corner));
  const [x, y] = moved(centre(corner), [-1, -1], 45);
  const dashes = path("dashes", outline(cells, 8 + 6 * Math.min(around.length, 2)));
  if (!value || value === "0") {
    return [dashes];
  }
  const width = 16 * value.length + 4;
  const isOnCorner = (clue) => [corner, neighbour(corner, [-1, -1])].every((cell) => includes(clue.cells ?? [], cell));
  const isCovered = all.some((clue) => clue.rule === "quadruple" && isOnCorner(clue));
  const left = x + (isCovered ? 25 : 0) + 52 * beside.length;
  return [
    dashes,
    svg("rect", { class: "patch", x: left, y, width, height: 25 }),
    text("sum", [left + width / 2, y + 12], value),
  ];
}

export function area({ cells }) {
  return [path("area", outline(cells, 5))];
}

/** Areas that clues join, directly or through others, have the same letter. An area of several clues is drawn once. */
export function clone(clue, { clues, earlier }) {
  const families = familiesOf(clues);
  const family = families.findIndex((names) => names.has(nameOf(clue.cells)));
  const letter = families.length > 1 ? String.fromCharCode(65 + (family % 26)) : "";
  const drawn = new Set(earlier.flatMap(areasOf).map(nameOf));
  return areasOf(clue).flatMap((cells) => [
    path("rim", outline(cells, 5)),
    ...(drawn.has(nameOf(cells)) ? [] : [...area({ cells }), cornerLetter(firstOf(cells), letter)]),
  ]);
}

/** A cell may have several kinds, so each kind has a corner of its own. */
export function lettered(letter, corner) {
  return (clue) => [...area(clue), ...clue.cells.map((cell) => cornerLetter(cell, letter, corner))];
}

export function disc({ cells }) {
  return cells.map((cell) => circle("solid", centre(cell), 39));
}

export function square({ cells }) {
  return cells.map((cell) => rectangle("solid", centre(cell), centre(cell), 37, 3));
}

/** Arrowheads at the edges, outward for 1 and inward for -1. There is none toward a cell with the same mark. */
export function fortress(sense) {
  return ({ cells: [cell] }, { clues, size }) => {
    const open = SIDES.filter((side) => {
      const beside = neighbour(cell, side);
      const onBoard = [beside.row, beside.column].every((number) => number >= 1 && number <= size);
      return onBoard && !clues.some(({ cells }) => includes(cells, beside));
    });
    const heads = open.map((side) =>
      chevron(moved(centre(cell), side, 39 + 4 * sense), moved([0, 0], side, sense), 8, 11),
    );
    return [rectangle("area", centre(cell), centre(cell), CELL / 2, 0), path("thin", heads.join(""))];
  };
}

export function pencilMarks({ cells: [cell], values }, { size }) {
  const marks = text("tag", moved(centre(cell), [0, 1], 36), values.join(size > 9 ? " " : ""));
  if (marks.textContent.length > 6) {
    marks.setAttribute("textLength", 86);
    marks.setAttribute("lengthAdjust", "spacingAndGlyphs");
  }
  return [marks];
}

function areasOf({ cells, clone_cells: clones }) {
  return [cells, clones];
}

function nameOf(cells) {
  return String(cells.map(centre).sort());
}

/** The names of the areas, in sets that no clue joins. */
function familiesOf(clones) {
  let families = [];
  for (const names of clones.map((clue) => areasOf(clue).map(nameOf))) {
    const isJoined = (family) => names.some((name) => family.has(name));
    const joined = new Set([...names, ...families.filter(isJoined).flatMap((family) => [...family])]);
    families = [...families.filter((family) => !isJoined(family)), joined];
  }
  return families;
}

function cornerLetter(cell, letter, corner = [-1, 1]) {
  return text("tag", moved(centre(cell), corner, 32), letter);
}
