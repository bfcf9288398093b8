// The SVG elements that clues are made of. The `kind` is a class, which clues.css gives its colour and width.

import { svg } from "./dom.js";

export function path(kind, d) {
  return svg("path", { class: kind, d });
}

export function circle(kind, [cx, cy], r) {
  return svg("circle", { class: kind, cx, cy, r });
}

export function rectangle(kind, [left, top], [right, bottom], margin, rx) {
  const size = { width: right - left + 2 * margin, height: bottom - top + 2 * margin };
  return svg("rect", { class: kind, x: left - margin, y: top - margin, ...size, rx });
}

export function text(kind, [x, y], content) {
  return svg("text", { class: kind, x, y }, content);
}
