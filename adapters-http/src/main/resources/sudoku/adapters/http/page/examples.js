// Boards to try, in several layouts.

import { $, element } from "./dom.js";
import { VARIANT_EXAMPLES } from "./variant-examples.js";

const EXAMPLES = [
  {
    name: "Game in progress",
    text: `\
{"puzzle": ".37..14.....624....2.57...816.7.....7.94.25.3.....6.874...37.5....865.....82..37.",
 "board":  "637..14.5..1624....2.573..816.7..2..7894.25.3...9.6.874...37.5.9..865.....82..37."}`,
  },
  {
    name: "Conflicts",
    text: `\
. 3 7 | . . 1 | 4 . .
5 . . | 6 2 4 | . 5 .
. 2 . | 5 7 . | . . 8
------+-------+------
1 6 . | 7 . . | 9 . .
7 . 9 | 4 . 2 | 5 . 3
. . . | . . 6 | . 8 7
------+-------+------
4 8 . | . 3 7 | . 5 .
. . . | 8 6 5 | 9 . .
. . 8 | 2 . . | 3 7 .`,
  },
  {
    name: "Solved",
    rules: { require: "solved" },
    text: `\
6,3,7,9,8,1,4,2,5
8,5,1,6,2,4,7,3,9
9,2,4,5,7,3,6,1,8
1,6,3,7,5,8,2,9,4
7,8,9,4,1,2,5,6,3
2,4,5,3,9,6,1,8,7
4,9,6,1,3,7,8,5,2
3,7,2,8,6,5,9,4,1
5,1,8,2,4,9,3,7,6`,
  },
  {
    name: "One solution",
    rules: { require: "unique" },
    text: ".37..14.....624....2.57...816.7.....7.94.25.3.....6.874...37.5....865.....82..37.",
  },
  {
    name: "Two solutions",
    rules: { require: "unique" },
    text: ".37..14.....624....2.57...816.7.....7.94.25.3.....6.874...37......865.....82..37.",
  },
  {
    name: "No solution",
    rules: { require: "solvable" },
    text: "537..14.....624....2.57...816.7.....7.94.25.3.....6.874...37.5....865.....82..37.",
  },
  {
    name: "Changed givens",
    rules: { require: "solved" },
    text: `\
puzzle,answer
937..14.....624....2.57...816.7.....7.94325.3.....6.874...37.5....865.....82..37.,637981425851624739924573618163758294789412563245396187496137852372865941518249376`,
  },
  {
    name: "Diagonal",
    rules: { diagonal: true },
    text: "4....7...397....62..8.......3..85..658.4.6.392..19..8.......4..82....657...7.....",
  },
  {
    name: "Jigsaw",
    rules: {
      require: "unique",
      regions: "AAABBBBCCAAABBBCCCAADDBBCCCADDDEEEFCDDDEEEFFFGDEEEFFFIGGGHHFFIIGGGHHHIIIGGHHHHIII",
    },
    text: ".39...4.....16.....1...96247...9..683.......212..7...34657...8.....15.....4...25.",
  },
  {
    name: "16×16",
    text: `\
GA.1.B73..6....2
9...G4A..F.5....
.6.85.2FB...4.G.
...FE.6...AG.3..
...7D.F.5.3.E6.1
B3.2.E1...F..7.8
41E6...2..8..A..
D.G.....E.1...B3
.E6C3.5..B.8A4..
..A48.4B6C..2D..
...D1....4...B89
89.BFAG....3.C.E
...92.D.35B71E..
7....1..FGD28.6C
.D..68..1E4.3..B
....7.B5.9C6...D`,
  },
];

/** An example brings all of its own rules. */
export function connectExamples(opener) {
  const buttonFor = (label, text, settings) => {
    const button = element("button", { type: "button" }, label);
    button.addEventListener("click", () => opener.openText(text, { settings: { require: "valid", ...settings } }));
    return button;
  };
  $("examples").append(...EXAMPLES.map(({ name, text, rules }) => buttonFor(name, text, { name, ...rules })));
  $("variant-examples").append(...VARIANT_EXAMPLES.map(({ name, text }) => buttonFor(name, text)));
}
