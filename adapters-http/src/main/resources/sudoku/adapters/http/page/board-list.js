// The list of recent boards. Each has a small picture of its filled cells, since most have no name.

import { sizeOf } from "./boxes.js";
import { $, element, svg } from "./dom.js";
import { stateOf } from "./history.js";
import { isGiven } from "./state.js";

export function connectBoardList(boards) {
  function choose(id) {
    boards.show(id);
    $("boards").querySelector("[aria-current=true]").focus({ preventScroll: true }); // the buttons were made anew
    scrollTo(0, 0);
  }

  boards.follow(() => {
    const { boards: histories, shown } = boards.snapshot;
    const items = histories.map((history) => {
      const button = buttonFor(stateOf(history));
      button.setAttribute("aria-current", history.id === shown);
      button.addEventListener("click", () => choose(history.id));
      return element("li", {}, button);
    });
    $("boards").replaceChildren(...items);
  });
}

function buttonFor(state) {
  const size = sizeOf(state.box);
  const filled = state.board.filter(Boolean).length;
  return element(
    "button",
    { type: "button" },
    picture(state, size),
    element("b", {}, state.name || kindOf(state)),
    element("small", {}, `${size}×${size}, ${filled} of ${size * size} filled`),
  );
}

function kindOf({ variant, regions, puzzle }) {
  return (variant && "Variant") || (regions && "Jigsaw") || (puzzle && "Puzzle") || "Board";
}

function picture(state, size) {
  const squares = (given) =>
    state.board
      .map((value, at) =>
        value && isGiven(state, at) === given ? `M${at % size} ${Math.floor(at / size)}h1v1h-1z` : "",
      )
      .join("");
  return svg(
    "svg",
    { viewBox: `0 0 ${size} ${size}`, "aria-hidden": "true" },
    svg("path", { class: "givens", d: squares(true) }),
    svg("path", { class: "entries", d: squares(false) }),
  );
}
