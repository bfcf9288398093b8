package sudoku.boardtext;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.domain.Board;

/**
 * One record or grid of a text. Immutable.
 *
 * @param line where it starts, from 1
 * @param board its board, or its attempt
 * @param puzzle null if it has none
 * @param kept the fields that the options ask for, in their order; empty if it could not be cut into fields
 * @param otherRules what it shows of rules beyond rows, columns and boxes
 */
public record Finding(long line, Content board, @Nullable Content puzzle, List<Value> kept, OtherRules otherRules) {
    /** One that shows no other rules. */
    public Finding(long line, Content board, @Nullable Content puzzle, List<Value> kept) {
        this(line, board, puzzle, kept, OtherRules.NONE);
    }

    /** A whole board with no other fields, and its puzzle if it has one. */
    public static Finding ofWhole(long line, Board board, @Nullable Board puzzle) {
        return new Finding(
                line, new Content.Whole(board), puzzle == null ? null : new Content.Whole(puzzle), List.of());
    }

    /** A record that cannot be read at all. */
    public static Finding refused(long line, String cause) {
        return new Finding(line, new Content.Refused(cause), null, List.of());
    }

    /** This record, unreadable for a cause. It still has its kept fields. */
    public Finding refused(String cause) {
        return new Finding(line, new Content.Refused(cause), null, kept);
    }

    /**
     * A field as it was typed.
     *
     * @param isJson whether it is a JSON number, literal, list or object, and no string. A missing field is null
     */
    public record Value(String text, boolean isJson) {}
}
