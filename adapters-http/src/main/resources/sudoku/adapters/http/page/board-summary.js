// A board in the list: its name, how far it is, when it was played, and a small picture, since most have no name.

import { sizeOf } from "./boxes.js";
import { element, svg } from "./dom.js";
import { findingsOf } from "./findings.js";
import { namedStateOf } from "./history.js";
import { isGiven } from "./state.js";

const DAY = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium" });
const TIME = new Intl.DateTimeFormat("en-GB", { timeStyle: "short" });

export function summaryOf(history, isSaved) {
  if (history.problem) {
    const why = element("small", {}, `It ${history.problem}, and cannot be opened.`);
    return [svg("svg", { "aria-hidden": "true" }), element("b", {}, "Unreadable board"), why];
  }
  const state = namedStateOf(history);
  const size = sizeOf(state.box);
  return [
    picture(state, size),
    element("b", {}, state.name || kindOf(state)),
    element("small", {}, `${size}×${size}, `, progressOf(history, state)),
    isSaved ? element("small", {}, lastPlayed(history)) : element("small", { className: "unsure" }, "Not saved"),
  ];
}

function kindOf({ variant, regions, puzzle }) {
  return (variant && "Variant") || (regions && "Jigsaw") || (puzzle && "Puzzle") || "Board";
}

function progressOf({ id, steps, at }, { board }) {
  const { solved } = findingsOf(id);
  if (solved?.step !== steps[at]) {
    return `${board.filter(Boolean).length} of ${board.length} filled`;
  }
  return solved.partly
    ? element("span", { className: "unsure" }, "solved by the known rules")
    : element("span", { className: "solved" }, "solved");
}

function lastPlayed({ played }) {
  if (played === null) {
    return "Played earlier";
  }
  const day = DAY.format(played);
  return `Played ${day === DAY.format(new Date()) ? "today" : day}, ${TIME.format(played)}`;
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
