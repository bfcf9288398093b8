// One board with all its steps, and every change to it as a pure function. This is the form that is saved.
//
//   id       tells it from the other boards
//   variant  the state's variant, which is the same at every step and too long to repeat
//   steps    each state without its variant, encoded, oldest first
//   at       the step that is shown
//   asked    whether a check of the progress is still owed
//   graded   what the last such check found (see progress.js), or null

import { decode, encode } from "./saved-form.js";
import { isEmpty } from "./state.js";

const MOST_STEPS = 500;

export function started(id, state) {
  return { id, variant: state.variant, steps: [stepOf(state)], at: 0, asked: false, graded: null };
}

export function stepOf(state) {
  return encode({ ...state, variant: null });
}

export function stateOf({ variant, steps, at }) {
  return { ...decode(steps[at]), variant };
}

export function shows({ variant, steps, at }, state) {
  return variant === state.variant && steps[at] === stepOf(state);
}

/** With the state as its last step. To `amend` is to replace the step that is shown, unless it is the first. */
export function advanced(history, state, amend) {
  const step = stepOf(state);
  const past = history.steps.slice(0, amend && history.at > 0 ? history.at : history.at + 1);
  const steps = (step === past.at(-1) ? past : [...past, step]).slice(-MOST_STEPS);
  return { ...history, steps, at: steps.length - 1 };
}

/** Whether it was changed after it was opened. */
export function isPlayed({ steps }) {
  return steps.length > 1;
}

/** Whether no step has anything that would be missed. */
export function isUnused({ variant, steps }) {
  return !variant && steps.map(decode).every((state) => isEmpty(state) && !state.regions);
}
