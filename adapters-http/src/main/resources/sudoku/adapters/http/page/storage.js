// The browser's two storages, made so that they never throw. Either may be full or blocked.

/** All tabs share this one. */
export const shared = safely(() => localStorage);

/** This one is the tab's own, and outlives a reload. */
export const own = safely(() => sessionStorage);

/** Calls the listener when another tab may have saved. A page that Back revives has missed the events. */
export function onSavedElsewhere(listener) {
  addEventListener("storage", listener);
  addEventListener("pageshow", ({ persisted }) => persisted && listener());
}

/** Null where the action throws. */
export function attempt(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

function safely(storage) {
  return {
    keys: () => attempt(() => Object.keys(storage())) ?? [],
    get: (key) => attempt(() => storage().getItem(key)),
    remove: (key) => attempt(() => storage().removeItem(key)),

    /** Returns "", or else "full" or "blocked". What the storage held is then left as it was. */
    set(key, text) {
      try {
        storage().setItem(key, text);
        return "";
      } catch ({ name }) {
        return name === "QuotaExceededError" ? "full" : "blocked";
      }
    },
  };
}
