// The page's only contact with the server, which knows all the rules.

/** Milliseconds without a byte. The server sends spaces during a long search, so silence means trouble. */
const PATIENCE = 3000;
const MOST_PATIENCE = 30000;

/** A line to the server, on which only the latest request counts. */
export class Line {
  #latest = new AbortController();
  #patience = PATIENCE;
  #silence = null;

  /**
   * Resolves to `{report}`, to `{problem}` for a refusal, or to `{problem, temporary: true}` for what may work later. It
   * never settles once a newer request has been made, so a late reply cannot be acted on.
   */
  post(route, parameters, body) {
    this.#latest.abort(); // which also ends a search on the server
    const request = (this.#latest = new AbortController());
    const query = new URLSearchParams(Object.entries(parameters).filter(([, value]) => value));
    this.#watch();
    return new Promise((resolve) =>
      this.#exchange(`${route}?${query}`, body, request.signal).then((outcome) => {
        if (request === this.#latest) {
          this.#unwatch();
          resolve(outcome);
        }
      }),
    );
  }

  /** Drops the request that is under way. */
  hangUp() {
    this.#latest.abort();
    this.#latest = new AbortController();
    this.#unwatch();
  }

  async #exchange(url, body, signal) {
    try {
      const reply = await fetch(url, { method: "POST", body, signal });
      const reader = reply.body.pipeThrough(new TextDecoderStream()).getReader();
      let text = "";
      for (let piece = await reader.read(); !piece.done && !signal.aborted; piece = await reader.read()) {
        text += piece.value;
        this.#unwatch();
        this.#watch();
      }
      this.#patience = PATIENCE;
      return outcomeOf(reply, text);
    } catch {
      return {
        problem: signal.aborted ? "The server does not answer." : "The server cannot be reached.",
        temporary: true,
      };
    }
  }

  /** A newer request does not restart the wait, or steady typing would hide a frozen server. */
  #watch() {
    this.#silence ??= setTimeout(() => {
      this.#patience = Math.min(2 * this.#patience, MOST_PATIENCE); // a proxy may hold the spaces back
      this.#latest.abort();
    }, this.#patience);
  }

  #unwatch() {
    clearTimeout(this.#silence);
    this.#silence = null;
  }
}

function outcomeOf({ ok, status }, text) {
  const json = parsed(text);
  if (ok && json?.error) {
    return { problem: json.error }; // the status was sent before a long search came to nothing
  }
  if (ok) {
    return json?.board ? { report: json } : { problem: "The server's reply was incomplete.", temporary: true };
  }
  return { problem: json?.detail ?? `The server answered with status ${status}.`, temporary: status >= 500 };
}

/** Null for a cut reply or a proxy's page. */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
