// The server's refusals in the page's words. The server's advice names routes and options, so the page's replaces it.

import { sentence } from "./phrases.js";

/** Where the server's cause would be a riddle to a player too. */
const REWORDED = [
  [/JSON/, "The text is cut off or damaged. Copy the whole puzzle again, and paste it."],
  [/list of links|beside its link|among other boards/, "Paste the link alone, and then any board that answers it."],
];

const ADVICE = [
  [/several boards|--field/, "Paste one board at a time, or one puzzle and its answer on a line."],
  [/symbols/, "Check the Symbols field: it lists the board's symbols in order, or is empty."],
  [/above a grid/, "Paste the grid without them, and then choose its shape under Box."],
  [/--box/, "For a board of another size, choose its Size on a new board, and press Open."],
  [/no board/, "Paste all of its cells, with 0 or a dot for a blank."],
];

/** Why a text gave no board. */
export function unread({ problem, temporary }, text) {
  if (temporary) {
    return `${sentence(problem)} Try again when it is back.`;
  }
  const wordsIn = (table) => table.find(([sign]) => sign.test(problem))?.[1];
  const cause = withoutOptions(text.trim().includes("\n") ? problem : withoutLine(problem));
  const advised = [cause && sentence(cause), wordsIn(ADVICE)].filter(Boolean).join(" ");
  return wordsIn(REWORDED) || advised || sentence(problem);
}

/** Why a board that the page sent was not judged. The player wrote no lines, so none is named. */
export function unjudged(problem) {
  return sentence(withoutOptions(withoutLine(problem)) || problem);
}

function withoutLine(problem) {
  return problem.replace(/^line \d+: /, "");
}

function withoutOptions(problem) {
  return problem
    .replace(/ ?\([^()]*(--|\.md\b)[^()]*\)/g, "")
    .split("; ")
    .filter((clause) => !/--[a-z]|\/batch|\.md\b|reading stops/.test(clause))
    .join("; ");
}
