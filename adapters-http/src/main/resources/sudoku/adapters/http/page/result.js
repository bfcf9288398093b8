// Draws a result: in words beside the board, as marks on the grid, and the legend of those marks.

import { $, element, setText } from "./dom.js";

export function resultView(grid) {
  return {
    wait() {
      $("result").setAttribute("aria-busy", "true");
    },

    show({ tone, headline, detail, faults }, report) {
      grid.mark(report, faults);
      $("result").className = tone;
      setText($("headline"), headline);
      setText($("detail"), detail);
      $("faults").replaceChildren(...faults.map(({ kind, text }) => element("li", { className: kind }, text)));
      for (const key of $("legend").children) {
        key.hidden = !$("grid").querySelector(key.dataset.explains);
      }
      $("result").setAttribute("aria-busy", "false");
    },
  };
}
