// The box for a board as text. It is only a way in: a text that opens leaves it, and a refused one stays to be mended.

import { $, setProblem } from "./dom.js";

export class TextBox {
  #opener;

  constructor(opener) {
    this.#opener = opener;
    let pasted = "";
    $("text").addEventListener("paste", ({ clipboardData }) => (pasted = clipboardData.getData("text/plain")));
    $("text").addEventListener("input", ({ inputType }) => {
      setProblem($("text"), "");
      if (inputType === "insertFromPaste") {
        const rest = $("text").value.length - pasted.length;
        this.#open($("text").value, rest > 0 && !isPiece(pasted, rest) && pasted);
      }
    });
    $("open").addEventListener("click", () => this.#open($("text").value));
    $("clear-text").addEventListener("click", empty);
    $("clear").addEventListener("click", empty);
    $("new").addEventListener("click", empty);
  }

  /** For a paste outside the box. If it is refused it goes into the box, but a piece never replaces a longer text. */
  async take(text) {
    if (await this.#open(text)) {
      $("text").value = isPiece(text, $("text").value.length) ? $("text").value : text;
    }
  }

  /** Resolves as `openText` does. The symbols describe this one text, so they leave with it. */
  async #open(text, instead) {
    const problem = await this.#opener.openText(text, { symbols: $("symbols").value.trim(), instead });
    if (problem === "") {
      empty();
    } else if (problem) {
      setProblem($("text"), problem);
    }
    return problem;
  }
}

/** Whether a paste is too short to be meant in place of a text of that length. A missing row is. */
function isPiece(pasted, length) {
  return 2 * pasted.length < length;
}

function empty() {
  $("text").value = $("symbols").value = "";
  setProblem($("text"), "");
}
