// Has each state checked, and graded on request, and asks again while the server is away.

import { gradingOf, progressOf } from "./progress.js";
import { Questions } from "./questions.js";
import { hasEntries, isFull, isLocked } from "./state.js";
import { storedSolutionOf } from "./stored-solution.js";
import * as words from "./words.js";

const RETRY_MILLISECONDS = 2000;

export class Verdict {
  #questions = new Questions();
  #turns = 0;
  #retry;
  #boards;
  #show;

  /** `show(result, report)` gets each result in words. */
  constructor(boards, show) {
    this.#boards = boards;
    this.#show = show;
  }

  /** A reading or a grading is noted in the boards, and that leads back here. */
  async update() {
    clearTimeout(this.#retry);
    const turn = ++this.#turns;
    const { state, reading, findings } = this.#boards;
    const isGrading = findings.asked && isLocked(state);
    if (state.draft !== null) {
      return this.#withhold(words.UNFINISHED_REGIONS);
    }
    if (state.variant && !reading) {
      const outcome = await this.#questions.reading(state);
      return outcome.reading ? this.#boards.noteReading(state.variant, outcome.reading) : this.#fail(outcome);
    }
    const outcome = reading?.stores_solution ? await this.#questions.storedSolution(state) : {};
    if (turn !== this.#turns) {
      return; // a remembered answer comes even after a newer question
    }
    const stored = storedSolutionOf(outcome.report);
    if (outcome.problem) {
      this.#fail(outcome);
    } else if (reading?.signs.length && !stored.isJudge && !state.partly) {
      this.#withhold(words.unseenRules(reading.signs));
    } else if (isGrading) {
      await this.#grade(state, stored);
    } else {
      await this.#check({ state, reading, stored, progress: progressOf(findings.graded, state, stored.isJudge) });
    }
  }

  #withhold(result) {
    this.#questions.hangUp();
    this.#show(result);
  }

  async #grade(state, { isJudge }) {
    const outcome = await this.#questions.grade(state, isJudge);
    if (outcome.temporary) {
      this.#fail(outcome, "Progress not checked");
    } else {
      this.#boards.noteProgress(gradingOf(state, outcome, isJudge));
    }
  }

  async #check(known) {
    const { state, stored, progress } = known;
    const { report, ...failure } = await this.#questions.check(state);
    if (!report) {
      return this.#fail(failure);
    }
    // With entries, a check does not tell whether they or the puzzle leave no solution.
    const doubtsPuzzle = progress.noSolution || (report.solutions === "none" && hasEntries(state));
    const puzzle = doubtsPuzzle ? await this.#questions.puzzleAlone(state) : {};
    const graded = stored.isJudge && isFull(state) ? await this.#questions.grade(state, true) : {};
    if (puzzle.problem || graded.problem) {
      return this.#fail(puzzle.problem ? puzzle : graded);
    }
    const result = words.result({ ...known, report, puzzle: puzzle.report, matches: graded.report?.passed });
    this.#show(result, result.report);
    if (result.solved) {
      this.#boards.noteSolved(result.solved === "partly");
    }
  }

  #fail(outcome, headline = "Not checked") {
    this.#show(words.failure(headline, outcome));
    this.#retry = outcome.temporary && setTimeout(() => this.update(), RETRY_MILLISECONDS);
  }
}
