// Sizes, the shapes of their boxes, and the jigsaw regions that may replace them.

export const SIZES = Array.from({ length: 22 }, (_, index) => index + 4);

/** The sizes that the server recognises without being told. */
export const USUAL_SIZES = [4, 6, 9, 12, 16, 25];

/** The shapes that a size allows, the usual one first. A prime size has only its rows for boxes. */
export function boxesFor(size) {
  const shapes = Array.from({ length: size - 2 }, (_, index) => ({ rows: index + 2, columns: size / (index + 2) }))
    .filter(({ columns }) => Number.isInteger(columns))
    .sort((one, other) => Math.abs(one.rows - one.columns) - Math.abs(other.rows - other.columns));
  return shapes.length ? shapes : [{ rows: 1, columns: size }];
}

export function sizeOf({ rows, columns }) {
  return rows * columns;
}

export function boxName({ rows, columns }) {
  return `${rows}x${columns}`;
}

/** A variant may be smaller than the sizes that can be chosen. */
const BOXES = new Map([1, 2, 3, ...SIZES].flatMap(boxesFor).map((box) => [boxName(box), box]));

/** Undefined for a name that is none of the page's shapes. */
export function boxNamed(name) {
  return BOXES.get(name);
}

/** The label of a variant's cell that is in no region. */
export const NO_REGION = ".";

/** One character for each cell, the same for all cells of a box or region. */
export function labelsOf({ box, regions }) {
  const size = sizeOf(box);
  const boxAt = (row, column) => Math.floor(row / box.rows) * box.rows + Math.floor(column / box.columns);
  const label = (_, position) => String.fromCharCode(65 + boxAt(Math.floor(position / size), position % size));
  return regions ?? Array.from({ length: size * size }, label).join("");
}

/** The labels in a text: its letters and digits, or its numbers if there is just one for each cell. */
export function labelsIn(text, size) {
  const words = text.normalize("NFKC").match(/[a-z\d]+/gi) ?? [];
  const numbered = words.length === size * size && words.every((word) => word < 36);
  return (numbered ? words.map((word) => Number(word).toString(36)) : words).join("").toUpperCase();
}

/** Cuts what is in reading order, a list or a string, into its rows. */
export function rowsOf(cells) {
  const size = Math.sqrt(cells.length);
  return Array.from({ length: size }, (_, row) => cells.slice(row * size, (row + 1) * size));
}
