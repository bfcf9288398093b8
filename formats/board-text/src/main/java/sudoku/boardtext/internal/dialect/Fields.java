package sudoku.boardtext.internal.dialect;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.boardtext.internal.cells.Notation;
import sudoku.boardtext.internal.cells.Scan;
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

    /** The same as asking the scan, but quick for ids and short notes. */
    boolean isBoard(int index);

    Value value(int index);

    Unscanned unscanned(int index);

    default FieldName name(int index) {
        return index >= 0 && index < names().size() ? names().get(index) : FieldName.NONE;
    }

    /** Whether a field, or one inside it, could be what is to be graded: by its name, or by a board in it. */
    default boolean mayBeAttempt(int index) {
        return name(index).mayNameAttempt(() -> isBoard(index));
    }

    /** Why no board can be judged beside a field, or null if it sets no rule. */
    default @Nullable String uncheckedRule(int index, boolean diagonalsChecked) {
        return name(index).namesVariant()
                ? name(index).uncheckedRule(value(index).plain(), diagonalsChecked)
                : null;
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
        /** With nothing for null. */
        public String plain() {
            return isJson && text.equals("null") ? "" : text;
        }
    }
}
