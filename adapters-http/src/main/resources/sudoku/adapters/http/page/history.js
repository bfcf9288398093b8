// One board with all its steps, and every change to it as a pure function.
//
//   id       tells it from the other boards
//   key      where this edition of it is saved (see shelf.js), or null while it has nothing to save
//   name     what the player has called it, or null
//   played   when it was last changed, in milliseconds since 1970, or null if that is not known
//   variant  the state's variant, which is the same at every step and too long to repeat
//   steps    each state without its variant, encoded, oldest first
//   at       the step that is shown

import { decode, encode } from "./saved-form.js";
import { isEmpty } from "./state.js";

const MOST_STEPS = 500;

export function started(id, state) {
  return { id, key: null, name: null, played: null, variant: state.variant, steps: [stepOf(state)], at: 0 };
}

export function stepOf(state) {
  return encode({ ...state, variant: null });
}

export function stateOf({ variant, steps, at }) {
  return { ...decode(steps[at]), variant };
}

/** The state under the player's name for the board, as a link has it. */
export function namedStateOf(history) {
  const state = stateOf(history);
  return { ...state, name: history.name ?? state.name };
}

export function shows(history, state) {
  return history.variant === state.variant && stepOf(namedStateOf(history)) === stepOf(state);
}

export function startedAs({ variant, steps }, state) {
  return variant === state.variant && steps[0] === stepOf(state);
}

/**
 * With the state as its last step. To `amend` is to replace the step that is shown, unless it is the first. The first
 * step always stays, since it tells which link made the board.
 */
export function advanced(history, state, amend) {
  const step = stepOf(state);
  const past = history.steps.slice(0, amend && history.at > 0 ? history.at : history.at + 1);
  const [first, ...later] = step === past.at(-1) ? past : [...past, step];
  const steps = [first, ...later.slice(-MOST_STEPS)];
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
