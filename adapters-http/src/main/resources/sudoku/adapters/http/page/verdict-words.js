// The report of a check in words. Where a board has a puzzle, they say whether the puzzle or the entries are meant.

import { count, sentences } from "./phrases.js";
import { hasEntries, isLocked } from "./state.js";

const UNDECIDED = "The search reached its limit before it could tell.";

/** The `tone`, the `headline` and the `detail`, of which `solutions` is the sentence about their number. */
export function verdictOf(found) {
  const { state, report, puzzle } = found;
  if (report.valid && report.solutions === "none" && !report.changed_givens?.length) {
    const blamesEntries = hasEntries(state) && puzzle.solutions !== "none";
    return blamesEntries ? deadEnd(puzzle) : noSolution(found, puzzle ?? report);
  }
  const solutions = report.valid && solutionsOf(state, report);
  const untested = report.passed && report.status === "incomplete" && !report.solutions;
  return {
    tone: report.passed ? "passed" : "failed",
    headline: headline(state, report),
    solutions,
    detail: sentences(
      status(report),
      solutions,
      report.status === "solved" && report.changed_givens?.length === 0 && "It keeps every given of its puzzle.",
      untested && isLocked(state) && hasEntries(state) && "An entry may still be wrong: check your progress to know.",
    ),
  };
}

/** For the report on the givens alone, which is also the one to mark. */
export function noSolution({ state, reading }, report) {
  const { cells = [], clues = [] } = report.contradiction ?? {};
  const headline = state.puzzle ? "The puzzle has no solution" : "Fails: no solution";
  return {
    tone: "failed",
    headline: report.unchecked?.length ? "No solution by the known rules" : headline,
    detail: sentences(
      hasEntries(state) && "Your entries are not to blame.",
      cells.length + clues.length ? "What is marked cannot hold together." : "No entries can complete it.",
      isLocked(state) && !reading && "Unlock the puzzle to mend the givens.",
    ),
    report,
  };
}

function deadEnd(puzzle) {
  return {
    tone: "failed",
    headline: "Fails: your entries leave no solution",
    detail: sentences(
      puzzle.passed ? "The puzzle itself can be solved." : "Whether the puzzle itself can be solved is undecided.",
      "What is marked cannot hold together.",
    ),
  };
}

/** Under Solvable the server counts the ways to finish the board, and otherwise the solutions of its puzzle. */
function solutionsOf(state, { solutions, redundant, changed_givens: changed }) {
  const isPuzzles = state.puzzle && !changed?.length && !(state.require === "solvable" && hasEntries(state));
  const subject = isPuzzles ? "The puzzle has" : hasEntries(state) ? "With your entries it has" : "It has";
  const words = {
    none: `${subject} no solution.`,
    unique: `${subject} exactly one solution.`,
    multiple: `${subject} several solutions.`,
    undecided: UNDECIDED,
  };
  const spare = isAnySpare(redundant)
    ? "Any one marked given or clue can be left out, though perhaps not two."
    : "Nothing can be left out.";
  return sentences(words[solutions], redundant && spare);
}

function isAnySpare(redundant) {
  return redundant?.cells.length + redundant?.clues.length > 0;
}

function status({ valid, status, conflicts, violations }) {
  if (!valid) {
    return sentences(
      conflicts.length && "The ringed cells repeat a value.",
      violations?.length && "The cells with a corner flag break a rule.",
    );
  }
  const kept = violations ? "value repeats and no clue is broken" : "value repeats";
  return { solved: `Every cell is filled. No ${kept}.`, incomplete: `No ${kept}. Some cells are blank.` }[status];
}

function headline(state, report) {
  if (report.passed) {
    return report.status === "solved" ? "Solved" : `Passes: ${state.require}`;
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
  if (report.solutions === "undecided") {
    return "Fails: undecided";
  }
  const lack = report.solutions === "multiple" ? "unique" : state.require;
  return report.solutions && state.puzzle ? `Fails: the puzzle is not ${lack}` : `Fails: not ${lack}`;
}
