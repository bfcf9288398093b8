// Opens a link, a text or a state as a board of its own, and says what became of the board before.

import { unread } from "./advice.js";
import { sizeOf } from "./boxes.js";
import { $ } from "./dom.js";
import { isPlayed, isUnused } from "./history.js";
import { notify } from "./notice.js";
import { read } from "./reader.js";
import { decode, fragmentsIn } from "./saved-form.js";
import { Line } from "./server.js";
import { hasPlainRules, rulesOf } from "./state.js";

export class Opener {
  #line = new Line();
  #boards;

  constructor(boards) {
    this.#boards = boards;
  }

  /** Resolves to why the text was not opened, or to "". `settings` are fields that the new state gets besides. */
  async openText(text, { symbols = "", settings } = {}) {
    const [fragment, ...others] = fragmentsIn(text);
    if (fragment) {
      return others.some((other) => other !== fragment) ? "Paste one link at a time." : this.openLink(fragment);
    }
    const before = this.#boards.state;
    $("reading").setAttribute("aria-busy", "true");
    const outcome = await read(this.#line, text, { symbols, size: sizeOf(before.box), require: before.require });
    $("reading").setAttribute("aria-busy", "false");
    if (outcome.problem) {
      return unread(outcome, text);
    }
    const { state, reading } = outcome;
    if (reading) {
      this.#boards.noteReading(state.variant, reading);
    }
    this.open({ ...state, ...settings }, settings ? undefined : this.#offerOfRules(before, state));
    return "";
  }

  /** Returns why the link was not opened, or "". */
  openLink(fragment) {
    let state;
    try {
      state = decode(fragment);
    } catch ({ message }) {
      return `The link ${message}, so it was not opened.`;
    }
    this.open(state);
    return "";
  }

  open(state, offer) {
    this.#line.hangUp();
    $("reading").setAttribute("aria-busy", "false");
    const before = this.#boards.history;
    const dropped = this.#boards.open(state);
    if (dropped && isPlayed(dropped)) {
      notify("The list was full, so your oldest board has left it.", { offer });
    } else if (offer) {
      notify("A new board has plain rules.", { offer });
    } else if (before.id !== this.#boards.history.id && isPlayed(before) && !isUnused(before)) {
      notify("This is a new board. Your last one is under “Your boards”.");
    }
    scrollTo(0, 0);
  }

  /** Someone who sets up a jigsaw and then pastes its givens should not have to set it up again. */
  #offerOfRules(before, { variant, board }) {
    const fits = !variant && !before.variant && !hasPlainRules(before) && board.length === before.board.length;
    const accept = () => this.#boards.change((state) => ({ ...state, ...rulesOf(before) }));
    return fits ? { label: "Keep my last rules", accept } : undefined;
  }
}
