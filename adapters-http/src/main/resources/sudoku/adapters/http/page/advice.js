// The server's refusals in the page's words. The server's advice names routes and options, so the page's replaces it.

const ADVICE = [
  [/several boards|--field/, "Paste one board at a time, or one puzzle and its answer on a line."],
  [/symbols/, "Check the Symbols field: it lists the board's symbols in order, or is empty."],
  [/--box/, "For a board of another size, choose its Size on a new board, and press Open."],
  [/--diagonal/, "Paste the board without its “diagonal” key, and then choose Diagonal rule."],
  [/no board/, "Paste all of its cells, with 0 or a dot for a blank."],
];

/** Why a text gave no board. */
export function unread({ problem, temporary }, text) {
  if (temporary) {
    return `${sentence(problem)} Try again when it is back.`;
  }
  const advice = ADVICE.find(([sign]) => sign.test(problem))?.[1];
  const cause = withoutOptions(text.trim().includes("\n") ? problem : withoutLine(problem));
  return [cause && sentence(cause), advice].filter(Boolean).join(" ") || sentence(problem);
}

/** Why a board that the page sent was not judged. The player wrote no lines, so none is named. */
export function unjudged(problem) {
  return sentence(withoutOptions(withoutLine(problem)) || problem);
}

export function sentence(text) {
  return text.charAt(0).toUpperCase() + text.slice(1).replace(/\.?$/, ".");
}

function withoutLine(problem) {
  return problem.replace(/^line \d+: /, "");
}

function withoutOptions(problem) {
  return problem
    .replace(/ ?\([^()]*--[^()]*\)/g, "")
    .split("; ")
    .filter((clause) => !/--[a-z]|\/batch/.test(clause))
    .join("; ");
}
