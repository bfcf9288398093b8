// Draws a result: in words beside the board, as marks on the grid, and the legend of those marks.

import { $, element, setText } from "./dom.js";

const NO_RESULT = { tone: "", headline: "Not checked yet", detail: "" };

export class ResultView {
  #grid;
  #result = NO_RESULT;

  /** Why the last paste or link was not opened. Any verdict would be taken for that text's, so this hides it. */
  #refusal = "";

  /** It follows the boards before all else does, so that no fault in drawing can leave an earlier pass standing. */
  constructor(boards, grid) {
    this.#grid = grid;
    let shown = {};
    boards.follow(({ board }) => {
      const now = { id: boards.history.id, values: String(board) };
      if (now.id !== shown.id || now.values !== shown.values || boards.findings.asked) {
        this.refuse("");
      }
      if (now.id !== shown.id) {
        this.show(NO_RESULT);
      }
      shown = now;
      $("result").setAttribute("aria-busy", "true");
    });
    $("dismiss").addEventListener("click", () => this.refuse(""));
  }

  show(result, report) {
    this.#result = result;
    this.#grid.mark(report, result.faults ?? []);
    this.#write();
    $("result").setAttribute("aria-busy", "false");
  }

  refuse(problem) {
    this.#refusal = problem;
    this.#write();
  }

  #write() {
    const refused = this.#refusal && {
      tone: "problem",
      headline: "Not opened",
      detail: this.#refusal,
      scope: "The grid still shows your earlier board.",
    };
    const { tone, headline, detail, scope = "", faults = [], asksToGoOn = false } = refused || this.#result;
    $("result").className = tone;
    setText($("headline"), headline);
    setText($("detail"), detail);
    setText($("scope"), scope);
    $("go-on").hidden = !asksToGoOn;
    $("dismiss").hidden = !refused;
    $("faults").replaceChildren(...faults.map(({ kind, text }) => element("li", { className: kind }, text)));
    for (const key of $("legend").children) {
      key.hidden = !$("grid").querySelector(key.dataset.explains);
    }
  }
}
