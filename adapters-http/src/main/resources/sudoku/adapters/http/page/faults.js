// The faults of a report in words. A fault has its `kind`, its `text`, and the `cells` and `clues` that it marks.

import { listed, place, places, sentence } from "./phrases.js";
import { isGiven, positionOf } from "./state.js";

/** More cells than these are counted, not named. */
const MOST_NAMED = 12;

export function faultsOf(report, state, reading) {
  return [
    ...report.conflicts.map(conflict),
    ...(report.violations ?? []).map(violation),
    ...(report.changed_givens ?? []).map(changedGiven),
    ...(report.ambiguous_cells ? [ambiguity(report.ambiguous_cells)] : []),
    ...selected("clash", report.contradiction, state, reading),
    ...selected("spare", report.redundant, state, reading),
  ];
}

export function wrongEntry(cell) {
  return { kind: "wrong", cells: [cell], text: `The entry at ${place(cell)} is wrong.` };
}

/** The server's sentences have the stored solution's values, so only the clues are named. */
export function storedFaults({ changes, repeats, broken }, reading) {
  return [
    changes && "The stored solution changes a given.",
    repeats && "The stored solution repeats a value in a row, column or box.",
    ...byKind(broken, reading).map(({ words }) => `The stored solution breaks ${words}.`),
  ]
    .filter(Boolean)
    .map((text) => ({ kind: "stored", text }));
}

function conflict({ unit, index, value, cells }) {
  return { kind: "conflict", cells, text: sentence(`${unit} ${index} repeats ${value} at ${places(cells)}`) };
}

function violation({ rule, index, cells, message }) {
  return { kind: "violation", cells, clues: [{ rule, index }], text: sentence(message) };
}

function changedGiven(cell) {
  const now = cell.found ? `changed to ${cell.found}` : "erased";
  return { kind: "changed", cells: [cell], text: `The given ${cell.given} at ${place(cell)} was ${now}.` };
}

function ambiguity(cells) {
  const where = cells.length > MOST_NAMED ? `in ${cells.length} cells` : `at ${places(cells)}`;
  const text = `Two solutions differ ${where}. Other solutions may differ in cells that are not marked.`;
  return { kind: "ambiguous", cells, text };
}

/** The givens, the entries and each kind of clue of a contradiction, or of what is redundant. */
function selected(kind, { cells = [], clues = [] } = {}, state, reading) {
  const size = Math.sqrt(state.board.length);
  const entries = cells.filter((cell) => state.puzzle && !isGiven(state, positionOf(cell, size)));
  const givens = cells.filter((cell) => !entries.includes(cell));
  const named = (some, one, many) => {
    const words =
      some.length > MOST_NAMED
        ? `the ${some.length} marked ${many}`
        : `the ${some.length > 1 ? many : one} at ${places(some)}`;
    return some.length ? [{ cells: some, words }] : [];
  };
  return [...named(givens, "given", "givens"), ...named(entries, "entry", "entries"), ...byKind(clues, reading)].map(
    ({ words, ...marked }) => ({ kind, ...marked, text: sentence(words) }),
  );
}

/** For each kind among some clues, those `clues` and `words` such as "each arrow at r1c1–r1c3 and r5c5–r7c7". */
function byKind(clues, reading) {
  return [...new Set(clues.map(({ rule }) => rule))].map((rule) => {
    const ofKind = clues.filter((clue) => clue.rule === rule);
    const drawn = reading.clues.filter(
      (clue) => clue.rule === rule && ofKind.some(({ index }) => index === clue.index),
    );
    const name = reading.rules.find((kind) => kind.rule === rule)?.name ?? rule;
    const where =
      drawn.length > MOST_NAMED
        ? `in ${drawn.length} of its places`
        : `at ${listed(drawn.map((clue) => extent(clue, reading.size)))}`;
    return {
      clues: ofKind,
      words: drawn.length ? `${drawn.length > 1 ? "each" : "the"} ${name} ${where}` : `the rule “${name}”`,
    };
  });
}

/** A clue's first and last cell. An outside clue has its row or column. */
function extent({ cells = [], lines = [], outside }, size) {
  if (outside && !cells.length) {
    return outside.row >= 1 && outside.row <= size ? `row ${outside.row}` : `column ${outside.column}`;
  }
  const all = [...cells, ...lines.flat()].map(place);
  return [...new Set([all[0], all.at(-1)])].join("–");
}
