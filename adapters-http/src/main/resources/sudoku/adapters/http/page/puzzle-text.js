// Finds a variant's link or document in a text. What it holds is for the server to say.

import { attempt } from "./storage.js";

/** The data of an f-puzzles or SudokuMaker link. */
const DATA = /(^|[=/]|fpuz|fpuzzles|%3[Dd]|%2[Ff])N4[\w+/%\\ -]{20}/;

/** What stands around a link in a sentence, in Markdown or in a table. */
const AROUND = /[\s"'<>()[\],;|*`“”‘’]+/;

/** The smallest board has so many cells. */
const FEWEST_CELLS = 16;

/** The one link of a text that is no JSON. */
export function linkAmongWords(text) {
  const words = /^\s*(\{|\[\s*[{"])/.test(text) ? [] : text.split(AROUND);
  const [link, ...others] = new Set(words.filter((word) => DATA.test(word)));
  return link && !others.length ? link.replace(/[.:!?]+$/, "") : undefined;
}

/** Whether the words around a link could be a board for its puzzle. A date and a rating are too few digits for that. */
export function mayHaveBoardBeside(link, text, size = 0) {
  const cells = text.replaceAll(link, "").match(/[\d.]/g) ?? [];
  return cells.length >= Math.max(FEWEST_CELLS, (size * size) / 2);
}

/** The link or the JSON alone, from a text that the server has read as a variant. */
export function documentIn(text) {
  return foundIn(attempt(() => JSON.parse(text)) ?? text) ?? text.trim();
}

/** The same as the value of a request's field. */
export function documentValue(text) {
  const alone = documentIn(text);
  return attempt(() => JSON.parse(alone)) ?? alone;
}

/** The rest of such a text. */
export function besideDocument(text) {
  const compact = attempt(() => JSON.stringify(JSON.parse(text))) ?? text;
  return compact.replace(documentIn(text), "").trim();
}

function foundIn(value) {
  if (typeof value === "string") {
    return linkIn(value);
  }
  const isDocument = Array.isArray(value?.grid?.[0]) || value?.formatVersion || value?.puzzle?.cells;
  return isDocument ? JSON.stringify(value) : Object.values(Object(value)).map(foundIn).find(Boolean);
}

/** A form may have turned each + of a link into a space. */
function linkIn(text) {
  const line = text.split(/[\r\n]+/).find((one) => !one.trimStart().startsWith("#") && /N4\S/.test(one));
  const start = line?.split(AROUND).find((word) => DATA.test(word + " ".repeat(20)));
  return start && line.slice(line.indexOf(start)).trim().replaceAll(" ", "+").split(AROUND)[0];
}
