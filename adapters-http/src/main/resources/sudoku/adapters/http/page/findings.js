// What checks have found out about each board. Any tab may write these when a reply comes, so they are saved apart from
// the player's work. All of it can be found out again, so what is damaged is dropped.
//
//   asked   whether a check of the progress is still owed
//   graded  what the last such check found (see progress.js), or null
//   solved  the last `step` that was solved, and whether `partly`, by the known rules only; or null

import { stepOf } from "./history.js";
import { decode, requireWhole } from "./saved-form.js";
import { attempt, shared } from "./storage.js";

const PREFIX = "sudoku-findings/";
const NONE = { asked: false, graded: null, solved: null };

/** By the board's id, those that the storage did not take. */
const unsaved = new Map();

export function findingsOf(id) {
  return unsaved.get(id) ?? attempt(() => checked(JSON.parse(shared.get(PREFIX + id)))) ?? NONE;
}

export function noteFindings(id, news) {
  const findings = { ...findingsOf(id), ...news };
  unsaved.delete(id);
  if (shared.set(PREFIX + id, JSON.stringify(findings))) {
    unsaved.set(id, findings);
  }
}

/** For findings that were saved somewhere else. */
export function adoptFindings(id, saved) {
  noteFindings(id, attempt(() => checked(saved)) ?? NONE);
}

/** Returns what they were. */
export function forgetFindings(id) {
  const findings = findingsOf(id);
  unsaved.delete(id);
  shared.remove(PREFIX + id);
  return findings;
}

function checked({ asked, graded, solved }) {
  return { asked: asked === true, graded: graded ? checkedGrading(graded) : null, solved: solved ?? null };
}

function checkedGrading({ step, grade, wrong, problem, byStored }) {
  const state = decode(step);
  requireWhole(wrong.every((position) => Number.isInteger(position) && position in state.board));
  return { step: stepOf(state), grade, wrong, problem: String(problem), byStored: byStored === true };
}
