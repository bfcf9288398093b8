// A state as the text of a link and of a saved step. People keep these, so every version must open for ever.

import { boxName, boxNamed, sizeOf } from "./boxes.js";
import { REQUIREMENTS } from "./state.js";

export const VERSION = 3;

/** Either end gives a link away, also in percent escapes. Read as plain text, it would lose its rules and pass. */
const LINK_START = /(^|#)v=\d+&/;
const LINK_END = /require(=|%3D)\w+(&|%26).*board(=|%3D)/i;

/** The board comes last, so that a link that was cut short is never taken for a whole one. */
export function encode(state) {
  const { name, box, regions, draft, diagonal, variant, partly, unseen, require, puzzle, unlocked, board } = state;
  const fields = {
    v: VERSION,
    name,
    box: boxName(box),
    regions,
    draft,
    diagonal,
    variant: variant && packed(variant),
    partly,
    unseen,
    require,
    puzzle: puzzle && characters(puzzle),
    unlocked,
    board: characters(board),
  };
  return String(new URLSearchParams(Object.entries(fields).filter(([, value]) => value !== null && value !== false)));
}

/** Each version only adds to the one before. Throws an error whose message completes the sentence "The link …". */
export function decode(text) {
  const fields = Object.fromEntries(new URLSearchParams(text));
  const optional = (key, read = String) => (key in fields ? read(fields[key]) : null);
  requireVersion(fields.v);
  const box = boxNamed(fields.box);
  requireWhole(box && REQUIREMENTS.includes(fields.require));
  const size = sizeOf(box);
  const state = {
    name: optional("name"),
    box,
    regions: optional("regions", (labels) => cells(labels, size)),
    draft: optional("draft"),
    diagonal: flag(fields.diagonal),
    variant: optional("variant", unpacked),
    partly: flag(fields.partly),
    unseen: optional("unseen"),
    require: fields.require,
    puzzle: optional("puzzle", (givens) => values(givens, size)),
    unlocked: flag(fields.unlocked),
    board: values(fields.board, size),
  };
  requireWhole(state.regions || state.draft === null);
  requireWhole(state.puzzle || !state.unlocked);
  requireWhole(!state.variant || fitsVariant(state));
  return state;
}

/** A variant's givens and rules are its own. */
export function fitsVariant({ puzzle, unlocked, regions, diagonal }) {
  return puzzle !== null && !unlocked && !regions && !diagonal;
}

/** The fragments of this page's links in a text, without the punctuation of a sentence around them. */
export function fragmentsIn(text) {
  const links = text.split(/\s+/).filter((word) => LINK_START.test(word) || LINK_END.test(word));
  return links.map((link) => withoutPunctuation(link.split("#").at(-1)));
}

export function withoutPunctuation(fragment) {
  return fragment.match(/^.*[A-Za-z\d]/)?.[0] ?? "";
}

export function requireVersion(found) {
  requireWhole(/^[1-9]\d*$/.test(found));
  if (found > VERSION) {
    throw new Error("is from another version of this page");
  }
}

export function requireWhole(condition) {
  if (!condition) {
    throw new Error("is damaged");
  }
}

function flag(text) {
  requireWhole([undefined, "true"].includes(text));
  return text === "true";
}

function characters(values) {
  return values.map((value) => value.toString(36).toUpperCase()).join("");
}

function cells(text, size) {
  requireWhole(text?.length === size * size && /^[A-Z\d]+$/.test(text));
  return text;
}

function values(text, size) {
  const numbers = [...cells(text, size)].map((character) => parseInt(character, 36));
  requireWhole(numbers.every((value) => value <= size));
  return numbers;
}

/** Base64url, so that a solution which the document stores cannot be read off the link. */
function packed(text) {
  const bytes = Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte));
  return btoa(bytes.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function unpacked(text) {
  requireWhole(/^[\w-]+$/.test(text) && text.length % 4 !== 1);
  const bytes = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  return new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
}
