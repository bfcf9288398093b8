// One message about something that is not the verdict. It stays until it is closed or the state changes.

import { $, setText } from "./dom.js";

export function connectNotice(boards) {
  let shown;
  boards.follow(() => {
    const { id, steps, at } = boards.history;
    if (shown !== id + steps[at]) {
      shown = id + steps[at];
      notify("");
    }
  });
  $("notice-close").addEventListener("click", () => notify(""));
}

/** A `link` is shown selected, ready to be copied. An `offer` is a button's label and what it does. */
export function notify(text, { link = "", offer } = {}) {
  $("notice").classList.toggle("shown", text !== "");
  setText($("notice-text"), text);
  Object.assign($("notice-offer"), { textContent: offer?.label, onclick: offer?.accept, hidden: !offer });
  Object.assign($("notice-link"), { value: link, hidden: !link });
  if (link) {
    $("notice-link").focus();
    $("notice-link").select();
  }
}
