// Has the server say what a text holds: a board, its puzzle, or a variant with its rules and clues.

import { USUAL_SIZES, boxName, boxesFor, labelsOf } from "./boxes.js";
import { blank } from "./state.js";

/** A variant goes to the server in the address of each request, and the JDK's server takes 380 KiB there. */
const LONGEST_VARIANT = 300_000;

/** Each picture is fitted to the others of its kind, so many thousands would freeze the tab. */
const MOST_CLUES = 1000;

const LONGEST_NAME = 80;

/**
 * Resolves to `{state}`, with a `reading` too for a variant, or to a problem as `Line` does. The shown board's size
 * is tried first if the server would not think of it, but it never keeps another board from being read.
 */
export async function read(line, text, { symbols, size, require }) {
  const box = USUAL_SIZES.includes(size) ? null : boxName(boxesFor(size)[0]);
  const first = await post(line, text, { box, symbols });
  const second = box && first.problem && !first.temporary ? await post(line, text, { symbols }) : first;
  if (!second.report) {
    return /--box/.test(second.problem) ? first : second;
  }
  const { report } = second;
  return report.variant
    ? variantOf(text, report)
    : { state: { ...blank(report.size, require), board: report.board.flat(), puzzle: report.puzzle?.flat() ?? null } };
}

/** Resolves to `{reading}` for a variant that was opened before, or to a problem. */
export async function reread(line, variant) {
  const outcome = await post(line, variant, {});
  if (!outcome.report) {
    return outcome;
  }
  return outcome.report.variant ? { reading: readingOf(outcome.report) } : { problem: "The link's puzzle is damaged." };
}

/** Unseen rules do not keep a puzzle from being shown. The player is asked before it is checked. */
async function post(line, text, parameters) {
  const outcome = await line.post("read", { ...parameters, "allow-unchecked": true }, text);
  return outcome.report?.variant?.clues.length > MOST_CLUES
    ? { problem: `The page draws at most ${MOST_CLUES} clues. Use the command line for this puzzle.` }
    : outcome;
}

/** The report's `board` may be the document's stored solution, so only its givens are taken. */
function variantOf(text, report) {
  const variant = compact(text);
  if (String(new URLSearchParams({ variant })).length > LONGEST_VARIANT) {
    return { problem: "This puzzle is too long for the page. Paste its f-puzzles link, or use the command line." };
  }
  const givens = report.puzzle.flat();
  const name = [...report.variant.title.trim()].slice(0, LONGEST_NAME).join("") || null;
  return {
    state: { ...blank(report.size, "valid"), name, variant, puzzle: givens, board: givens },
    reading: readingOf(report),
  };
}

/** The title, author, ruleset, rules, clues and signs of unseen rules, and the labels of regions that are no boxes. */
function readingOf({ size, variant, regions }) {
  const labels = String.fromCharCode(...regions.flat().map((region) => 64 + region));
  const rules = variant.rules.toSorted((one, other) => one.name.localeCompare(other.name));
  return { ...variant, rules, regions: labels === labelsOf(blank(size)) ? null : labels };
}

/** JSON without its white space. */
function compact(text) {
  try {
    return JSON.stringify(JSON.parse(text));
  } catch {
    return text.trim();
  }
}
