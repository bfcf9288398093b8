/** Boards, rules, clues and verdicts, in plain Java. */
module sudoku.domain {
    requires static transitive org.jspecify;

    exports sudoku.domain;
    exports sudoku.domain.variants;
}
