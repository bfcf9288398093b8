// The server's reports in words.
//
// A result has a tone, a headline, a detail, the scope of the check and its faults. A fault is its kind, its sentence
// and the cells that it is about.

import { sentence, unjudged } from "./advice.js";
import { hasEntries, hasPlainRules, hasUsualBox, isLocked } from "./state.js";

const SOLUTIONS = {
  none: "It has no solution.",
  unique: "It has exactly one solution.",
  multiple: "It has several solutions.",
  undecided: "Undecided: the search reached its limit before it could count the solutions.",
};

const PROSE = "It may have rules that are only in the setter's text.";

const and = new Intl.ListFormat("en-GB");

export const UNFINISHED_REGIONS = {
  tone: "problem",
  headline: "Not checked",
  detail: "The regions are unfinished. Give each cell a label, or choose a shape under Box.",
};

export function unseenRules(signs) {
  return {
    tone: "problem",
    headline: "Not checked: unseen rules",
    detail: `This puzzle seems to have rules that the checker cannot see. It has ${and.format(signs)}.`,
    asksToGoOn: true,
  };
}

export function failure(headline, { problem, temporary }) {
  const detail = unjudged(problem) + (temporary ? " The page keeps trying, and you can go on." : "");
  return { tone: "problem", headline, detail };
}

/** For a state, a variant's reading, what still holds of the last grading, and the report of the state's check. */
export function result(findings) {
  const { report, progress } = findings;
  const { tone, headline, detail } = progressResult(findings) ?? verdict(findings);
  const partial = tone === "passed" && report.unchecked?.length;
  return {
    tone: partial ? "problem" : tone,
    headline: partial ? `${headline}, by the known rules only` : headline,
    detail,
    scope: scopeOf(findings),
    faults: [...progress.wrong.map(wrongEntry), ...faultsOf(report)],
  };
}

export function places(cells) {
  return and.format(cells.map(({ row, column }) => `r${row}c${column}`));
}

/** Undefined where grading has nothing to add to the verdict. */
function progressResult({ state, reading, report, progress: { fresh, wrong, deadEnd, onTrack, problem } }) {
  if (wrong.length) {
    const detail = "What is struck through fits no solution of the puzzle.";
    return { tone: "failed", headline: count(wrong.length, "wrong entry", "wrong entries"), detail };
  }
  if (deadEnd && report.valid && !report.changed_givens?.length) {
    return { tone: "failed", headline: "Dead end", detail: "No solution of the puzzle has all these entries at once." };
  }
  if (problem && report.status !== "solved" && (fresh || report.passed)) {
    return /no solution/.test(problem)
      ? { tone: "failed", headline: "The puzzle has no solution", detail: noSolution(reading) }
      : failure("Progress not checked", { problem });
  }
  if (onTrack && (report.passed || hasEntries(state))) {
    const blanks = count(state.board.filter((value) => value === 0).length, "cell");
    const detail = sentences(`No entry is wrong. ${blanks} to go.`, SOLUTIONS[report.solutions]);
    return { tone: "passed", headline: "On track", detail };
  }
}

function noSolution(reading) {
  return sentences(
    "No entries can complete these givens.",
    reading ? reading.ruleset && PROSE : "Unlock the puzzle to mend them.",
  );
}

function verdict({ state, reading, report }) {
  const untested = report.passed && report.status === "incomplete" && !report.solutions;
  return {
    tone: report.passed ? "passed" : "failed",
    headline: headline(report, state.require),
    detail: sentences(
      status(report),
      SOLUTIONS[report.solutions],
      reading?.ruleset && report.valid && isFlawed(state, report) && PROSE,
      report.status === "solved" && report.changed_givens?.length === 0 && "It keeps every given of its puzzle.",
      untested && isLocked(state) && hasEntries(state) && "An entry may still be wrong: check your progress to know.",
    ),
  };
}

/** Whether the puzzle, and no entry, is to blame for the number of solutions. */
function isFlawed(state, { solutions }) {
  return solutions === "multiple" ? state.require === "unique" : solutions === "none" && !hasEntries(state);
}

function status({ status, conflicts, violations }) {
  if (status === "invalid") {
    return sentences(
      conflicts.length && "The ringed cells repeat a value.",
      violations?.length && "The cells with a corner flag break a rule.",
    );
  }
  const kept = violations ? "value repeats and no clue is broken" : "value repeats";
  return status === "solved" ? `Every cell is filled. No ${kept}.` : `No ${kept}. Some cells are blank.`;
}

function headline(report, requirement) {
  if (report.passed) {
    return report.status === "solved" ? "Solved" : `Passes: ${requirement}`;
  }
  if (!report.valid) {
    const { conflicts, violations } = report;
    const counts = [
      conflicts.length && count(conflicts.length, "conflict"),
      violations?.length && count(violations.length, "broken clue"),
    ];
    return `Fails: ${counts.filter(Boolean).join(", ")}`;
  }
  if (report.changed_givens?.length) {
    return `Fails: ${count(report.changed_givens.length, "changed given")}`;
  }
  return report.solutions === "undecided" ? "Fails: undecided" : `Fails: not ${requirement}`;
}

/** Names what was left out, and the rules unless they are the plain ones. */
function scopeOf({ state, reading }) {
  const rules = [
    "rows",
    "columns",
    state.regions || reading?.regions ? "jigsaw regions" : boxesOf(state),
    state.diagonal && "both diagonals",
    ...(reading?.rules ?? []).map(({ name }) => name),
  ].filter(Boolean);
  return sentences(
    reading?.signs.length && `Not checked: any rule behind ${and.format(reading.signs)}.`,
    !hasPlainRules(state) && `Checked: ${and.format(rules)}.`,
  );
}

function boxesOf(state) {
  return hasUsualBox(state) ? "boxes" : `${state.box.rows}×${state.box.columns} boxes`;
}

function faultsOf(report) {
  return [
    ...report.conflicts.map(conflict),
    ...(report.violations ?? []).map(violation),
    ...(report.changed_givens ?? []).map(changedGiven),
    ...(report.ambiguous_cells ? [ambiguity(report.ambiguous_cells)] : []),
  ];
}

function wrongEntry(cell) {
  return { kind: "wrong", cells: [cell], text: `The entry at ${places([cell])} is wrong.` };
}

function conflict({ unit, index, value, cells }) {
  return { kind: "conflict", cells, text: sentence(`${unit} ${index} repeats ${value} at ${places(cells)}`) };
}

function violation({ cells, message }) {
  return { kind: "violation", cells, text: sentence(message) };
}

function changedGiven(cell) {
  const now = cell.found ? `changed to ${cell.found}` : "erased";
  return { kind: "changed", cells: [cell], text: `The given ${cell.given} at ${places([cell])} was ${now}.` };
}

function ambiguity(cells) {
  const where = cells.length > 12 ? `in ${cells.length} cells` : `at ${places(cells)}`;
  const text = `Two solutions differ ${where}. Other solutions may differ in cells that are not marked.`;
  return { kind: "ambiguous", cells, text };
}

function count(number, noun, plural = `${noun}s`) {
  return `${number} ${number === 1 ? noun : plural}`;
}

function sentences(...parts) {
  return parts.filter(Boolean).join(" ");
}
