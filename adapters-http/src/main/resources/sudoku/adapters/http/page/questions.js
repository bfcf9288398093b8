// What the page asks the server about a board. Each resolves as `Line.post` does, and only the latest question counts.

import { boxName, rowsOf } from "./boxes.js";
import { documentIn, documentValue } from "./puzzle-text.js";
import { reread } from "./reader.js";
import { Line } from "./server.js";
import { rulesOf } from "./state.js";

export class Questions {
  #line = new Line();

  /** The last answer to each question that does not depend on the entries, and what it was about. */
  #remembered = {};

  hangUp() {
    this.#line.hangUp();
  }

  reading({ variant }) {
    return reread(this.#line, variant);
  }

  /** By the known rules. The report's `unchecked` names the signs of others. */
  check(state) {
    return this.#post("check", state, { require: state.require, "allow-unchecked": true });
  }

  /** By the document's stored solution, or else by the known rules. */
  grade(state, byStored) {
    return this.#post("grade", state, { "allow-unchecked": !byStored });
  }

  /** Whether the givens alone have a solution, and if not, why. */
  puzzleAlone(state) {
    const givens = { ...state, board: state.puzzle, require: "solvable" };
    return this.#once("puzzle", JSON.stringify([state.variant, rulesOf(state), state.puzzle]), () =>
      this.check(givens),
    );
  }

  /** The check of a document's stored solution. Its report has values that must never be shown. */
  storedSolution({ variant }) {
    return this.#once("solution", variant, () =>
      this.#line.post("check", { "allow-unchecked": true }, documentIn(variant)),
    );
  }

  async #once(question, subject, ask) {
    const last = this.#remembered[question];
    const outcome = last?.subject === subject ? last.outcome : await ask();
    this.#remembered[question] = outcome.report && { subject, outcome };
    return outcome;
  }

  /** A variant's document gives the server its givens and all its rules. */
  #post(route, { box, regions, diagonal, variant, puzzle, board }, parameters) {
    const rules = variant ? {} : { box: boxName(box), regions, diagonal };
    const givens = variant ? documentValue(variant) : puzzle && rowsOf(puzzle);
    const body = JSON.stringify({ puzzle: givens ?? undefined, board: rowsOf(board) });
    return this.#line.post(route, { ...rules, ...parameters }, body);
  }
}
