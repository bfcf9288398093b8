// Draws a variant's clues on the grid, and a sample of each kind for the legend. It knows their looks, not their rules.
//
// A shape takes a clue and its setting, and gives SVG elements. The setting has the board's `size`, all `clues` of the
// same kind, the `earlier` ones among them, and `all` clues of the puzzle. A clue that its setter has left without a
// place gives none.

import * as cellShapes from "./cell-shapes.js";
import { svg } from "./dom.js";
import * as edgeShapes from "./edge-shapes.js";
import { CELL } from "./geometry.js";
import * as lineShapes from "./line-shapes.js";
import { text } from "./pen.js";

/** The kinds that lie under the borders of the boxes, lowest first. */
const UNDER = new Map([
  ["extraregion", cellShapes.area],
  ["clone", cellShapes.clone],
  ["rowindexer", cellShapes.lettered("R", [-1, 1])],
  ["columnindexer", cellShapes.lettered("C", [1, 1])],
  ["boxindexer", cellShapes.lettered("B", [1, -1])],
  ["maximum", cellShapes.fortress(1)],
  ["minimum", cellShapes.fortress(-1)],
  ["odd", cellShapes.disc],
  ["even", cellShapes.square],
  ["diagonal+", lineShapes.diagonal(1)],
  ["diagonal-", lineShapes.diagonal(-1)],
  ["thermometer", lineShapes.thermometer],
  ["slowthermometer", lineShapes.slowThermometer],
  ["renban", lineShapes.line],
  ["entropicline", lineShapes.line],
  ["palindrome", lineShapes.line],
  ["nabner", lineShapes.line],
  ["zipperline", lineShapes.line],
  ["modularline", lineShapes.line],
  ["regionsumline", lineShapes.line],
  ["whispers", lineShapes.line],
  ["betweenline", lineShapes.betweenLine],
  ["doublearrow", lineShapes.doubleArrow],
  ["lockout", lineShapes.lockout],
  ["arrow", lineShapes.arrow],
]);

const OVER = new Map([
  ["killercage", cellShapes.cage],
  ["givenPencilMarks", cellShapes.pencilMarks],
  ["difference", edgeShapes.dot],
  ["ratio", edgeShapes.dot],
  ["xv", edgeShapes.letterOnEdge],
  ["quadruple", edgeShapes.quadruple],
  ["littlekillersum", edgeShapes.littleKiller],
  ["sandwichsum", edgeShapes.outside()],
  ["xsum", edgeShapes.outside(29)],
  ["skyscraper", edgeShapes.outside(0)],
  ["numberedroom", edgeShapes.outside(12)],
]);

/** For the legend, where a rule has nothing on the board. */
const EMBLEMS = new Map([
  ["antiknight", "♞"],
  ["antiking", "♚"],
]);

/** The room for outside clues, in cells. */
const MARGIN = 0.72;

export class Clues {
  under = svg("svg", { class: "clues", "aria-hidden": "true" });
  over = svg("svg", { class: "clues", "aria-hidden": "true" });

  /** How many cells' room each side of the grid needs. */
  margins = {};

  #drawn = [];

  draw(reading, size) {
    if (this.#drawn[0] === reading && this.#drawn[1] === size) {
      return;
    }
    this.#drawn = [reading, size];
    for (const [layer, kinds] of [
      [this.under, UNDER],
      [this.over, OVER],
    ]) {
      layer.setAttribute("viewBox", `0 0 ${size * CELL} ${size * CELL}`);
      layer.replaceChildren(
        ...[...kinds].flatMap(([rule, shape]) => pictures(cluesOf(reading, rule), shape, size, reading?.clues)),
      );
    }
    const room = (isThere) => (reading?.clues.some(({ outside }) => outside && isThere(outside)) ? MARGIN : 0);
    this.margins = {
      top: room(({ row }) => row < 1),
      right: room(({ column }) => column > size),
      bottom: room(({ row }) => row > size),
      left: room(({ column }) => column < 1),
    };
  }

  /** The picture of a rule of the whole grid has no index. */
  mark(faults) {
    for (const { dataset, classList } of [...this.under.children, ...this.over.children]) {
      const isThis = ({ rule, index }) => rule === dataset.rule && [String(index), ""].includes(dataset.index);
      const kinds = faults.filter(({ clues }) => clues?.some(isThis)).map(({ kind }) => kind);
      classList.toggle("broken", kinds.includes("violation") || kinds.includes("clash"));
      classList.toggle("needless", kinds.includes("spare"));
    }
  }
}

/** A small picture of a kind of rule: the puzzle's first such clue, moved onto one cell or two. */
export function sampleOf(rule, clues) {
  const shape = UNDER.get(rule) ?? OVER.get(rule);
  const model = clues.find((clue) => clue.rule === rule);
  const [left, right] = [2, 3.4].map((column) => ({ row: 2, column }));
  const sample = {
    ...model,
    rule,
    cells: [left],
    lines: [[left, right]],
    clone_cells: model?.clone_cells && [right],
    outside: left,
    value: model?.lines ? undefined : model?.value,
  };
  const drawn = shape ? pictures([sample], shape, model ? 3 : 1) : [text("emblem", [0, 0], EMBLEMS.get(rule) ?? "⊞")];
  return svg("svg", { class: "clues sample", "aria-hidden": "true" }, ...drawn);
}

/** Zooms a sample to its picture. That can be measured only once it is on the page. */
export function fit(sample) {
  const { x, y, width, height } = sample.getBBox();
  const margin = Math.max(4, (56 - height) / 2);
  sample.setAttribute("viewBox", `${x - 4} ${y - margin} ${width + 8} ${height + 2 * margin}`);
}

/** A rule of the whole grid has no clues, and is drawn once. */
function cluesOf(reading, rule) {
  const clues = reading?.clues.filter((clue) => clue.rule === rule) ?? [];
  return clues.length ? clues : (reading?.rules.filter((kind) => kind.rule === rule) ?? []);
}

function pictures(clues, shape, size, all = []) {
  return clues.map((clue, at) =>
    svg(
      "g",
      { "data-rule": clue.rule, "data-index": clue.index ?? "" },
      ...shape(clue, { size, all, clues, earlier: clues.slice(0, at) }),
    ),
  );
}
