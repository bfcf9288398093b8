// The box for a board as text. It is a way in, like the keys: once a text is read, the state no longer depends on it.

import { sizeOf } from "./boxes.js";
import { $, hasProblem, setProblem } from "./dom.js";
import { read } from "./reader.js";
import { Line } from "./server.js";
import { loaded } from "./state.js";
import * as words from "./words.js";

export class TextBox {
  #line = new Line();
  #history;

  /** What the text last read as. An edit that reads the same, such as a new line, must not undo the entries since. */
  #lastReading = null;

  constructor(history) {
    this.#history = history;
    $("text").addEventListener("paste", () => (this.#lastReading = null));
    $("text").addEventListener("input", () => this.reread());
    $("symbols").addEventListener("input", () => this.reread());
  }

  /** Replaces the text, and changes the state by `load(state, reading)`. Scrolls to the board, or to what is wrong. */
  async open(text, { symbols = $("symbols").value, load = loaded } = {}) {
    $("text").value = text;
    $("symbols").value = symbols;
    this.#lastReading = null;
    await this.#read(load);
    $(hasProblem($("text")) ? "text-problem" : "grid").scrollIntoView({ block: "nearest" });
  }

  /** Empties the box, unless its text was not read: undo could not bring that back. */
  dismiss() {
    if (!hasProblem($("text"))) {
      $("text").value = "";
      this.reread();
    }
  }

  reread() {
    this.#read(loaded);
  }

  async #read(load) {
    const text = $("text").value;
    const size = sizeOf(this.#history.state.box);
    $("reading").setAttribute("aria-busy", "true");
    this.#line.hangUp();
    const outcome = text.trim() ? await read(this.#line, text, $("symbols").value.trim(), size) : { reading: null };

    setProblem($("text"), outcome.problem ? words.unread(outcome) : "");
    if (!outcome.problem && JSON.stringify(outcome.reading) !== JSON.stringify(this.#lastReading)) {
      this.#lastReading = outcome.reading;
      this.#history.change((state) => (outcome.reading ? load(state, outcome.reading) : state));
    }
    $("reading").setAttribute("aria-busy", "false");
  }
}
