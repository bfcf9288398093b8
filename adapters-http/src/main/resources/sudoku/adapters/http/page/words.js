// A report in words.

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

const and = new Intl.ListFormat("en-GB");

export function headline(report, requirement) {
  if (report.passed) {
    return `Passes: ${requirement}`;
  }
  if (!report.valid) {
    return `Fails: ${count(report.conflicts.length, "conflict")}`;
  }
  if (report.changed_givens?.length) {
    return `Fails: ${count(report.changed_givens.length, "changed given")}`;
  }
  return report.solutions === "undecided" ? "Fails: undecided" : `Fails: not ${requirement}`;
}

export function detail(report) {
  const kept = report.changed_givens?.length === 0 && "It keeps every given of its puzzle.";
  return [STATUS[report.status], SOLUTIONS[report.solutions], kept].filter(Boolean).join(" ");
}

/** Each fault as its kind, its sentence and the cells that it is about. */
export function faults(report) {
  return [
    ...report.conflicts.map(conflict),
    ...(report.changed_givens ?? []).map(changedGiven),
    ...(report.ambiguous_cells ? [ambiguity(report.ambiguous_cells)] : []),
  ];
}

function conflict({ unit, index, value, cells }) {
  const name = `${unit[0].toUpperCase()}${unit.slice(1)} ${index}`;
  return { kind: "conflict", cells, text: `${name} repeats ${value} at ${places(cells)}.` };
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

function count(number, noun) {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}
