// Has each state checked, and graded on request, and asks again while the server is away.

import { boxName, rowsOf } from "./boxes.js";
import { gradingOf, progressOf } from "./progress.js";
import { reread } from "./reader.js";
import { Line } from "./server.js";
import { isLocked } from "./state.js";
import * as words from "./words.js";

const RETRY_MILLISECONDS = 2000;

export class Verdict {
  #line = new Line();
  #retry;
  #boards;
  #show;

  /** `show(result, report)` gets each result in words. */
  constructor(boards, show) {
    this.#boards = boards;
    this.#show = show;
  }

  /** Makes the one request that is due. A reading or a grading is noted in the boards, and that leads back here. */
  update() {
    clearTimeout(this.#retry);
    const { state, reading, history } = this.#boards;
    if (state.variant && !reading) {
      this.#read(state);
    } else if (state.draft !== null) {
      this.#withhold(words.UNFINISHED_REGIONS);
    } else if (reading?.signs.length && !state.partly) {
      this.#withhold(words.unseenRules(reading.signs));
    } else if (history.asked && isLocked(state)) {
      this.#grade(state);
    } else {
      this.#check(state, reading, progressOf(history.graded, state));
    }
  }

  async #read({ variant }) {
    const outcome = await reread(this.#line, variant);
    if (outcome.reading) {
      this.#boards.noteReading(variant, outcome.reading);
    } else {
      this.#fail("Not checked", outcome);
    }
  }

  #withhold(result) {
    this.#line.hangUp();
    this.#show(result);
  }

  async #grade(state) {
    const outcome = await this.#post("grade", state, {});
    if (outcome.temporary) {
      this.#fail("Progress not checked", outcome);
    } else {
      this.#boards.noteProgress(gradingOf(state, outcome));
    }
  }

  async #check(state, reading, progress) {
    const outcome = await this.#post("check", state, { require: state.require });
    if (outcome.report) {
      this.#show(words.result({ state, reading, progress, report: outcome.report }), outcome.report);
    } else {
      this.#fail("Not checked", outcome);
    }
  }

  /** A variant's own text gives the server its givens and all its rules. */
  #post(route, { box, regions, diagonal, variant, partly, puzzle, board }, parameters) {
    const rules = variant ? { puzzle: variant, "allow-unchecked": partly } : { box: boxName(box), regions, diagonal };
    const body = { puzzle: puzzle && !variant ? rowsOf(puzzle) : undefined, board: rowsOf(board) };
    return this.#line.post(route, { ...rules, ...parameters }, JSON.stringify(body));
  }

  #fail(headline, outcome) {
    this.#show(words.failure(headline, outcome));
    this.#retry = outcome.temporary && setTimeout(() => this.update(), RETRY_MILLISECONDS);
  }
}
