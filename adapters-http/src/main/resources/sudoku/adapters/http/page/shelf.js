// The saved boards. Each has a key of its own, so damage costs one board.
//
// A key is written once. A change is saved under a new key, and only then is the key before it removed. So no tab can
// overwrite another's work: if two change one board at the same moment, the list has both results.

import { adoptFindings, forgetFindings } from "./findings.js";
import { forgetOldBoard, oldBoards } from "./old-boards.js";
import { boardIn, textOf } from "./saved-board.js";
import { shared } from "./storage.js";

const PREFIX = "sudoku-board/";

export function newId() {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

export class Shelf {
  /** What each key holds. That never changes, so it is read once. */
  #read = new Map();

  /** By key, what the storage has not taken yet: its `text`, and the key or the old board's id that it `replaces`. */
  #waiting = new Map();

  /** Why something is waiting: "full" or "blocked". Otherwise "". */
  problem = "";

  constructor() {
    const ids = new Set(this.#keys().map(idIn));
    oldBoards().forEach(({ id, saved }, place) => {
      if (ids.has(id)) {
        forgetOldBoard(id);
      } else {
        ids.add(id);
        this.#waiting.set(keyFor(id, place), {
          text: saved.steps ? textOf(saved) : JSON.stringify(saved),
          replaces: id,
        });
        adoptFindings(id, saved);
      }
    });
    this.#saveWaiting();
  }

  /** The histories, the last played first. One that cannot be opened has only its `id`, its `key` and a `problem`. */
  get boards() {
    const boards = this.#keys().map((key) => this.#read.get(key) ?? described(key, this.#textAt(key)));
    this.#read = new Map(boards.map((board) => [board.key, board]));
    const edition = ({ key }) => key.split("/")[2] ?? "";
    return boards.sort(
      (one, other) =>
        (other.played ?? 0) - (one.played ?? 0) || edition(one).localeCompare(edition(other), "en", { numeric: true }),
    );
  }

  /** That edition of a board, or else the one that has taken its place. */
  latest({ id, key }) {
    const editions = this.boards.filter((board) => board.id === id && !board.problem);
    return editions.find((board) => board.key === key) ?? editions[0];
  }

  isSaved({ key }) {
    return !this.#waiting.has(key);
  }

  /** Saves a history in place of the edition that it was made from, and returns it with its new key. */
  put(history) {
    const edition = { ...history, key: keyFor(history.id, newId()) };
    const { replaces = history.key } = this.#waiting.get(history.key) ?? {};
    this.#waiting.delete(history.key);
    this.#waiting.set(edition.key, { text: textOf(edition), replaces });
    this.#read.set(edition.key, edition);
    this.#saveWaiting();
    return edition;
  }

  /** Returns what `putBack` needs. */
  takeOut({ id, key }) {
    const taken = { key, text: this.#textAt(key), findings: forgetFindings(id) };
    free(this.#waiting.get(key)?.replaces ?? key);
    this.#waiting.delete(key);
    this.#saveWaiting();
    return taken;
  }

  putBack({ key, text, findings }) {
    this.#waiting.set(key, { text, replaces: null });
    this.#saveWaiting();
    adoptFindings(idIn(key), findings);
  }

  #keys() {
    const replaced = new Set([...this.#waiting.values()].map(({ replaces }) => replaces));
    const saved = shared.keys().filter((key) => key.startsWith(PREFIX) && !replaced.has(key));
    return [...new Set([...saved, ...this.#waiting.keys()])];
  }

  #textAt(key) {
    return this.#waiting.get(key)?.text ?? shared.get(key);
  }

  #saveWaiting() {
    this.problem = "";
    for (const [key, { text, replaces }] of this.#waiting) {
      const problem = shared.set(key, text);
      this.problem ||= problem;
      if (!problem) {
        this.#waiting.delete(key);
        free(replaces);
      }
    }
  }
}

/** The history that a key's text holds, or its `problem`. */
export function described(key, text) {
  return { id: idIn(key), key, ...boardIn(text) };
}

function keyFor(id, edition) {
  return `${PREFIX}${id}/${edition}`;
}

function idIn(key) {
  return key.split("/")[1];
}

/** The place is a key, an old board's id, or null. */
function free(place) {
  if (place?.startsWith(PREFIX)) {
    shared.remove(place);
  } else if (place) {
    forgetOldBoard(place);
  }
}
