// A question that the player must answer before anything goes on.

import { $, element, setText } from "./dom.js";

/** Resolves to the place of the chosen label, from 0, or to -1 if the player cancels. */
export function ask(question, labels) {
  const dialog = $("choice");
  return new Promise((resolve) => {
    const button = (label, place) => element("button", { type: "button", onclick: () => answer(place) }, label);
    const answer = (place) => {
      dialog.close();
      resolve(place);
    };
    dialog.oncancel = () => resolve(-1);
    setText($("question"), question);
    $("answers").replaceChildren(...labels.map(button), button("Cancel", -1));
    dialog.showModal();
  });
}
