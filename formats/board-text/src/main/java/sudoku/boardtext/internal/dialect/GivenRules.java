package sudoku.boardtext.internal.dialect;

/** The rules that options add, so that a field which speaks of them hints at no other rule. */
public record GivenRules(boolean diagonals, boolean regions) {}
