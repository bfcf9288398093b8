// Variant puzzles to try, as f-puzzles documents. Each has one solution. A cell is written as its row and column.

import { rowsOf } from "./boxes.js";

export const VARIANT_EXAMPLES = [
  example("Killer", "................2........6.............................2........1................", {
    title: "Turnabout",
    ruleset: "The digits in a cage do not repeat, and add up to its number.",
    killercage: cages(`\
15: 11 12 21, 17: 13 14, 9: 15 25, 19: 16 17 26, 6: 18 19, 9: 22 23 33, 14: 24 34 35, 9: 27 28 37,
23: 29 38 39, 13: 31 32, 8: 36 46, 15: 41 42 51, 10: 43 44, 6: 47 48 49, 7: 52 53, 26: 45 54 55 56 65,
15: 57 58, 17: 61 62 63, 11: 66 67, 18: 59 68 69, 4: 64 74, 14: 78 79, 10: 71 72 81, 17: 73 82 83,
13: 75 76 86, 15: 77 87 88, 14: 91 92, 19: 84 93 94, 14: 85 95, 7: 96 97, 11: 89 98 99`),
  }),
  example("Mixed clues", "5......8..2....1...........7.......9.4.....3.6.......8...........9....4..3......1", {
    title: "Weather Station",
    ruleset: `\
A cage adds up to its number with no repeats, and an arrow to its circle. A thermometer rises from its bulb. \
Neighbours on the green line differ by 5 or more. The pink line holds a run, in any order. \
A white dot joins digits that differ by 1, and a black dot a digit and its double.`,
    killercage: cages("21: 11 12 21, 16: 18 19 29, 9: 81 91 92, 10: 89 98 99"),
    thermometer: [line("32 22 13 14"), line("78 88 97 96")],
    arrow: [
      { ...group("28"), ...line("28 37 46") },
      { ...group("82"), ...line("82 73 64") },
    ],
    whispers: [line("41 51 62 53")],
    renban: [line("69 59 48 57")],
    difference: [group("25 35"), group("66 67")],
    ratio: [group("43 44"), group("75 85")],
  }),
  example("Lines", ".......3......32....21......5.......", {
    title: "Four Ribbons",
    ruleset: `\
Neighbours on the green line differ by 3 or more. The pink line holds a run, in any order. \
The grey line reads the same both ways. The digits that join two circles lie between theirs.`,
    whispers: [line("21 11 12 13")],
    renban: [line("56 66 65 64")],
    palindrome: [line("14 25 36 45")],
    betweenline: [line("63 52 41 32")],
  }),
  example("Outside clues", "....6..2.........44.........2..3....", {
    title: "Packed Lunch",
    ruleset: `\
A number with an arrow is the sum of that diagonal, where digits may repeat. \
Any other is the sum of the digits between the 1 and the 6 of its row or column.`,
    sandwichsum: [
      outside("10", 0),
      outside("30", 8),
      outside("50", 0),
      outside("02", 0),
      outside("04", 10),
      outside("06", 3),
    ],
    littlekillersum: [
      { ...outside("27", 15), ...group("36 45 54 63"), direction: "DL" },
      { ...outside("75", 8), ...group("64 53 42 31"), direction: "UL" },
    ],
  }),
];

function example(name, givens, fields) {
  const grid = rowsOf([...givens].map((digit) => (digit === "." ? {} : { value: Number(digit), given: true })));
  return { name, text: JSON.stringify({ size: grid.length, grid, ...fields }) };
}

function cages(list) {
  return [...list.matchAll(/(\d+): ([\d ]+)/g)].map(([, value, cells]) => ({ ...group(cells), value }));
}

function group(cells) {
  return { cells: cells.split(" ").map(cellName) };
}

function line(cells) {
  return { lines: [group(cells).cells] };
}

function outside(cell, value) {
  return { cell: cellName(cell), value: String(value) };
}

function cellName([row, column]) {
  return `R${row}C${column}`;
}
