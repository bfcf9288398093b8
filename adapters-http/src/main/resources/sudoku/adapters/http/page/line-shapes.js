// The pictures of clues that run through cells. clues.js says how they are called.

import { CELL, SIDES, centre, chevron, heading, middle, moved, outline, through, trimmed } from "./geometry.js";
import { circle, path, rectangle, text } from "./pen.js";

const RING = 40;

/** A line's number stands on its first step only if the others have another. A square is not taken for a dot. */
export function line({ lines, value }, { clues }) {
  const labelled = value && clues.some((other) => other.value !== value);
  const label = (at) => [rectangle("solid", at, at, 15, 4), text("tag", at, value)];
  return occupied(lines).flatMap((cells) => [
    path("thick", through([cells[0], ...cells].map(centre))),
    ...(labelled ? label(middle(cells.slice(0, 2))) : []),
  ]);
}

export function thermometer({ lines }) {
  return occupied(lines).flatMap((cells) => [
    path("thick", through(cells.map(centre))),
    circle("solid", centre(cells[0]), 39),
  ]);
}

/** It is hollow, with a core in the colour of the board. */
export function slowThermometer(clue) {
  const core = (cells) => [path("core", through(cells.map(centre))), circle("patch", centre(cells[0]), 30)];
  return [...thermometer(clue), ...occupied(clue.lines).flatMap(core)];
}

export function arrow({ cells, lines }) {
  const shafts = stretches(lines).map((points) => {
    const shaft = trimmed(points, RING, 24);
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

/** Rising for 1, and falling for -1. */
export function diagonal(slope) {
  return (_, { size }) => {
    const side = size * CELL;
    return [path("thin", slope > 0 ? `M0 ${side}L${side} 0` : `M0 0L${side} ${side}`)];
  };
}

/** A circle, or a pill around a straight run of cells. Cells that make no such run get an outline. */
function pill(cells) {
  const corner = (pick) => [0, 1].map((axis) => pick(...cells.map((cell) => centre(cell)[axis])));
  const [from, to] = [corner(Math.min), corner(Math.max)];
  const straight = Math.hypot(to[0] - from[0], to[1] - from[1]) === (cells.length - 1) * CELL;
  return straight ? rectangle("thin", from, to, RING, RING) : path("thin", outline(cells, CELL / 2 - RING));
}

function occupied(lines) {
  return lines.filter((cells) => cells.length > 0);
}

/** The points of each line that is longer than one cell. */
function stretches(lines = []) {
  return lines.filter((cells) => cells.length > 1).map((cells) => cells.map(centre));
}

/** Each end of a line, with the point next to it. */
function endsOf(points) {
  return [points.slice(0, 2), points.slice(-2).reverse()];
}
