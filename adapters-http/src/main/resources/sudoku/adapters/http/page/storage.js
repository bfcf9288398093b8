// The history in the browser's storage. All tabs share it, so that none can overwrite the work of another.

import { decode, requireVersion, requireWhole } from "./saved-form.js";

const KEY = "sudoku-checker";
const VERSION = 1;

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
  const { version, steps, at } = attempt(() => JSON.parse(text)) ?? {};
  requireVersion(String(version), String(VERSION));
  requireWhole(Array.isArray(steps) && steps.every((step) => typeof step === "string"));
  requireWhole(Number.isInteger(at) && at in steps);
  steps.forEach(decode);
  return { steps, at };
}

/** Null where the action throws. */
function attempt(action) {
  try {
    return action();
  } catch {
    return null;
  }
}
