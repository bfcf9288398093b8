// A board's history as the text that is saved, and back.

import { stepOf } from "./history.js";
import { VERSION, decode, fitsVariant, requireVersion, requireWhole } from "./saved-form.js";
import { attempt } from "./storage.js";

export function textOf({ name = null, played = null, variant = null, steps, at }) {
  return JSON.stringify({ version: VERSION, name, played, variant, steps, at });
}

/** The saved fields of a history, or else `{problem}`, which completes the sentence "The board …". */
export function boardIn(text) {
  try {
    return checked(attempt(() => JSON.parse(text)) ?? {});
  } catch ({ message }) {
    return { problem: message };
  }
}

function checked({ version, name, played, variant, steps, at }) {
  requireVersion(version);
  requireWhole([name, variant].every((text) => text === null || isText(text)));
  requireWhole(played === null || (Number.isInteger(played) && new Date(played) > 0));
  requireWhole(Array.isArray(steps) && steps.every(isText) && Number.isInteger(at) && at in steps);
  const states = steps.map(decode);
  requireWhole(variant === null || states.every(fitsVariant));
  const renewed = steps.map((step, place) => (step.startsWith(`v=${VERSION}&`) ? step : stepOf(states[place])));
  return { name, played, variant, steps: renewed, at };
}

function isText(value) {
  return typeof value === "string";
}
