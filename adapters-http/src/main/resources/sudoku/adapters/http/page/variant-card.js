// A variant's title, setter and prose, the legend of its rules, and its clues in words. All of it is set as text.

import { fit, sampleOf } from "./clues.js";
import { $, element, setText } from "./dom.js";
import { places, sentence } from "./phrases.js";
import { ruleInWords } from "./rule-words.js";

export function connectVariantCard(boards) {
  let drawn;
  boards.follow(() => {
    const { reading } = boards;
    $("variant").hidden = !reading;
    drawHeading(reading);
    if (reading && reading !== drawn) {
      drawn = reading;
      draw(reading);
    }
  });
}

/** On a phone the card is far below the board, so the page's heading names the puzzle too. */
function drawHeading(reading) {
  const words = [reading?.title, reading?.author && `by ${reading.author}`].filter(Boolean).join(" ");
  setText($("playing"), words);
  $("playing").hidden = !words;
  $("welcome").hidden = Boolean(words);
}

function draw({ title, author, ruleset, rules, clues, signs, size }) {
  const names = new Map(rules.map(({ rule, name }) => [rule, name]));
  setText($("title"), title || "Untitled puzzle");
  setText($("author"), author && `by ${author}`);
  setText($("prose"), ruleset.trim());
  $("prose-hint").hidden = !ruleset.trim();
  $("unseen-hint").hidden = !signs.length;
  $("clue-words").hidden = !clues.length;
  $("kinds").replaceChildren(
    ...rules.map(({ rule, name }) => element("li", {}, sampleOf(rule, clues), caption(rule, name, clues, size))),
  );
  $("kinds").querySelectorAll("svg").forEach(fit);
  $("clue-list").replaceChildren(...clues.map((clue) => element("li", {}, inWords(clue, names.get(clue.rule)))));
}

/** A number that all lines of a kind share is said here once, and not on the board. */
function caption(rule, name, clues, size) {
  const [value, ...others] = new Set(
    clues.filter((clue) => clue.rule === rule && clue.lines).map((clue) => clue.value),
  );
  const shared = others.length ? null : value;
  return element("span", {}, element("b", {}, sentence(name)), " ", ruleInWords(rule, size, shared));
}

/** For a reader who cannot see the drawing, or tell its colours apart. */
function inWords({ rule, cells, lines, clone_cells: clones, outside, value, values }, name = rule) {
  const parts = [
    name,
    value ?? values?.join(" "),
    outside && `from ${places([outside])}`,
    cells?.length && `at ${places(cells)}`,
    clones && `with ${places(clones)}`,
    ...(lines ?? []).map((line) => `along ${places(line)}`),
  ];
  return sentence(parts.filter(Boolean).join(" "));
}
