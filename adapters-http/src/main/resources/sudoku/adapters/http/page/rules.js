// The controls for the size, the boxes or regions, the diagonals and the requirement.

import { SIZES, USUAL_SIZES, boxName, boxNamed, boxesFor, labelsIn, labelsOf, rowsOf, sizeOf } from "./boxes.js";
import { $, element, setProblem } from "./dom.js";
import { resized } from "./state.js";

const JIGSAW = "jigsaw";

export function connectRules(history, textBox) {
  const set = (rules) => history.change((state) => ({ ...state, ...rules }));
  const otherSizes = SIZES.filter((size) => !USUAL_SIZES.includes(size));
  $("size").append(
    ...USUAL_SIZES.map(sizeOption),
    element("optgroup", { label: "Other" }, ...otherSizes.map(sizeOption)),
  );

  $("size").addEventListener("change", ({ target }) => {
    history.change((state) => resized(state, Number(target.value)));
    textBox.dismiss();
    textBox.reread(); // a text that was not read may have waited for this size
  });
  $("box").addEventListener("change", ({ target: { value } }) =>
    set(value === JIGSAW ? { regions: labelsOf(history.state) } : { box: boxNamed(value), regions: null }),
  );
  $("regions").addEventListener("input", ({ target }) => {
    const size = sizeOf(history.state.box);
    const regions = labelsIn(target.value, size);
    const whole = regions.length === size * size;
    setProblem(
      target,
      whole ? "" : `A ${size}×${size} board needs ${size * size} labels, and this has ${regions.length}.`,
    );
    if (whole) {
      set({ regions });
    }
  });
  $("diagonal").addEventListener("change", ({ target }) => set({ diagonal: target.checked }));
  $("require").addEventListener("change", ({ target }) => set({ require: target.value }));

  let drawnRegions;
  history.follow((state) => {
    draw(state);
    if (state.regions !== drawnRegions) {
      drawnRegions = state.regions; // so that an entry leaves half-typed regions alone
      drawRegions(state);
    }
  });
}

function draw({ box, regions, diagonal, require }) {
  $("size").value = sizeOf(box);
  $("box").replaceChildren(...boxesFor(sizeOf(box)).map(boxOption), new Option("Jigsaw", JIGSAW));
  $("box").value = regions ? JIGSAW : boxName(box);
  $("diagonal").checked = diagonal;
  $("require").querySelector(`[value=${require}]`).checked = true;
}

function drawRegions({ box, regions }) {
  $("jigsaw").hidden = !regions;
  $("regions").rows = Math.min(sizeOf(box), 12);
  setProblem($("regions"), "");
  if (regions && regions !== labelsIn($("regions").value, sizeOf(box))) {
    $("regions").value = rowsOf(regions).join("\n");
  }
}

function sizeOption(size) {
  return new Option(`${size}×${size}`, size);
}

function boxOption(box) {
  return new Option(`${box.rows}×${box.columns}`, boxName(box));
}
