// Points and paths for the drawing of clues. A point is [x, y], and a cell is 100 by 100.

export const CELL = 100;

/** Steps to the four neighbours, clockwise from the one above. */
export const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

export function centre({ row, column }) {
  return [(column - 0.5) * CELL, (row - 0.5) * CELL];
}

/** Between two cells, that is on their edge; between four, on their corner. */
export function middle(cells) {
  const mean = (axis) => cells.reduce((sum, cell) => sum + centre(cell)[axis], 0) / cells.length;
  return [mean(0), mean(1)];
}

export function moved([x, y], [right, down], distance) {
  return [x + right * distance, y + down * distance];
}

/** A step of length 1 from one point toward another. */
export function heading([x, y], [toX, toY]) {
  const length = Math.hypot(toX - x, toY - y) || 1;
  return [(toX - x) / length, (toY - y) / length];
}

/** A quarter turn clockwise. */
export function turned([right, down]) {
  return [-down, right];
}

export function neighbour({ row, column }, [right, down]) {
  return { row: row + down, column: column + right };
}

export function includes(cells, { row, column }) {
  return cells.some((cell) => cell.row === row && cell.column === column);
}

export function firstOf(cells) {
  return cells.reduce((first, cell) => ((cell.row - first.row || cell.column - first.column) < 0 ? cell : first));
}

export function through(points) {
  return `M${points.join("L")}`;
}

/** The points of a line, with its start drawn back by one distance and its end by another. */
export function trimmed(points, atStart, atEnd) {
  const toward = (end, next, distance) => moved(end, heading(end, next), distance);
  return [toward(points[0], points[1], atStart), ...points.slice(1, -1), toward(points.at(-1), points.at(-2), atEnd)];
}

/** An open arrowhead with its tip at a point. */
export function chevron(tip, direction, length, spread = length) {
  const back = moved(tip, direction, -length);
  return through([moved(back, turned(direction), spread), tip, moved(back, turned(direction), -spread)]);
}

/** Closed paths just inside the border of some cells, so that dashes run on around the corners. */
export function outline(cells, inset) {
  const next = new Map();
  for (const cell of cells) {
    for (const out of SIDES.filter((side) => !includes(cells, neighbour(cell, side)))) {
      const [right, down] = turned(out);
      const end = (along) => {
        const beside = neighbour(cell, along);
        const bend = !includes(cells, beside) ? -inset : includes(cells, neighbour(beside, out)) ? inset : 0;
        return String(moved(moved(centre(cell), out, CELL / 2 - inset), along, CELL / 2 + bend));
      };
      next.set(end([-right, -down]), end([right, down]));
    }
  }
  return [...next.keys()].map((start) => takeLoop(next, start)).join("");
}

/** Follows the edges from a point back to it, and removes them. Empty if an earlier loop has had that point. */
function takeLoop(next, start) {
  const points = [];
  for (let point = start; next.has(point);) {
    points.push(point);
    point = next.get(point);
    next.delete(points.at(-1));
  }
  return points.length ? `${through(points)}Z` : "";
}
