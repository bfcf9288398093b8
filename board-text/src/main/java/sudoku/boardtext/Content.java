package sudoku.boardtext;

import sudoku.domain.Board;

/** What stands where a board was meant. Immutable. */
public sealed interface Content {
    /** For an attempt that is read apart from its puzzle: what it holds, given that puzzle's size. */
    default Content forPuzzleOf(int size) {
        return this;
    }

    /** A whole board. */
    record Whole(Board board) implements Content {}

    /** A damaged board, mere words or nothing at all, and what is wrong in words. */
    record NoBoard(String cause) implements Content {}

    /** Something that may hold a board but cannot be searched for one, such as a broken record, and why not. */
    record Refused(String cause) implements Content {}
}
