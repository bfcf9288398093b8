package sudoku.boardtext.internal.dialect;

import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sudoku.boardtext.internal.cells.Notation;
import sudoku.boardtext.internal.cells.PuzzleLinks;
import sudoku.boardtext.internal.cells.Scan;
import sudoku.boardtext.internal.text.Span;
import sudoku.boardtext.internal.text.Wording;

/** The fields of one record of a table or of JSON. An index at which there is none gives a missing field. */
public interface Fields {
    String SPREAD_BOARD = "each row or cell of a board has a field of its own; put the board in one field, or choose"
            + " another with --field" + Wording.SEE_RECIPES;

    /** The header or the keys. A row of a table may be longer or shorter than its header. */
    List<FieldName> names();

    int count();

    /** Whether a board may stand in another place than in the other records, as it may where no header names it. */
    boolean mayMove();

    /** Whether they are the words of a line. A board of many words has been gathered into one more field. */
    default boolean areWords() {
        return false;
    }

    Scan scan(int index);

    /** Whether it counts as a board by its content, as no link does. It is quick for ids and short notes. */
    boolean isBoard(int index);

    /** What stands in a field that has no {@link #inner} ones. JSON's numbers, and lists of them, have no text. */
    Span text(int index);

    /** The members of an object or the elements of a list, or null if it has none with a name or a text. */
    default @Nullable Fields inner(int index) {
        return null;
    }

    /** What the objects around the record show of other rules. */
    default Hints around() {
        return Hints.NONE;
    }

    /** Whether it holds a variant's link or document. */
    default boolean isLink(int index) {
        return PuzzleLinks.areIn(text(index));
    }

    Value value(int index);

    Unscanned unscanned(int index);

    default FieldName name(int index) {
        return index >= 0 && index < names().size() ? names().get(index) : FieldName.NONE;
    }

    /**
     * Whether a field could be what is to be graded, so that an answer key may not be graded beside it.
     *
     * @param kept whether the user has named it as a note, which it is unless its name or a board says otherwise
     */
    default boolean mayBeAttempt(int index, boolean kept) {
        FieldName name = name(index);
        return !name.rulesOutAttempt() && (name.namesAttempt() || holdsAttempt(index) || !(kept || isLabel(index)));
    }

    /** Whether it holds a board, or has a field inside it that does or that has an attempt's name. */
    default boolean holdsAttempt(int index) {
        return isBoard(index);
    }

    /** Whether it is an id, a number or a truth value. The empty columns that a spreadsheet leaves are none. */
    default boolean isLabel(int index) {
        Span text = text(index).trim();
        return name(index).kind() == FieldName.Kind.ID
                || (text.isEmpty() && name(index).text().isEmpty())
                || (text.length() < 30
                        && Value.NUMBER_OR_TRUTH.matcher(text.toString()).matches());
    }

    /** The first field from this one on that holds a board, or the count. */
    default int nextBoard(int from) {
        int index = from;
        while (index < count() && !isBoard(index)) {
            index++;
        }
        return index;
    }

    /** A field that can be scanned at any size, on any thread, and after the rest of its record is gone. */
    interface Unscanned {
        Scan scan(Notation notation, boolean asAttempt);
    }

    /**
     * A field as it was typed.
     *
     * @param isJson whether it is a JSON number, literal, list or object, and no string
     */
    record Value(String text, boolean isJson) {
        private static final Pattern NUMBER_OR_TRUTH =
                Pattern.compile("(?i)[-+]?[\\d.,]*\\d(e[-+]?\\d+)?%?|true|false|yes|no");

        /** With nothing for null. */
        public String plain() {
            return isJson && text.equals("null") ? "" : text;
        }
    }
}
