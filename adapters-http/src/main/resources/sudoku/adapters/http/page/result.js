// Draws a result: in words beside the board, as marks on the grid, and the legend of those marks.

import { $, element, setText } from "./dom.js";

const NO_RESULT = { tone: "", headline: "Not checked yet", detail: "" };

export function resultView(grid) {
  let shownBoard;

  function draw({ tone, headline, detail, scope = "", faults = [], asksToGoOn = false }, report) {
    grid.mark(report, faults);
    $("result").className = tone;
    setText($("headline"), headline);
    setText($("detail"), detail);
    setText($("scope"), scope);
    $("go-on").hidden = !asksToGoOn;
    $("faults").replaceChildren(...faults.map(({ kind, text }) => element("li", { className: kind }, text)));
    for (const key of $("legend").children) {
      key.hidden = !$("grid").querySelector(key.dataset.explains);
    }
  }

  return {
    /** One board's result is never left beside another. */
    wait(board) {
      if (board !== shownBoard) {
        shownBoard = board;
        draw(NO_RESULT);
      }
      $("result").setAttribute("aria-busy", "true");
    },

    show(result, report) {
      draw(result, report);
      $("result").setAttribute("aria-busy", "false");
    },
  };
}
