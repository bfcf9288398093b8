package sudoku.application;

import static java.util.Objects.requireNonNull;

import sudoku.application.signs.RuleHints;
import sudoku.domain.Board;

/**
 * What a source found where an attempt at a puzzle was meant. No part may be null. Immutable if its label is.
 *
 * @param <L> the type of the label
 */
public sealed interface Attempt<L> {
    /** Whatever the caller wants back on the report, such as a line number or an id. Grading never looks at it. */
    L label();

    /** A puzzle, and the board that was offered for it. */
    record Answered<L>(L label, Board puzzle, Board board, RuleHints hints) implements Attempt<L> {
        public Answered {
            requireNonNull(label, "label");
            requireNonNull(puzzle, "puzzle");
            requireNonNull(board, "board");
            requireNonNull(hints, "hints");
        }

        /** One with no hint of other rules. */
        public Answered(L label, Board puzzle, Board board) {
            this(label, puzzle, board, RuleHints.NONE);
        }
    }

    /** A puzzle for which no whole board was offered, and the reason in words. */
    record Unanswered<L>(L label, Board puzzle, String reason, RuleHints hints) implements Attempt<L> {
        public Unanswered {
            requireNonNull(label, "label");
            requireNonNull(puzzle, "puzzle");
            requireNonNull(reason, "reason");
            requireNonNull(hints, "hints");
        }

        /** One with no hint of other rules. */
        public Unanswered(L label, Board puzzle, String reason) {
            this(label, puzzle, reason, RuleHints.NONE);
        }
    }

    /** A record, or its puzzle, that could not be read, and the reason in words. */
    record Unread<L>(L label, String reason) implements Attempt<L> {
        public Unread {
            requireNonNull(label, "label");
            requireNonNull(reason, "reason");
        }
    }
}
