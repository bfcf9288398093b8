// Keeps the work: opens the saved boards and the link in the address, saves every change, and copies links.

import { $, setText } from "./dom.js";
import { notify } from "./notice.js";
import { encode, withoutPunctuation } from "./saved-form.js";
import * as storage from "./storage.js";

export function keep(boards, opener) {
  let saved = true;

  /** What the storage last gave. To save that back could overwrite what another tab has done since. */
  let loaded = null;

  function openSaved() {
    try {
      loaded = storage.load();
      if (loaded) {
        boards.restore(loaded);
      }
    } catch ({ message }) {
      notify(`The saved board ${message}, so it was not opened.`);
    }
  }

  function openLink() {
    const problem = location.hash && opener.openLink(withoutPunctuation(location.hash.slice(1)));
    if (problem) {
      notify(problem);
    }
  }

  /** The address holds the board only while the storage cannot. Otherwise a reload would open an old link again. */
  function save(state) {
    saved = storage.save(boards.snapshot);
    $("saved").classList.toggle("warning", !saved);
    setText($("saved"), saved ? "Saved in this browser" : "This browser cannot save. Keep the link instead.");
    const address = addressWith(saved ? "" : encode(state));
    if (address !== location.href) {
      history.replaceState(null, "", address);
    }
  }

  boards.onChange((state) => boards.snapshot === loaded || save(state));
  storage.onSavedElsewhere(() => saved && openSaved());
  addEventListener("hashchange", openLink);
  $("copy-link").addEventListener("click", () => copy(addressWith(encode(boards.state))));
  openSaved();
  openLink();
}

function addressWith(hash) {
  return Object.assign(new URL(location.href), { hash }).href;
}

async function copy(link) {
  try {
    await navigator.clipboard.writeText(link);
    notify("Link copied. It holds the board and its rules.");
  } catch {
    notify("Copy this link:", { link }); // a page on plain HTTP gets no clipboard
  }
}
