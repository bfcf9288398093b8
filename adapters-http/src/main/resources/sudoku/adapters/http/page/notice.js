// One message about something that is not the verdict. It stays until it is closed or the state changes.

import { $, setText } from "./dom.js";

export function connectNotice(history) {
  history.onChange(() => notify(""));
  $("notice-close").addEventListener("click", () => notify(""));
}

/** A link is shown selected, ready to be copied. */
export function notify(text, link = "") {
  $("notice").classList.toggle("shown", text !== "");
  setText($("notice-text"), text);
  Object.assign($("notice-link"), { value: link, hidden: !link });
  if (link) {
    $("notice-link").focus();
    $("notice-link").select();
  }
}
