// Opens a link, a text or a state as a board of its own, and says what became of the board before.

import { unread } from "./advice.js";
import { sizeOf } from "./boxes.js";
import { ask } from "./choice.js";
import { $ } from "./dom.js";
import { isPlayed, shows, startedAs, stateOf } from "./history.js";
import { notify } from "./notice.js";
import { documentIn } from "./puzzle-text.js";
import { read } from "./reader.js";
import { decode, fragmentsIn } from "./saved-form.js";
import { Line } from "./server.js";
import { hasEntries, hasPlainRules, isEmpty, isFull, isLocked, keepsGivens, withPasted } from "./state.js";

export class Opener {
  #line = new Line();
  #boards;
  #tell;

  /** `tell(problem)` gets why something was not opened, and "" when something is. */
  constructor(boards, tell) {
    this.#boards = boards;
    this.#tell = tell;
  }

  /**
   * Resolves to "" if the text was opened, to why not, or to null if the player has cancelled. The text `instead` is
   * opened if the first is refused. An example's `settings` are fields of its state.
   */
  async openText(text, { symbols = "", instead, settings } = {}) {
    const [fragment, ...others] = fragmentsIn(text);
    if (fragment) {
      const isAlone = others.every((other) => other === fragment);
      return isAlone ? this.openLink(fragment) : this.#refuse("Paste one link at a time.");
    }
    const { box, require } = this.#boards.state;
    $("reading").setAttribute("aria-busy", "true");
    const options = { symbols, size: sizeOf(box), require };
    const first = await read(this.#line, text, options);
    const outcome = first.problem && instead ? await read(this.#line, instead, options) : first;
    $("reading").setAttribute("aria-busy", "false");
    if (outcome.problem) {
      return this.#refuse(unread(first, text));
    }
    const state = { ...outcome.state, ...settings };
    if (outcome.reading) {
      this.#boards.noteReading(state.variant, outcome.reading);
      this.#openVariant(state);
    } else if (settings) {
      this.open(state);
    } else if (await this.#openPasted(state)) {
      tellOfRenumbering(outcome.symbols);
    } else {
      return null;
    }
    return "";
  }

  /** Returns why the link was not opened, or "". */
  openLink(fragment) {
    let state;
    try {
      state = decode(fragment);
    } catch ({ message }) {
      return this.#refuse(`The link ${message}, so it was not opened.`);
    }
    this.#resume(state, (history) => shows(history, state) || startedAs(history, state));
    return "";
  }

  /** On a new board, unless one shows that very state. */
  open(state) {
    const known = isEmpty(state) ? undefined : this.#boards.all.find((history) => shows(history, state));
    this.#show(state, known);
  }

  /**
   * The requirement is the player's and not the document's, so it goes along to a board from before too. Such a board
   * does not stand in for one that came with entries, or with signs of rules that it lacks.
   */
  #openVariant(state) {
    const hasSigns = (history) => !state.unseen || stateOf(history).unseen === state.unseen;
    const isSame = (history) =>
      !hasEntries(state) && history.variant && documentIn(history.variant) === state.variant && hasSigns(history);
    this.#resume(state, isSame, { require: state.require });
  }

  /** Shows the board that this state has made before, if there is one. */
  #resume(state, isSame, settings = {}) {
    this.#show(state, this.#boards.all.find(isSame));
    this.#boards.change((shown) => ({ ...shown, ...settings }));
    if (String(this.#boards.state.board) !== String(state.board)) {
      const offer = { label: "Start afresh", accept: () => this.#boards.start(state) };
      notify("Here is this board as you left it.", { offer });
    }
  }

  /** A text does not say which rules it is meant for, so where it could be either the player does. False on Cancel. */
  async #openPasted(pasted) {
    const shown = this.#boards.state;
    const question = shown.board.length === pasted.board.length && questionFor(shown, pasted);
    const choice = question ? await ask(...question) : 1;
    if (choice === 1) {
      this.open(pasted);
    } else if (choice === 0) {
      this.#openOnto(shown, withPasted(shown, pasted));
    }
    return choice >= 0;
  }

  /** As the next step of the shown board if that replaces no value, and otherwise as a new board. */
  #openOnto(shown, state) {
    if (isEmpty(shown) || (shown.puzzle && state.puzzle === shown.puzzle && !hasEntries(shown))) {
      this.#show(shown, this.#boards.history);
      this.#boards.change(() => state);
    } else {
      this.open(state);
    }
  }

  /** Shows the `known` board, or else the state on a new one. */
  #show(state, known) {
    this.#line.hangUp();
    $("reading").setAttribute("aria-busy", "false");
    this.#tell("");
    const before = this.#boards.history;
    if (known) {
      this.#boards.show(known);
    } else {
      this.#boards.start(state);
    }
    if (!known && before.key && isPlayed(before)) {
      notify("This is a new board. Your last one is under “Your boards”.");
    }
    scrollTo(0, 0);
  }

  #refuse(problem) {
    notify("");
    this.#tell(problem);
    return problem;
  }
}

/** The question and its two answers, of which the first keeps what is shown. Undefined if there is no doubt. */
function questionFor(shown, pasted) {
  if (!hasPlainRules(shown)) {
    return ["Which rules should the pasted board be checked with?", ["The rules of this board", "Plain rules"]];
  }
  const answer = { ...shown, board: pasted.board };
  if (isLocked(shown) && !pasted.puzzle && (isFull(answer) || (keepsGivens(answer) && hasEntries(answer)))) {
    return [
      "Is the pasted board an answer to this puzzle?",
      ["Yes, check it with these givens", "No, a board of its own"],
    ];
  }
}

/** The page always counts from 1. A text's letters after 9 are the page's too. */
function tellOfRenumbering(symbols = []) {
  if (symbols.length && symbols[0] !== "1") {
    notify(`The text was renumbered: its ${symbols[0]} is 1 here, and its ${symbols.at(-1)} is ${symbols.length}.`);
  }
}
