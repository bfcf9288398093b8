// The server's replies in words.

const STATUS = {
  invalid: "The ringed cells repeat a value.",
  incomplete: "No value repeats, and some cells are blank.",
  solved: "Every cell is filled, and no value repeats.",
};

const SOLUTIONS = {
  none: "It has no solution.",
  unique: "It has exactly one solution.",
  multiple: "It has several solutions.",
  undecided: "Undecided: the search reached its limit before it could count the solutions.",
};

const ADVICE = [
  [/several boards|--field/, "Paste one board at a time, or one puzzle and its answer on a line."],
  [/symbols/, "Check the Symbols field: it lists the board's symbols in order, or is empty."],
  [/--box/, "For a board of another size, choose its Size above."],
  [/no board/, "Paste all of its cells, with 0 or a dot for a blank."],
];

const and = new Intl.ListFormat("en-GB");

/**
 * The tone, headline, detail and faults for a check's report, a grading's if one was asked for, and the wrong entries.
 * A fault is its kind, its sentence and the cells that it is about.
 */
export function result({ report, graded, wrong }, requirement) {
  const faults = [...wrong.map(wrongEntry), ...faultsOf(report)];
  return { faults, ...(progress(report, graded, wrong) ?? verdict(report, requirement)) };
}

/** With a report, it was only the grading that failed. */
export function failure({ problem, temporary }, report) {
  return {
    tone: "problem",
    headline: report ? "Progress not checked" : "Not checked",
    detail: sentence(problem) + (temporary ? " The page keeps trying, and you can go on." : ""),
    faults: report ? faultsOf(report) : [],
  };
}

/** Why a text gave no board. The server's advice names routes and options, so the page's own replaces it. */
export function unread({ problem, temporary }) {
  if (temporary) {
    return `${sentence(problem)} Paste the text again when it is back.`;
  }
  const advice = ADVICE.find(([sign]) => sign.test(problem))?.[1];
  const cause = problem
    .replace(/ ?\([^()]*--[^()]*\)/g, "")
    .split("; ")
    .filter((clause) => !/--[a-z]|\/batch/.test(clause))
    .join("; ");
  return [cause && sentence(cause), advice].filter(Boolean).join(" ") || sentence(problem);
}

/** Undefined where grading has nothing to add to the verdict. */
function progress(report, graded, wrong) {
  if (wrong.length) {
    const detail = "What is struck through fits no solution of the puzzle.";
    return { tone: "failed", headline: count(wrong.length, "wrong entry", "wrong entries"), detail };
  }
  if (graded?.grade === "unfinished") {
    const blanks = report.board.flat().filter((value) => value === 0).length;
    return { tone: "passed", headline: "On track", detail: `No entry is wrong. ${count(blanks, "cell")} to go.` };
  }
  if (graded?.grade === "wrong" && report.valid && !report.changed_givens.length) {
    return { tone: "failed", headline: "Dead end", detail: "No solution of the puzzle has all these entries at once." };
  }
}

function verdict(report, requirement) {
  const kept = report.changed_givens?.length === 0 && "It keeps every given of its puzzle.";
  return {
    tone: report.passed ? "passed" : "failed",
    headline: headline(report, requirement),
    detail: [STATUS[report.status], SOLUTIONS[report.solutions], kept].filter(Boolean).join(" "),
  };
}

function headline(report, requirement) {
  if (report.passed) {
    return report.status === "solved" ? "Solved" : `Passes: ${requirement}`;
  }
  if (!report.valid) {
    return `Fails: ${count(report.conflicts.length, "conflict")}`;
  }
  if (report.changed_givens?.length) {
    return `Fails: ${count(report.changed_givens.length, "changed given")}`;
  }
  return report.solutions === "undecided" ? "Fails: undecided" : `Fails: not ${requirement}`;
}

function faultsOf(report) {
  return [
    ...report.conflicts.map(conflict),
    ...(report.changed_givens ?? []).map(changedGiven),
    ...(report.ambiguous_cells ? [ambiguity(report.ambiguous_cells)] : []),
  ];
}

function wrongEntry(cell) {
  return { kind: "wrong", cells: [cell], text: `The entry at ${places([cell])} is wrong.` };
}

function conflict({ unit, index, value, cells }) {
  return { kind: "conflict", cells, text: `${capitalized(unit)} ${index} repeats ${value} at ${places(cells)}.` };
}

function changedGiven(cell) {
  const now = cell.found ? `changed to ${cell.found}` : "erased";
  return { kind: "changed", cells: [cell], text: `The given ${cell.given} at ${places([cell])} was ${now}.` };
}

function ambiguity(cells) {
  const where = cells.length > 12 ? `in ${cells.length} cells` : `at ${places(cells)}`;
  return { kind: "ambiguous", cells, text: `Two solutions differ ${where}.` };
}

function places(cells) {
  return and.format(cells.map(({ row, column }) => `r${row}c${column}`));
}

function count(number, noun, plural = `${noun}s`) {
  return `${number} ${number === 1 ? noun : plural}`;
}

function sentence(text) {
  return capitalized(text).replace(/\.?$/, ".");
}

function capitalized(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
