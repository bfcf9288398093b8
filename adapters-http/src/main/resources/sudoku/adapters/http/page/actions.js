// The buttons around the board, and the keys for undo and redo.

import { $, isForBoard, setText } from "./dom.js";
import { notify } from "./notice.js";
import { EMPTY, cleared, hasEntries, isEmpty, isLocked, locked, unlocked } from "./state.js";

export function connectActions(boards, opener) {
  function lock(state) {
    if (isEmpty(state)) {
      notify("Type or paste the givens first.");
    } else {
      boards.change(locked);
      boards.askForProgress(); // which tells at once if the givens have no solution
    }
  }

  function unlock(state) {
    boards.change(unlocked);
    if (hasEntries(state)) {
      notify("What you type now is a given. Your entries stay entries.");
    }
  }

  const onClick = (id, action) => $(id).addEventListener("click", () => action(boards.state));
  onClick("undo", () => boards.undo());
  onClick("redo", () => boards.redo());
  onClick("clear", () => boards.change(cleared));
  onClick("new", () => opener.open(EMPTY));
  onClick("lock", (state) => (isLocked(state) ? unlock(state) : lock(state)));
  onClick("go-on", () => boards.change((state) => ({ ...state, partly: true })));
  onClick("progress", (state) =>
    isLocked(state) ? boards.askForProgress() : notify("Lock the givens as a puzzle first, then fill in your entries."),
  );

  document.addEventListener("keydown", (event) => {
    const step = stepFor(event);
    if (step && isForBoard(event.target)) {
      event.preventDefault();
      boards[step]();
    }
  });

  boards.follow((state) => {
    offer("undo", boards.canUndo);
    offer("redo", boards.canRedo);
    offer("clear", !state.puzzle || hasEntries(state));
    offer("lock", isLocked(state) || !isEmpty(state));
    offer("progress", isLocked(state));
    $("lock").hidden = state.variant !== null;
    setText($("clear"), state.puzzle ? "Clear entries" : "Clear");
    setText($("lock"), isLocked(state) ? "Unlock puzzle" : "Lock as puzzle");
  });
}

/** A button that is `disabled` would drop the keyboard's focus, and could not say what it needs. */
function offer(id, available) {
  $(id).setAttribute("aria-disabled", !available);
}

function stepFor({ key, code, ctrlKey, metaKey, altKey, shiftKey }) {
  if (!(ctrlKey || metaKey) || altKey) {
    return undefined;
  }
  const letter = /^[ -~]$/.test(key) ? key.toUpperCase() : code.replace("Key", ""); // as on a Cyrillic keyboard
  return { Z: shiftKey ? "redo" : "undo", Y: ctrlKey ? "redo" : undefined }[letter];
}
