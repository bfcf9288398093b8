// From all that was found out about a board to its result in words.
//
// A result has a `tone`, a `headline`, a `detail`, the `scope` of the check, its `faults`, and the `report` to mark on
// the grid. Green, the tone "passed", is only for what was checked under all the puzzle's rules; "problem" is amber.

import { unjudged } from "./advice.js";
import { NO_REGION } from "./boxes.js";
import { faultsOf, storedFaults, wrongEntry } from "./faults.js";
import { count, listed, sentences } from "./phrases.js";
import { asksForSearch, hasEntries, hasPlainRules, hasUsualBox, isFull } from "./state.js";
import { asJudgedBy } from "./stored-solution.js";
import { noSolution, verdictOf } from "./verdict-words.js";

const MISFIT =
  "The stored solution breaks a known rule. " +
  "Either the setter means that rule in another way, or the solution is from an earlier draft.";

export const UNFINISHED_REGIONS = {
  tone: "problem",
  headline: "Not checked",
  detail: "The regions are unfinished. Give each cell a label, or choose a shape under Box.",
};

export function unseenRules(signs) {
  return {
    tone: "problem",
    headline: "Not checked: unseen rules",
    detail: `This puzzle seems to have rules that the checker cannot see. It has ${listed(signs)}.`,
    asksToGoOn: true,
  };
}

export function failure(headline, { problem, temporary }) {
  const detail = unjudged(problem) + (temporary ? " The page keeps trying, and you can go on." : "");
  return { tone: "problem", headline, detail };
}

/**
 * What was found: the `state`, a variant's `reading` and its `stored` solution, the `progress` that still holds, the
 * `report` of the state's check, that of the `puzzle` alone if it was in doubt, and whether a full board `matches` the
 * stored solution that judges it. The result is `solved` "wholly", "partly" or not at all.
 */
export function result(found) {
  const { state, reading, stored, progress } = found;
  const words = (stored.isJudge && byStoredSolution(found)) || byKnownRules(found);
  const report = words.report ?? found.report;
  const faults = [...progress.wrong.map(wrongEntry), ...faultsOf(report, state, reading)];
  return { ...words, report, faults: [...faults, ...storedFaults(stored, reading)] };
}

/** Undefined for a setter's question, which only the known rules can answer. */
function byStoredSolution(found) {
  const { state, stored, progress, matches } = found;
  const report = asJudgedBy(stored, found.report);
  const scope = `${unseen(found)} So progress and the finished board are judged by the setter's stored solution.`;
  const judged = (tone, headline, detail) => ({ tone, headline, detail, scope, report });
  const isUnmet = asksForSearch(state) && !found.report.passed;
  const good = (headline, detail) =>
    isUnmet
      ? judged("problem", headline, `${detail} The known rules alone do not show that it is ${state.require}.`)
      : judged("passed", headline, detail);
  if (matches) {
    return { ...good("Solved", "It matches the solution that the setter stored."), solved: "wholly" };
  }
  if (progress.wrong.length) {
    return judged("failed", wrongEntries(progress), "What is struck through differs from the stored solution.");
  }
  if (!report.valid || report.changed_givens?.length) {
    return { ...verdictOf({ ...found, report }), scope, report };
  }
  if (isFull(state)) {
    return judged("failed", "Not solved", "It differs from the stored solution. Check your progress to see where.");
  }
  if (progress.onTrack) {
    return good("On track", `Every entry matches the stored solution. ${toGo(state)}`);
  }
  if (progress.problem && progress.fresh) {
    return { ...failure("Progress not checked", progress), scope, report };
  }
  if (!asksForSearch(state)) {
    return stored.fits
      ? judged("", "In play", "No known rule is broken. Check your progress to know if your entries are right.")
      : judged("problem", "In play", MISFIT);
  }
}

function byKnownRules(found) {
  const { state, report, stored } = found;
  const words = { ...(progressResult(found) ?? verdictOf(found)), scope: scopeOf(found) };
  const isPartial = unseen(found) !== "";
  const solved = report.status === "solved" && !report.changed_givens?.length && (isPartial ? "partly" : "wholly");
  if (words.tone !== "passed") {
    return { ...words, solved };
  }
  if (isPartial) {
    return { ...words, solved, tone: "problem", headline: `${words.headline}, by the known rules only` };
  }
  if (stored.fits || solved) {
    return { ...words, solved };
  }
  const stale = "The solution that is stored in this puzzle does not fit it. It may be from an earlier draft.";
  return hasEntries(state)
    ? { ...words, tone: "problem", detail: sentences(words.detail, stale) }
    : {
        ...words,
        tone: "failed",
        headline: "Fails: wrong stored solution",
        detail: sentences(stale, "You can still play."),
      };
}

/** Undefined where grading has nothing to add to the verdict. */
function progressResult(found) {
  const { state, report, progress, puzzle } = found;
  const { fresh, wrong, deadEnd, onTrack, problem } = progress;
  if (wrong.length) {
    return {
      tone: "failed",
      headline: wrongEntries(progress),
      detail: "What is struck through fits no solution of the puzzle.",
    };
  }
  if (deadEnd && report.valid && !report.changed_givens?.length) {
    return { tone: "failed", headline: "Dead end", detail: "No solution of the puzzle has all these entries at once." };
  }
  if (problem && report.status !== "solved" && (fresh || report.passed)) {
    return progress.noSolution ? noSolution(found, puzzle) : failure("Progress not checked", { problem });
  }
  if (onTrack && (report.passed || hasEntries(state))) {
    const isUnmet = asksForSearch(state) && !report.passed;
    const detail = sentences("No entry is wrong.", toGo(state), asksForSearch(state) && verdictOf(found).solutions);
    return { tone: isUnmet ? "problem" : "passed", headline: "On track", detail };
  }
}

function wrongEntries({ wrong }) {
  return count(wrong.length, "wrong entry", "wrong entries");
}

function toGo({ board }) {
  return `${count(board.filter((value) => value === 0).length, "cell")} to go.`;
}

/** Names what was left out, and the rules unless they are the plain ones. */
function scopeOf(found) {
  const { state, reading } = found;
  const rules = [
    "rows",
    "columns",
    regionsOf(state, reading),
    state.diagonal && "both diagonals",
    ...(reading?.rules ?? []).map(({ name }) => name),
  ].filter(Boolean);
  return sentences(unseen(found), !hasPlainRules(state) && `Checked: ${listed(rules)}.`);
}

/** What shows that there are rules which were not checked, or "". */
function unseen({ state, reading, report }) {
  if (reading?.signs.length) {
    return `Not all its rules can be checked: the puzzle has ${listed(reading.signs)}.`;
  }
  if (report.unchecked?.length) {
    return "The setter's text may hold a further rule, since the known rules do not give exactly one solution.";
  }
  const names = state.unseen?.split(",").filter((name) => !(name === "diagonal" && state.diagonal)) ?? [];
  const signs = names.map((name) => (name === "prose" ? "words" : `“${name}”`));
  return signs.length ? `The board was pasted with ${listed(signs)}, which may state rules that were not checked.` : "";
}

function regionsOf(state, reading) {
  const labels = reading?.regions ?? state.regions;
  if (labels?.includes(NO_REGION)) {
    return labels.replaceAll(NO_REGION, "") && "the outlined regions";
  }
  return labels ? "jigsaw regions" : hasUsualBox(state) ? "boxes" : `${state.box.rows}×${state.box.columns} boxes`;
}
