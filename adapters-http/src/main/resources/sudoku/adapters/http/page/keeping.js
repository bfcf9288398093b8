// Keeps the work: opens the saved history and a link, saves every change, and copies links.

import { $, setText } from "./dom.js";
import { notify } from "./notice.js";
import { decode, encode } from "./saved-form.js";
import { isEmpty } from "./state.js";
import * as storage from "./storage.js";

export function keep(history) {
  let saved = true;
  let restoring = false;

  function openSaved() {
    restoring = true; // to save it back could overwrite what the other tab has done since
    try {
      const snapshot = storage.load();
      if (snapshot) {
        history.restore(snapshot);
      }
    } catch ({ message }) {
      notify(`The saved board ${message}, so it was not opened.`);
    }
    restoring = false;
  }

  function openLink() {
    try {
      const state = decode(location.hash.slice(1));
      const hadWork = !isEmpty(history.state);
      if (!history.change(() => state)) {
        save(state);
      } else if (hadWork) {
        notify("The link is open. Undo brings back the board that you had.");
      }
    } catch ({ message }) {
      notify(`The link ${message}, so it was not opened.`);
    }
  }

  /** The address holds the board only while the storage cannot. Otherwise a reload would open an old link again. */
  function save(state) {
    saved = storage.save(history.snapshot);
    $("saved").classList.toggle("warning", !saved);
    setText($("saved"), saved ? "Saved in this browser" : "This browser cannot save. Keep the link instead.");
    const address = addressWith(saved ? "" : encode(state));
    if (address !== location.href) {
      window.history.replaceState(null, "", address);
    }
  }

  history.onChange((state) => restoring || save(state));
  storage.onSavedElsewhere(() => saved && openSaved());
  addEventListener("hashchange", () => location.hash && openLink());
  $("copy-link").addEventListener("click", () => copy(addressWith(encode(history.state))));
  openSaved();
  if (location.hash) {
    openLink();
  }
}

function addressWith(hash) {
  return Object.assign(new URL(location.href), { hash }).href;
}

async function copy(link) {
  try {
    await navigator.clipboard.writeText(link);
    notify("Link copied. It holds the board and its rules.");
  } catch {
    notify("Copy this link:", link); // a page on plain HTTP gets no clipboard
  }
}
