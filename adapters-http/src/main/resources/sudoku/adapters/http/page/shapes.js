// The pictures of clues. Each takes a clue, all clues of its kind and the board's size, and gives SVG elements.
// Colours and widths are in clues.css.

import { svg } from "./dom.js";
import {
  CELL,
  SIDES,
  centre,
  chevron,
  firstOf,
  heading,
  includes,
  middle,
  moved,
  neighbour,
  outline,
  through,
  trimmed,
} from "./geometry.js";

const RING = 40;
const DIRECTIONS = { UL: [-1, -1], UR: [1, -1], DL: [-1, 1], DR: [1, 1] };

/** A cage that overlaps earlier ones lies inside them, and its sum stands beside theirs. */
export function cage({ cells, value }, earlier) {
  const corner = firstOf(cells);
  const around = earlier.filter((other) => other.cells.some((cell) => includes(cells, cell)));
  const beside = around.filter((other) => includes([firstOf(other.cells)], corner));
  const [x, y] = moved(centre(corner), [-1, -1], 45);
  const dashes = path("dashes", outline(cells, 8 + 6 * Math.min(around.length, 2)));
  if (!value || value === "0") {
    return [dashes];
  }
  const width = 16 * value.length + 4;
  const left = x + 52 * beside.length;
  return [
    dashes,
    svg("rect", { class: "patch", x: left, y, width, height: 25 }),
    text("sum", [left + width / 2, y + 12], value),
  ];
}

export function area({ cells, clone_cells: clones }) {
  return [cells, clones].filter(Boolean).map((part) => path("area", outline(part, 5)));
}

/** The two parts of a clone have the same letter. */
export function clone(clue, earlier) {
  const letter = (earlier.length % 26) + 10;
  const label = (cells) => text("tag", moved(centre(firstOf(cells)), [-1, 1], 32), letter.toString(36).toUpperCase());
  return [...area(clue), label(clue.cells), label(clue.clone_cells)];
}

export function lettered(letter) {
  return (clue) => [...area(clue), ...clue.cells.map((cell) => text("tag", moved(centre(cell), [-1, 1], 32), letter))];
}

export function disc({ cells }) {
  return cells.map((cell) => circle("solid", centre(cell), 39));
}

export function square({ cells }) {
  return cells.map((cell) => rectangle("solid", centre(cell), centre(cell), 37, 3));
}

/** Arrowheads at the edges, outward for 1 and inward for -1. There is none toward a cell with the same mark. */
export function fortress(sense) {
  return ({ cells: [cell] }, _, { clues, size }) => {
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

/** A line's own number stands on its first step, on a square so that it is not taken for a dot. */
export function line({ lines, value }) {
  const label = (at) => [rectangle("solid", at, at, 15, 4), text("tag", at, value)];
  return lines.flatMap((cells) => [
    path("thick", through([cells[0], ...cells].map(centre))),
    ...(value ? label(middle(cells.slice(0, 2))) : []),
  ]);
}

export function thermometer({ lines }) {
  return lines.flatMap((cells) => [path("thick", through(cells.map(centre))), circle("solid", centre(cells[0]), 39)]);
}

/** It is hollow, with a core in the colour of the board. */
export function slowThermometer(clue) {
  const core = (cells) => [path("core", through(cells.map(centre))), circle("patch", centre(cells[0]), 30)];
  return [...thermometer(clue), ...clue.lines.flatMap(core)];
}

export function arrow({ cells, lines }) {
  const shafts = stretches(lines).map((points) => {
    const shaft = trimmed(points, RING, -14);
    return through(shaft) + chevron(shaft.at(-1), heading(...points.slice(-2)), 16, 14);
  });
  return [pill(cells), path("thin", shafts.join(""))];
}

export function betweenLine({ lines }) {
  return stretches(lines).flatMap((points) => [
    path("medium", through(trimmed(points, RING, RING))),
    ...endsOf(points).map(([end]) => circle("thin", end, RING)),
  ]);
}

export function doubleArrow(clue) {
  const head = ([end, next]) => chevron(moved(end, heading(end, next), RING + 4), heading(next, end), 16);
  return [...betweenLine(clue), path("medium", stretches(clue.lines).flatMap(endsOf).map(head).join(""))];
}

export function lockout({ lines }) {
  const diamond = ([end]) => path("thin filled", `${through(SIDES.map((side) => moved(end, side, 46)))}Z`);
  return stretches(lines).flatMap((points) => [path("medium", through(points)), ...endsOf(points).map(diamond)]);
}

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

export function pencilMarks({ cells: [cell], values }, _, { size }) {
  const marks = text("tag", moved(centre(cell), [0, 1], 36), values.join(size > 9 ? " " : ""));
  if (marks.textContent.length > 6) {
    marks.setAttribute("textLength", 86);
    marks.setAttribute("lengthAdjust", "spacingAndGlyphs");
  }
  return [marks];
}

/** A number beside the grid, in a frame whose corners have this radius, if there is one. */
export function outside(radius) {
  return (clue, _, { size }) => {
    const at = outsidePoint(clue.outside, size);
    const frame = radius === undefined ? [] : [rectangle("thin", at, at, 29, radius)];
    return [...frame, text("outer", at, clue.value ?? "?")];
  };
}

/** The arrow points at the corner where the diagonal starts. Two clues in one place each move toward their own. */
export function littleKiller({ outside: cell, direction, value }, _, { clues }) {
  const step = DIRECTIONS[direction];
  const shared = clues.filter((other) => includes([other.outside], cell)).length > 1;
  const tip = moved(centre(cell), step, 44);
  const shaft = through([moved(tip, step, shared ? -11 : -19), tip]) + chevron(tip, heading([0, 0], step), 9, 8);
  return [
    path("thin", shaft),
    text(shared ? "sum" : "outer", moved(centre(cell), step, shared ? 22 : 3), value ?? "?"),
  ];
}

/** Rising for 1, and falling for -1. */
export function diagonal(slope) {
  return (_, __, { size }) => {
    const side = size * CELL;
    return [path("thin", slope > 0 ? `M0 ${side}L${side} 0` : `M0 0L${side} ${side}`)];
  };
}

/** Stands in the legend for a rule that has nothing on the board. */
export function emblem(character) {
  return text("emblem", [CELL, CELL / 2], character);
}

function outsidePoint({ row, column }, size) {
  const inward = (number) => (number < 1) - (number > size);
  return moved(centre({ row, column }), [inward(column), inward(row)], 12);
}

/** A circle, or a pill around a straight run of cells. Cells that make no such run get an outline. */
function pill(cells) {
  const corner = (pick) => [0, 1].map((axis) => pick(...cells.map((cell) => centre(cell)[axis])));
  const [from, to] = [corner(Math.min), corner(Math.max)];
  const straight = Math.hypot(to[0] - from[0], to[1] - from[1]) === (cells.length - 1) * CELL;
  return straight ? rectangle("thin", from, to, RING, RING) : path("thin", outline(cells, CELL / 2 - RING));
}

/** The points of each line that is longer than one cell. */
function stretches(lines = []) {
  return lines.filter((cells) => cells.length > 1).map((cells) => cells.map(centre));
}

/** Each end of a line, with the point next to it. */
function endsOf(points) {
  return [points.slice(0, 2), points.slice(-2).reverse()];
}

function path(kind, d) {
  return svg("path", { class: kind, d });
}

function circle(kind, [cx, cy], r) {
  return svg("circle", { class: kind, cx, cy, r });
}

function rectangle(kind, [left, top], [right, bottom], margin, rx) {
  const size = { width: right - left + 2 * margin, height: bottom - top + 2 * margin };
  return svg("rect", { class: kind, x: left - margin, y: top - margin, ...size, rx });
}

function text(kind, [x, y], content) {
  return svg("text", { class: kind, x, y }, content);
}
