package sudoku.boardtext;

import java.util.function.Function;
import sudoku.boardtext.internal.text.Wording;
import sudoku.domain.Board;

/** What stands where a board was meant. Immutable. */
public sealed interface Content {
    /** For an attempt: what it holds, given its puzzle. That is never {@link Unsized}. */
    default Content forPuzzle(Board puzzle) {
        return this;
    }

    /** A whole board. */
    record Whole(Board board) implements Content {
        @Override
        public Content forPuzzle(Board puzzle) {
            int size = puzzle.size();
            return size == board.size()
                    ? this
                    : new NoBoard(
                            "a " + Wording.square(board.size()) + " board; its puzzle is " + Wording.square(size));
        }
    }

    /** An attempt or a stored solution that is not read until its puzzle is known. */
    record Unsized(Function<Board, Content> reading) implements Content {
        @Override
        public Content forPuzzle(Board puzzle) {
            return reading.apply(puzzle);
        }
    }

    /**
     * A variant puzzle's link or JSON document, which this library does not read. Only a puzzle's field holds one, or
     * the board's field of a record that has no other puzzle.
     */
    record Document(String text) implements Content {}

    /** A damaged board, mere words or nothing at all, and what is wrong in words. */
    record NoBoard(String cause) implements Content {}

    /** Something that may hold a board but cannot be searched for one, such as a broken record, and why not. */
    record Refused(String cause) implements Content {}
}
