// Holds the recent boards, and which of them is shown. Every change passes through here; saving and drawing follow.

import { advanced, isPlayed, isUnused, shows, started, stateOf } from "./history.js";
import { EMPTY } from "./state.js";

const MOST_BOARDS = 10;

export class Boards {
  /** Each board's history, the last to be opened or changed first, and the id of the one that is shown. */
  #snapshot = { boards: [started(1, EMPTY)], shown: 1 };
  #readings = new Map();
  #listeners = [];

  get history() {
    return this.#histories.find(({ id }) => id === this.#shown);
  }

  get state() {
    return stateOf(this.history);
  }

  /** What the server read the shown variant as. It is not saved, so it is undefined until it has been asked for. */
  get reading() {
    return this.#readings.get(this.history.variant);
  }

  get snapshot() {
    return this.#snapshot;
  }

  get canUndo() {
    return this.history.at > 0;
  }

  get canRedo() {
    return this.history.at < this.history.steps.length - 1;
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
    const state = transition(this.state);
    if (shows(this.history, state)) {
      return false;
    }
    const others = this.#histories.filter(({ id }) => id !== this.#shown);
    this.restore({ boards: [advanced(this.history, state, amend), ...others], shown: this.#shown });
    return true;
  }

  undo() {
    if (this.canUndo) {
      this.#update({ at: this.history.at - 1 });
    }
  }

  redo() {
    if (this.canRedo) {
      this.#update({ at: this.history.at + 1 });
    }
  }

  askForProgress() {
    this.#update({ asked: true });
  }

  noteProgress(graded) {
    this.#update({ asked: false, graded });
  }

  noteReading(variant, reading) {
    this.#readings.set(variant, reading);
    this.#announce();
  }

  /** Shows the state on a board of its own, unless one shows it already. Returns the history that had to go, if any. */
  open(state) {
    const nextId = Math.max(...this.#histories.map(({ id }) => id)) + 1;
    const opened = this.#histories.find((history) => shows(history, state)) ?? started(nextId, state);
    const others = this.#histories.filter((history) => history !== opened && !isUnused(history));
    const dropped = others.length < MOST_BOARDS ? undefined : leastMissed(others);
    this.restore({ boards: [opened, ...others.filter((history) => history !== dropped)], shown: opened.id });
    return dropped;
  }

  show(id) {
    this.restore({ boards: this.#histories, shown: id });
  }

  restore(snapshot) {
    this.#snapshot = snapshot;
    this.#announce();
  }

  get #histories() {
    return this.#snapshot.boards;
  }

  get #shown() {
    return this.#snapshot.shown;
  }

  #update(fields) {
    const boards = this.#histories.map((history) => (history.id === this.#shown ? { ...history, ...fields } : history));
    this.restore({ boards, shown: this.#shown });
  }

  #announce() {
    const { state } = this;
    this.#listeners.forEach((listener) => listener(state));
  }
}

/** Looking through the examples must not push a game off the list. */
function leastMissed(histories) {
  return histories.findLast((history) => !isPlayed(history)) ?? histories.at(-1);
}
