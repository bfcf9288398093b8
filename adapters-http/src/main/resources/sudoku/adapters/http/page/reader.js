// Has the server say what a text holds: a board, its puzzle, or a variant with its rules and clues.

import { NO_REGION, USUAL_SIZES, boxName, boxesFor, labelsOf } from "./boxes.js";
import { besideDocument, documentIn, linkAmongWords, mayHaveBoardBeside } from "./puzzle-text.js";
import { blank } from "./state.js";

/** Each picture is fitted to the others of its kind, so many thousands would freeze the tab. */
const MOST_CLUES = 1000;

const LONGEST_NAME = 80;

/** Resolves to `{state, symbols}`, to `{state, reading}` for a variant, or to a problem as `Line` does. */
export async function read(line, pasted, { symbols, size, require }) {
  const { report, text, parameters, ...failure } = await firstReading(line, pasted, symbols, size);
  if (!report) {
    return failure;
  }
  // A document's signs show in each check. Those of any other text would be lost with it, and only a check finds all.
  const isDocument = report.variant && !/\w/.test(besideDocument(text));
  const checked = isDocument ? {} : await line.post("check", { ...parameters, "allow-unchecked": true }, text);
  const alone = report.variant && !isDocument ? await post(line, documentIn(text), {}) : { report };
  if (checked.problem || alone.problem) {
    return checked.problem ? checked : alone;
  }
  if (puzzleIn(alone.report) !== puzzleIn(report)) {
    return { problem: "The text has several puzzles. Paste one link at a time." };
  }
  const state = {
    ...blank(report.size, require),
    unseen: checked.report?.unchecked?.join() || null,
    puzzle: report.puzzle?.flat() ?? null,
    board: report.board.flat(),
  };
  return report.variant ? variantOf(state, text, alone.report) : { state, symbols: report.symbols };
}

function puzzleIn({ puzzle, variant }) {
  return JSON.stringify([puzzle, variant?.rules, variant?.clues]);
}

/**
 * The outcome, with the `text` and the `parameters` that gave it. A link is tried without the words around it, and a
 * board at the shown size if the server would not think of that. Neither guess keeps the text from being read as it is.
 */
async function firstReading(line, text, symbols, size) {
  const tried = async (text, parameters) => ({ text, parameters, ...(await post(line, text, parameters)) });
  const link = linkAmongWords(text);
  const box = USUAL_SIZES.includes(size) ? null : boxName(boxesFor(size)[0]);
  const guess = link ? await tried(link, {}) : box && (await tried(text, { box, symbols }));
  if (link && mayHaveBoardBeside(link, text, guess.report?.size)) {
    return tried(text, { symbols });
  }
  if (guess?.report || guess?.temporary) {
    return guess;
  }
  const plain = await tried(text, { symbols });
  return plain.problem && (link || (box && /--box/.test(plain.problem))) ? guess : plain;
}

/** Resolves to `{reading}` for a variant that was opened before, or to a problem. */
export async function reread(line, variant) {
  const outcome = await post(line, documentIn(variant), {});
  if (!outcome.report) {
    return outcome;
  }
  return outcome.report.variant ? { reading: readingOf(outcome.report) } : { problem: "The link's puzzle is damaged." };
}

/** Unseen rules do not keep a puzzle from being shown. They count when it is checked. */
async function post(line, text, parameters) {
  const outcome = await line.post("read", { ...parameters, "allow-unchecked": true }, text);
  return outcome.report?.variant?.clues.length > MOST_CLUES
    ? { problem: `The page draws at most ${MOST_CLUES} clues. Use the command line for this puzzle.` }
    : outcome;
}

/**
 * The `report` is of the document alone, and its board may be the stored solution. So the state keeps its board only if
 * the player has pasted it: it is another one, or it stands beside the document, in numbers or with letters past 9.
 */
function variantOf(state, text, report) {
  const digits = (some) => some.replace(/[^1-9]/g, "");
  const standsBeside = (values) => digits(besideDocument(text)).includes(digits(values.join("")));
  const isPasted =
    String(state.board) !== String(report.board) ||
    standsBeside(state.board) ||
    standsBeside(state.board.filter((value) => value <= 9));
  const name = [...report.variant.title.trim()].slice(0, LONGEST_NAME).join("") || null;
  return {
    state: { ...state, name, variant: documentIn(text), board: isPasted ? state.board : state.puzzle },
    reading: readingOf(report),
  };
}

/** The reply's `variant`, with its size and the labels of regions that are no boxes. */
function readingOf({ size, variant, regions }) {
  const labels = regions
    .flat()
    .map((region) => (region ? String.fromCharCode(64 + region) : NO_REGION))
    .join("");
  const rules = variant.rules.toSorted((one, other) => one.name.localeCompare(other.name));
  const signs = new Set(variant.signs.map((sign) => sign.replace(/ \(type \d+\)/, ""))); // no player knows the numbers
  return { ...variant, size, rules, signs: [...signs], regions: labels === labelsOf(blank(size)) ? null : labels };
}
