// Says whether the work is saved, opens the link in the address, and copies links.

import { $, setText } from "./dom.js";
import { namedStateOf } from "./history.js";
import { notify } from "./notice.js";
import { encode, withoutPunctuation } from "./saved-form.js";
import { attempt } from "./storage.js";

const RETRY_MILLISECONDS = 1000;

const PROBLEMS = {
  full:
    "The browser's storage is full, so your latest changes are not saved. Nothing was deleted. " +
    "Remove some boards, or keep this one's link.",
  blocked: "This browser cannot save. Keep the link instead.",
};

const REMOVED = "This board was removed in another tab. Your next change saves it again.";

export function connectKeeping(boards, opener) {
  const fragment = () => encode(namedStateOf(boards.history));
  let retry;

  /** The address holds the board only while the storage does not. Browsers refuse to change it very often. */
  function updateAddress() {
    const address = addressWith(boards.isSaved(boards.history) ? "" : fragment());
    clearTimeout(retry);
    if (address !== location.href) {
      attempt(() => history.replaceState(null, "", address));
      retry = address !== location.href && setTimeout(updateAddress, RETRY_MILLISECONDS);
    }
  }

  function openLink(hash) {
    if (hash) {
      opener.openLink(withoutPunctuation(hash.slice(1)));
    }
  }

  openLink(location.hash);
  tellOfDamage(boards.damaged);
  addEventListener("hashchange", ({ newURL }) => openLink(new URL(newURL).hash));
  addEventListener("beforeunload", (event) => wouldLoseWork(boards) && event.preventDefault());
  $("copy-link").addEventListener("click", () => copy(addressWith(fragment())));
  boards.followList(() => {
    const warning = PROBLEMS[boards.storageProblem] ?? (wasRemovedElsewhere(boards) && REMOVED);
    $("saved").classList.toggle("warning", Boolean(warning));
    setText($("saved"), warning || (boards.history.key ? "Saved in this browser" : ""));
    updateAddress();
  });
}

function wasRemovedElsewhere({ history, all }) {
  return history.key !== null && !all.some(({ id }) => id === history.id);
}

/** The address holds only the shown board. An old board that was not played since is still under its old key. */
function wouldLoseWork(boards) {
  return boards.all.some((other) => other.key !== boards.history.key && other.played && !boards.isSaved(other));
}

function tellOfDamage(damaged) {
  if (damaged.length) {
    const which =
      damaged.length > 1 ? `${damaged.length} saved boards are damaged` : `A saved board ${damaged[0].problem}`;
    notify(`${which}, and cannot be opened. Any others are under “Your boards”.`);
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
    notify("Copy this link:", { link }); // a page on plain HTTP gets no clipboard
  }
}
