// The pad of values that stands in for the on-screen keyboard. The style sheet shows it on touch screens only.

import { sizeOf } from "./boxes.js";
import { $, element } from "./dom.js";
import { entered } from "./state.js";

export function connectPad(boards, grid) {
  function key(value) {
    const button = element("button", { type: "button", className: value ? "" : "erase" }, value || "Erase");
    button.addEventListener("click", () => boards.change((state) => entered(state, grid.position, value)));
    return button;
  }

  $("pad").addEventListener("mousedown", (event) => event.preventDefault()); // the cell keeps the focus
  boards.follow(({ box }) => {
    const keys = sizeOf(box) + 1;
    if ($("pad").children.length !== keys) {
      $("pad").replaceChildren(...Array.from({ length: keys }, (_, index) => key((index + 1) % keys)));
      $("pad").style.setProperty("--across", Math.ceil(keys / Math.ceil(keys / 7)));
    }
  });
}
