// The box for a board as text. It is only a way in: a text that opens leaves it, and a refused one stays to be mended.

import { $, setProblem } from "./dom.js";

export class TextBox {
  #opener;

  /** Whether the player has typed in the text. It is then work, which only opening or emptying it takes away. */
  #isTyped = false;

  constructor(opener) {
    this.#opener = opener;
    let pasted = "";
    $("text").addEventListener("paste", ({ clipboardData }) => (pasted = clipboardData.getData("text/plain")));
    $("text").addEventListener("input", ({ inputType }) => {
      setProblem($("text"), "");
      this.#isTyped = $("text").value !== "" && (this.#isTyped || inputType !== "insertFromPaste");
      if (inputType === "insertFromPaste") {
        const rest = $("text").value.length - pasted.length;
        this.#open(rest > 0 && !isPiece(pasted, rest) && pasted);
      }
    });
    $("open").addEventListener("click", () => this.#open());
    $("clear-text").addEventListener("click", () => this.#empty());
    $("clear").addEventListener("click", () => this.#tidy());
    $("new").addEventListener("click", () => this.#tidy());
  }

  /** For a paste outside the box. If it is refused it goes into the box, but not in place of a typed or longer text. */
  async take(text) {
    const problem = await this.#read(text);
    if (problem === "") {
      this.#tidy();
    } else if (problem && !this.#isTyped && !isPiece(text, $("text").value.length)) {
      $("text").value = text;
    }
  }

  async #open(instead) {
    if ((await this.#read($("text").value, instead)) === "") {
      this.#empty();
    }
  }

  /** Resolves as `openText` does. */
  async #read(text, instead) {
    const problem = await this.#opener.openText(text, { symbols: $("symbols").value.trim(), instead });
    if (problem) {
      setProblem($("text"), problem);
    }
    return problem;
  }

  #empty() {
    this.#isTyped = false;
    this.#tidy();
  }

  /** Leaves only what the player has typed. The symbols describe one text, so they never stay for the next. */
  #tidy() {
    $("text").value = this.#isTyped ? $("text").value : "";
    $("symbols").value = "";
    setProblem($("text"), "");
  }
}

/** Whether a paste is too short to be meant in place of a text of that length. A missing row is. */
function isPiece(pasted, length) {
  return 2 * pasted.length < length;
}
