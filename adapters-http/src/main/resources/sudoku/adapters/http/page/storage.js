// The boards in the browser's storage. All tabs share it, so that none can overwrite the work of another.

import { stateOf, stepOf } from "./history.js";
import { VERSION, decode, encode, requireVersion, requireWhole } from "./saved-form.js";

const KEY = "sudoku-checker";

/** The saved snapshot, or null. One that cannot be opened is set aside, and throws as `decode` does. */
export function load() {
  const text = attempt(() => localStorage.getItem(KEY));
  try {
    return text === null ? null : parse(text);
  } catch (error) {
    attempt(() => localStorage.setItem(`${KEY}-unread`, text));
    throw error;
  }
}

/** False if the storage is full or blocked. What it held before is then left as it was. */
export function save(snapshot) {
  return attempt(() => localStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...snapshot }))) !== null;
}

/** Calls the listener when another tab may have saved. A page that Back revives has missed the events. */
export function onSavedElsewhere(listener) {
  addEventListener("storage", ({ key }) => key === KEY && listener());
  addEventListener("pageshow", ({ persisted }) => persisted && listener());
}

function parse(text) {
  const saved = attempt(() => JSON.parse(text)) ?? {};
  requireVersion(saved.version);
  const { boards, shown } = saved.version === 1 ? fromVersionOne(saved) : saved;
  requireWhole(Array.isArray(boards) && boards.some((board) => board?.id === shown));
  return { boards: boards.map(historyFrom), shown };
}

/** Version 1 has the steps of a single board. */
function fromVersionOne({ steps, at }) {
  return { boards: [{ id: 1, steps, at }], shown: 1 };
}

function historyFrom(saved) {
  const { id, variant = null, steps, at, asked = false, graded = null } = saved ?? {};
  requireWhole(Number.isInteger(id) && (variant === null || isText(variant)));
  requireWhole(Array.isArray(steps) && steps.every(isText) && Number.isInteger(at) && at in steps);
  const history = { id, variant, steps: steps.map(decode).map(stepOf), at, asked, graded: graded && checked(graded) };
  decode(encode(stateOf(history))); // the variant must fit the step
  return history;
}

function checked({ step, grade, wrong, problem }) {
  requireWhole([step, grade, problem].every(isText) && Array.isArray(wrong));
  const { board } = decode(step);
  requireWhole(wrong.every((position) => Number.isInteger(position) && position in board));
  return { step, grade, wrong, problem };
}

function isText(value) {
  return typeof value === "string";
}

/** Null where the action throws. */
function attempt(action) {
  try {
    return action();
  } catch {
    return null;
  }
}
