// Each kind of rule in a sentence, for the legend: some puzzles come with no text of their own.

/** For a size, and the number that all lines of the kind share: undefined if they have none, and null if they differ. */
export function ruleInWords(rule, size, shared) {
  const half = Math.ceil(size / 2);
  const gap = shared === null ? `the line's number, or else ${half}` : (shared ?? half);
  const sentences = {
    "diagonal+": "No digit repeats on the marked diagonal.",
    "diagonal-": "No digit repeats on the marked diagonal.",
    antiknight: "Cells a knight's move apart hold different digits.",
    antiking: "Cells that touch, even at a corner, hold different digits.",
    disjointgroups: "No digit stands at the same place in two boxes.",
    nonconsecutive: "Cells that share an edge do not differ by 1, unless a dot joins them.",
    "negative:ratio": "Cells that share an edge and have no dot are not in a black dot's ratio.",
    "negative:xv": "Cells that share an edge and have no X or V add up to neither 10 nor 5.",
    killercage: "Its digits do not repeat, and add up to its number if it has one.",
    extraregion: "No digit repeats in the shaded area.",
    difference: "The two digits differ by 1, or by the number in the dot.",
    ratio: "One digit is twice the other, or that many times if the dot has a number.",
    xv: "The two digits add up to 10 at an X, and to 5 at a V.",
    quadruple: "The digits in the circle all stand in the four cells around it.",
    odd: "The digit is odd.",
    even: "The digit is even.",
    maximum: "The digit is higher than each neighbour that an arrowhead points at.",
    minimum: "The digit is lower than the neighbour beyond each arrowhead.",
    clone: "Areas that match hold the same digits in the same places.",
    givenPencilMarks: "The cell holds one of its small digits.",
    columnindexer: "A 3 in column 1 puts a 1 in column 3 of that row, and so on.",
    rowindexer: "A 3 in row 1 puts a 1 in row 3 of that column, and so on.",
    boxindexer: "A 3 in the first cell of a box puts a 1 in its third cell, and so on.",
    thermometer: "Digits rise from the bulb.",
    slowthermometer: "Digits rise or stay level from the bulb.",
    arrow: "The digits along an arrow add up to the number in its circle or pill.",
    doublearrow: "The two circles add up to the same as the digits between them.",
    betweenline: "The digits on the line lie strictly between those in its two circles.",
    lockout: `The diamonds differ by at least ${Math.floor(size / 2)}, and the line's digits lie outside their range.`,
    palindrome: "The line reads the same from either end.",
    renban: "The line holds a run of digits, in any order and with no repeats.",
    nabner: "No two digits on the line are equal or consecutive.",
    whispers: `Neighbours on the line differ by at least ${gap}.`,
    regionsumline: "Box borders cut the line into pieces that all have the same sum.",
    zipperline: "Digits equally far from the middle have one sum, which is the middle digit if there is one.",
    entropicline: "Any three cells in a row on the line hold a low, a middle and a high digit.",
    modularline: "Any three cells in a row on the line leave different remainders when divided by 3.",
    littlekillersum: "The diagonal that the arrow points along adds up to the number. Digits may repeat.",
    sandwichsum: `The digits between the 1 and the ${size} of that row or column add up to the number.`,
    xsum: "The nearest digit says how many digits, itself included, add up to the number.",
    skyscraper: "The number says how many digits, seen from there, are higher than all before them.",
    numberedroom: "The nearest digit says at which place, counted from there, the number stands.",
  };
  return sentences[rule] ?? "";
}
