// Holds the board that this tab shows. Every change passes through here; it is saved, and then drawing follows.

import { Bin } from "./bin.js";
import { findingsOf, noteFindings } from "./findings.js";
import { advanced, isUnused, started, stateOf, stepOf } from "./history.js";
import { decode } from "./saved-form.js";
import { Shelf, newId } from "./shelf.js";
import { EMPTY } from "./state.js";
import { attempt, onSavedElsewhere, own } from "./storage.js";

const SHOWN_KEY = "sudoku-shown";

export class Boards {
  #shelf = new Shelf();
  #bin = new Bin(this.#shelf);
  #history;
  #readings = new Map();
  #listeners = [];
  #listListeners = [];

  constructor() {
    this.show(this.#shownBeforeReload() ?? this.#lastPlayed());
    onSavedElsewhere(() => {
      const latest = this.#shelf.latest(this.#history);
      this.#showIf(latest && latest.key !== this.#history.key, latest);
    });
  }

  get history() {
    return this.#history;
  }

  get state() {
    return stateOf(this.#history);
  }

  get findings() {
    return findingsOf(this.#history.id);
  }

  /** What the server read the shown variant as. It is not saved, so it is undefined until it has been asked for. */
  get reading() {
    return this.#readings.get(this.#history.variant);
  }

  /** The histories under "Your boards", the last played first. */
  get all() {
    return this.#shelf.boards.filter(({ problem }) => !problem);
  }

  get damaged() {
    return this.#shelf.boards.filter(({ problem }) => problem);
  }

  get removed() {
    return this.#bin.boards;
  }

  /** "full" or "blocked" while any board is not saved, and otherwise "". */
  get storageProblem() {
    return this.#shelf.problem;
  }

  get canUndo() {
    return this.#history.at > 0;
  }

  get canRedo() {
    return this.#history.at < this.#history.steps.length - 1;
  }

  isSaved(history) {
    return this.#shelf.isSaved(history);
  }

  onChange(listener) {
    this.#listeners.push(listener);
  }

  /** Calls `listener(state)` now and after every change of the shown board. */
  follow(listener) {
    this.onChange(listener);
    listener(this.state);
  }

  /** Calls the listener now and after every change of any board. */
  followList(listener) {
    this.#listListeners.push(listener);
    listener();
  }

  /** Makes `transition(state)` the state, and tells if that is a change. To `amend` is to replace the last step. */
  change(transition, { amend = false } = {}) {
    const state = transition(this.state);
    const isChange = stepOf(state) !== stepOf(this.state);
    if (isChange) {
      this.#play(advanced(this.#history, state, amend));
    }
    return isChange;
  }

  undo() {
    if (this.canUndo) {
      this.#play({ ...this.#history, at: this.#history.at - 1 });
    }
  }

  redo() {
    if (this.canRedo) {
      this.#play({ ...this.#history, at: this.#history.at + 1 });
    }
  }

  askForProgress() {
    noteFindings(this.#history.id, { asked: true });
    this.#announce();
  }

  noteProgress(graded) {
    noteFindings(this.#history.id, { asked: false, graded });
    this.#announce();
  }

  noteSolved(partly) {
    noteFindings(this.#history.id, { solved: { step: stepOf(this.state), partly } });
    this.#announceList();
  }

  noteReading(variant, reading) {
    this.#readings.set(variant, reading);
    this.#announce();
  }

  /** Shows the state on a new board. */
  start(state) {
    this.#play(started(newId(), state));
  }

  show(history) {
    this.#history = history;
    const { id, key, steps, at } = history;
    own.set(SHOWN_KEY, JSON.stringify(key ? { id, key } : { blank: steps[at] }));
    this.#announce();
  }

  rename(history, name) {
    const renamed = this.#shelf.put({ ...(this.#shelf.latest(history) ?? history), name });
    this.#showIf(history.id === this.#history.id, renamed);
  }

  remove(history) {
    this.#bin.add(history);
    this.#showIf(history.key === this.#history.key, this.#lastPlayed());
  }

  putBack(history) {
    this.#bin.putBack(history);
    this.#announceList();
  }

  /** A board joins the list once it has anything that would be missed. */
  #play(history) {
    this.show(history.key || !isUnused(history) ? this.#shelf.put({ ...history, played: Date.now() }) : history);
  }

  /** News of another board must not restart the check of this one. */
  #showIf(isAboutShown, history) {
    if (isAboutShown) {
      this.show(history);
    } else {
      this.#announceList();
    }
  }

  #shownBeforeReload() {
    return attempt(() => {
      const shown = JSON.parse(own.get(SHOWN_KEY));
      return shown.blank ? started(newId(), decode(shown.blank)) : this.#shelf.latest(shown);
    });
  }

  #lastPlayed() {
    return this.all[0] ?? started(newId(), EMPTY);
  }

  #announce() {
    const { state } = this;
    this.#listeners.forEach((listener) => listener(state));
    this.#announceList();
  }

  #announceList() {
    this.#listListeners.forEach((listener) => listener());
  }
}
