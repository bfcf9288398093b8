// The box for a board as text. It is only a way in: a text that opens leaves it, and a refused one stays to be mended.

import { $, setProblem } from "./dom.js";

export class TextBox {
  #opener;

  constructor(opener) {
    this.#opener = opener;
    $("text").addEventListener("paste", () => $("text").select()); // so that the paste replaces all of the text
    $("text").addEventListener("input", ({ inputType }) => {
      setProblem($("text"), "");
      if (inputType === "insertFromPaste") {
        this.open($("text").value);
      }
    });
    $("open").addEventListener("click", () => this.open($("text").value));
    $("clear").addEventListener("click", empty);
    $("new").addEventListener("click", empty);
  }

  /** The symbols describe this one text, so they leave with it. */
  async open(text) {
    const problem = await this.#opener.openText(text, { symbols: $("symbols").value.trim() });
    if (problem) {
      $("text").value = text;
      setProblem($("text"), problem);
      $("text-problem").scrollIntoView({ block: "nearest" });
    } else {
      empty();
    }
  }
}

function empty() {
  $("text").value = $("symbols").value = "";
  setProblem($("text"), "");
}
