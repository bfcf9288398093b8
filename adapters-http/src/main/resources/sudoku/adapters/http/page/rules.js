// The controls for the size, the boxes or regions, the diagonals and the requirement.

import { SIZES, USUAL_SIZES, boxName, boxNamed, boxesFor, labelsIn, labelsOf, rowsOf, sizeOf } from "./boxes.js";
import { $, element, setProblem } from "./dom.js";
import { blank } from "./state.js";

const JIGSAW = "jigsaw";

export function connectRules(boards, opener) {
  const set = (rules) => boards.change((state) => ({ ...state, ...rules }));
  const otherSizes = SIZES.filter((size) => !USUAL_SIZES.includes(size));
  $("size").append(
    ...USUAL_SIZES.map(sizeOption),
    element("optgroup", { label: "Other" }, ...otherSizes.map(sizeOption)),
  );

  $("size").addEventListener("change", ({ target }) => opener.open(blank(Number(target.value), boards.state.require)));
  $("box").addEventListener("change", ({ target: { value } }) =>
    set(value === JIGSAW ? { regions: labelsOf(boards.state) } : { box: boxNamed(value), regions: null, draft: null }),
  );
  $("regions").addEventListener("input", ({ target: { value } }) => {
    const { box, board, draft } = boards.state;
    const regions = labelsIn(value, sizeOf(box));
    if (regions.length === board.length) {
      set({ regions, draft: null });
    } else {
      boards.change((state) => ({ ...state, draft: value }), { amend: draft !== null });
    }
  });
  $("diagonal").addEventListener("change", ({ target }) => set({ diagonal: target.checked }));
  $("require").addEventListener("change", ({ target }) => set({ require: target.value }));

  boards.follow(draw);
  addEventListener("pageshow", () => draw(boards.state)); // after Back, a browser may refill controls from memory
}

function draw(state) {
  const { box, regions, diagonal, variant, require } = state;
  $("rules").hidden = variant !== null;
  $("size").value = sizeOf(box);
  $("box").replaceChildren(...boxesFor(sizeOf(box)).map(boxOption), new Option("Jigsaw", JIGSAW));
  $("box").value = regions ? JIGSAW : boxName(box);
  $("diagonal").checked = diagonal;
  $("require").querySelector(`[value=${require}]`).checked = true;
  drawRegions(state);
}

/** A text that already says the same is left as it was typed. */
function drawRegions({ box, regions, draft }) {
  const size = sizeOf(box);
  const field = $("regions");
  $("jigsaw").hidden = !regions;
  field.rows = Math.min(size, 12);
  if (regions && (draft === null ? regions !== labelsIn(field.value, size) : draft !== field.value)) {
    field.value = draft ?? rowsOf(regions).join("\n");
  }
  const found = labelsIn(field.value, size).length;
  setProblem(
    field,
    draft === null ? "" : `A ${size}×${size} board needs ${size * size} labels, and this has ${found}.`,
  );
}

function sizeOption(size) {
  return new Option(`${size}×${size}`, size);
}

function boxOption(box) {
  return new Option(`${box.rows}×${box.columns}`, boxName(box));
}
