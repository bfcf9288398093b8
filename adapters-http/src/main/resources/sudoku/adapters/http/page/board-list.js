// The dialog "Your boards", where the player chooses, names, removes and puts back boards.

import { summaryOf } from "./board-summary.js";
import { $, element, setText } from "./dom.js";

const LONGEST_NAME = 80;

export function connectBoardList(boards) {
  const dialog = $("list");

  function row(history) {
    const open = button(summaryOf(history, boards.isSaved(history)), () => choose(history), "board-summary");
    open.setAttribute("aria-current", history.key === boards.history.key);
    const item = element(
      "li",
      {},
      open,
      button("Rename", () => rename(history, item)),
      removeButton(history),
    );
    return item;
  }

  function rowWith(history, action) {
    return element("li", {}, element("div", { className: "board-summary" }, ...summaryOf(history, true)), action);
  }

  function removeButton(history) {
    return button("Remove", () => {
      boards.remove(history);
      $("removed").querySelector("button").focus({ preventScroll: true });
    });
  }

  function putBackButton(history) {
    return button("Put back", () => {
      boards.putBack(history);
      $("list-close").focus();
    });
  }

  function choose(history) {
    dialog.close();
    boards.show(history);
    scrollTo(0, 0);
  }

  function rename(history, item) {
    const value = item.querySelector("b").textContent;
    const field = element("input", { className: "field", value, maxLength: LONGEST_NAME, ariaLabel: "Name" });
    const form = element("form", {}, field, element("button", {}, "Save"));
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      $("list-close").focus();
      boards.rename(history, field.value.trim() || null);
    });
    item.replaceChildren(form);
    field.focus();
    field.select();
  }

  function draw() {
    const { all, damaged, removed } = boards;
    $("boards").replaceChildren(...all.map(row), ...damaged.map((history) => rowWith(history, removeButton(history))));
    $("no-boards").hidden = all.length + damaged.length > 0;
    $("removed").replaceChildren(...removed.map((history) => rowWith(history, putBackButton(history))));
    $("bin").hidden = removed.length === 0;
  }

  $("list-open").addEventListener("click", () => {
    draw();
    dialog.showModal();
  });
  $("list-close").addEventListener("click", () => dialog.close());
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close()); // on its backdrop
  boards.followList(() => {
    setText($("list-count"), String(boards.all.length));
    const isNaming = document.activeElement.matches("#list input");
    if (dialog.open && !isNaming) {
      draw();
    }
  });
}

function button(content, onclick, className = "") {
  return element("button", { type: "button", className, onclick }, ...[content].flat());
}
