// The heavy lines over the grid, as a drawing in which a cell is 1 by 1. A box is drawn as any other region is.

import { NO_REGION, labelsOf, sizeOf } from "./boxes.js";
import { svg } from "./dom.js";

const SIDES = [
  { down: -1, right: 0, edge: (x, y) => `M${x} ${y}h1` },
  { down: 1, right: 0, edge: (x, y) => `M${x} ${y + 1}h1` },
  { down: 0, right: -1, edge: (x, y) => `M${x} ${y}v1` },
  { down: 0, right: 1, edge: (x, y) => `M${x + 1} ${y}v1` },
];

export class Lines {
  element = svg("svg", { class: "lines", "aria-hidden": "true" });
  /** Each region's outline, by its label. */
  #boxes = new Map();
  #labels = "";
  diagonals = [];
  #drawn;

  draw(state) {
    const size = sizeOf(state.box);
    const labels = labelsOf(state);
    if (this.#drawn === labels + state.diagonal) {
      return;
    }
    this.#drawn = labels + state.diagonal;
    this.#labels = labels;
    const regions = [...new Set(labels)].filter((label) => label !== NO_REGION);
    const outlines = regions.map((label) => outline(labels, label, size));
    const slopes = state.diagonal ? [`M0 0L${size} ${size}`, `M${size} 0L0 ${size}`] : [];
    this.#boxes = new Map(regions.map((label, at) => [label, svg("path", { class: "box", d: outlines[at] })]));
    this.diagonals = slopes.map((d) => svg("path", { class: "diagonal", d }));
    this.element.setAttribute("viewBox", `0 0 ${size} ${size}`);
    this.element.replaceChildren(
      ...this.diagonals,
      svg("path", { class: "borders", d: `M0 0H${size}V${size}H0Z${outlines.join("")}` }),
      ...this.#boxes.values(),
    );
  }

  /** Marks the regions that hold the cells at these positions, and no others. */
  markBoxes(positions) {
    const bad = new Set(positions.map((position) => this.#labels[position]));
    this.#boxes.forEach((box, label) => box.classList.toggle("bad", bad.has(label)));
  }
}

/** The sides of a region's cells that face another region or the edge of the board. */
function outline(labels, label, size) {
  const inside = (x, y) => x >= 0 && x < size && labels[y * size + x] === label;
  return [...labels]
    .map((_, position) => [position % size, Math.floor(position / size)])
    .filter(([x, y]) => inside(x, y))
    .flatMap(([x, y]) => SIDES.filter(({ down, right }) => !inside(x + right, y + down)).map(({ edge }) => edge(x, y)))
    .join("");
}
