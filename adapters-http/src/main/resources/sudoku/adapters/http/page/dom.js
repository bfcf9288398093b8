// Shorthands for the document. Text is only ever set as text.

export const $ = (id) => document.getElementById(id);

export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function svg(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  Object.entries(attributes).forEach(([name, value]) => made.setAttribute(name, value));
  made.append(...children);
  return made;
}

/** A screen reader would repeat a text that is set again. */
export function setText(target, text) {
  if (target.textContent !== text) {
    target.textContent = text;
  }
}

/** Says under a field why its text is of no use, or with "" that it is. */
export function setProblem(field, problem) {
  field.setAttribute("aria-invalid", problem !== "");
  setText($(`${field.id}-problem`), problem);
}

/** Whether keys and pastes there are meant for the board. A text field has its own, and a dialog hides the board. */
export function isForBoard(target) {
  return !target.matches?.(".field") && !document.querySelector("dialog[open]");
}
