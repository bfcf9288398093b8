// Small pieces of English.

const and = new Intl.ListFormat("en-GB");

export function listed(items) {
  return and.format(items);
}

export function place({ row, column }) {
  return `r${row}c${column}`;
}

export function places(cells) {
  return listed(cells.map(place));
}

export function count(number, noun, plural = `${noun}s`) {
  return `${number} ${number === 1 ? noun : plural}`;
}

export function sentence(text) {
  return text.charAt(0).toUpperCase() + text.slice(1).replace(/\.?$/, ".");
}

/** Joins those that are not empty or false. */
export function sentences(...parts) {
  return parts.filter(Boolean).join(" ");
}
