// The page's only contact with the server, which knows all the rules.

let latest = new AbortController();

/** Resolves to `{report}` or `{problem}`, or to null if a newer call has been made meanwhile. */
export async function check(body, parameters) {
  latest.abort(); // which also ends a search on the server
  latest = new AbortController();
  const { signal } = latest;
  const outcome = await post(body, parameters, signal);
  return signal.aborted ? null : outcome;
}

async function post(body, parameters, signal) {
  const given = Object.entries(parameters).filter(([, value]) => value);
  let reply;
  try {
    reply = await fetch(`check?${new URLSearchParams(given)}`, { method: "POST", body, signal });
  } catch {
    return { problem: "The server cannot be reached. Your next change tries again." };
  }
  // The spaces that the server sends during a long search are still JSON. A cut reply or a proxy's page is not.
  const json = await reply.json().catch(() => null);
  if (reply.ok) {
    return json?.board ? { report: json } : { problem: "The server's reply was incomplete." };
  }
  return { problem: json?.detail ?? `The server answered with status ${reply.status}.` };
}
