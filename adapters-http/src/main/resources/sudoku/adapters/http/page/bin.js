// The boards that the player has removed in this tab. They can be put back until the tab is closed.

import { described } from "./shelf.js";
import { attempt, own } from "./storage.js";

const KEY = "sudoku-removed";

export class Bin {
  #shelf;
  #taken = attempt(() => JSON.parse(own.get(KEY)).filter(({ key }) => key.length)) ?? [];

  constructor(shelf) {
    this.#shelf = shelf;
  }

  /** As the shelf lists its own, the last to be removed first. */
  get boards() {
    return this.#taken.map(({ key, text }) => described(key, text));
  }

  add(board) {
    this.#hold([this.#shelf.takeOut(board), ...this.#taken]);
  }

  putBack(board) {
    this.#shelf.putBack(this.#taken.find(({ key }) => key === board.key));
    this.#hold(this.#taken.filter(({ key }) => key !== board.key));
  }

  #hold(taken) {
    this.#taken = taken;
    own.set(KEY, JSON.stringify(taken));
  }
}
