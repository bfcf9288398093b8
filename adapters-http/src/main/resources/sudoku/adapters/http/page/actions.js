// The buttons around the board, and the keys for undo and redo.

import { $, hasProblem, isTextField, setText } from "./dom.js";
import { notify } from "./notice.js";
import { cleared, hasEntries, isEmpty, locked, unlocked } from "./state.js";

export function connectActions(history, verdict, textBox) {
  const onClick = (id, action) => $(id).addEventListener("click", () => action(history.state));
  onClick("undo", () => history.undo());
  onClick("redo", () => history.redo());
  onClick("clear", () => {
    history.change(cleared);
    textBox.dismiss();
  });
  onClick("lock", (state) =>
    canLock(state) ? history.change(state.puzzle ? unlocked : locked) : notify("Type or paste the givens first."),
  );
  onClick("progress", (state) =>
    state.puzzle ? verdict.grade(state) : notify("Lock the givens as a puzzle first, and then fill in your entries."),
  );

  document.addEventListener("keydown", (event) => {
    const step = stepFor(event);
    // A text that is of no use yet has changed nothing but its field, which has an undo of its own.
    if (step && !(isTextField(event.target) && hasProblem(event.target))) {
      event.preventDefault();
      history[step]();
    }
  });

  history.follow((state) => {
    offer("undo", history.canUndo);
    offer("redo", history.canRedo);
    offer("lock", canLock(state));
    offer("progress", state.puzzle !== null);
    setText($("clear"), hasEntries(state) ? "Clear entries" : "Clear");
    setText($("lock"), state.puzzle ? "Unlock puzzle" : "Lock as puzzle");
  });
}

function canLock(state) {
  return state.puzzle !== null || !isEmpty(state);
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
