// Has each state checked, and graded on request, and asks again while the server is away.

import { boxName, rowsOf, sizeOf } from "./boxes.js";
import { Line } from "./server.js";
import { positionOf } from "./state.js";
import * as words from "./words.js";

const RETRY_MILLISECONDS = 2000;

export class Verdict {
  #line = new Line();
  #retry;
  #view;

  /** The last state that was graded, and its wrong cells. */
  #graded = null;

  /** The view has `wait()`, and `show(result, report)` for a result in words. */
  constructor(view) {
    this.#view = view;
  }

  check(state) {
    this.#view.wait();
    this.#ask(state, false);
  }

  grade(state) {
    this.#view.wait();
    this.#ask(state, true);
  }

  async #ask(state, grading) {
    clearTimeout(this.#retry);
    const rules = { box: boxName(state.box), regions: state.regions, diagonal: state.diagonal };
    const body = JSON.stringify({
      puzzle: state.puzzle ? rowsOf(state.puzzle) : undefined,
      board: rowsOf(state.board),
    });
    const checked = await this.#line.post("check", { ...rules, require: state.require }, body);
    const graded = grading && checked.report ? await this.#line.post("grade", rules, body) : {};

    const failure = [checked, graded].find(({ problem }) => problem);
    if (failure) {
      this.#view.show(words.failure(failure, checked.report), checked.report);
      this.#retry = failure.temporary && setTimeout(() => this.#ask(state, grading), RETRY_MILLISECONDS);
      return;
    }
    if (graded.report) {
      this.#graded = { state, cells: graded.report.wrong_cells ?? [] };
    }
    const findings = { report: checked.report, graded: graded.report, wrong: this.#stillWrong(state) };
    this.#view.show(words.result(findings, state.require), checked.report);
  }

  /** An entry is wrong by the puzzle and the rules alone, so it stays marked while others are mended. */
  #stillWrong(state) {
    const { state: then, cells } = this.#graded ?? {};
    if (!then || taskOf(then) !== taskOf(state)) {
      return [];
    }
    const valueAt = ({ board, box }, cell) => board[positionOf(cell, sizeOf(box))];
    return cells.filter((cell) => valueAt(state, cell) === valueAt(then, cell));
  }
}

function taskOf({ box, regions, diagonal, puzzle }) {
  return JSON.stringify([box, regions, diagonal, puzzle]);
}
