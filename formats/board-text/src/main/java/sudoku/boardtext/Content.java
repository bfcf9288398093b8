package sudoku.boardtext;

import java.util.function.IntFunction;
import sudoku.boardtext.internal.text.Wording;
import sudoku.domain.Board;

/** What stands where a board was meant. Immutable. */
public sealed interface Content {
    /** For an attempt: what it holds, given its puzzle's size. That is never {@link Unsized}. */
    default Content forPuzzleOf(int size) {
        return this;
    }

    /** A whole board. */
    record Whole(Board board) implements Content {
        @Override
        public Content forPuzzleOf(int size) {
            return size == board.size()
                    ? this
                    : new NoBoard(
                            "a " + Wording.square(board.size()) + " board; its puzzle is " + Wording.square(size));
        }
    }

    /** An attempt that is not read until its puzzle's size is known. */
    record Unsized(IntFunction<Content> atSize) implements Content {
        @Override
        public Content forPuzzleOf(int size) {
            return atSize.apply(size);
        }
    }

    /** A damaged board, mere words or nothing at all, and what is wrong in words. */
    record NoBoard(String cause) implements Content {}

    /** Something that may hold a board but cannot be searched for one, such as a broken record, and why not. */
    record Refused(String cause) implements Content {}
}
