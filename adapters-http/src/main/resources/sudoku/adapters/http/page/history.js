// Holds the state and the steps around it. Every change passes through here; saving and drawing follow.

import { decode, encode } from "./saved-form.js";
import { EMPTY } from "./state.js";

const MOST_STEPS = 500;

export class History {
  #steps = [encode(EMPTY)];
  #at = 0;
  #listeners = [];

  get state() {
    return decode(this.#steps[this.#at]);
  }

  /** Every step in its saved form, and which of them is the state. */
  get snapshot() {
    return { steps: this.#steps, at: this.#at };
  }

  get canUndo() {
    return this.#at > 0;
  }

  get canRedo() {
    return this.#at < this.#steps.length - 1;
  }

  onChange(listener) {
    this.#listeners.push(listener);
  }

  /** Calls `listener(state)` now and after every change. */
  follow(listener) {
    this.onChange(listener);
    listener(this.state);
  }

  /** Makes `transition(state)` the state, and tells if that is a change. To `amend` is to replace the last step. */
  change(transition, { amend = false } = {}) {
    const step = encode(transition(this.state));
    if (step === this.#steps[this.#at]) {
      return false;
    }
    const past = this.#steps.slice(0, amend ? this.#at : this.#at + 1);
    const steps = (step === past.at(-1) ? past : [...past, step]).slice(-MOST_STEPS);
    this.restore({ steps, at: steps.length - 1 });
    return true;
  }

  undo() {
    if (this.canUndo) {
      this.restore({ steps: this.#steps, at: this.#at - 1 });
    }
  }

  redo() {
    if (this.canRedo) {
      this.restore({ steps: this.#steps, at: this.#at + 1 });
    }
  }

  restore({ steps, at }) {
    this.#steps = steps;
    this.#at = at;
    const { state } = this;
    this.#listeners.forEach((listener) => listener(state));
  }
}
