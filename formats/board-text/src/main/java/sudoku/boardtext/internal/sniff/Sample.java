package sudoku.boardtext.internal.sniff;

import java.util.ArrayList;
import java.util.List;
import sudoku.boardtext.internal.cells.Scan;
import sudoku.boardtext.internal.dialect.Dialect;
import sudoku.boardtext.internal.dialect.FieldName;
import sudoku.boardtext.internal.dialect.Fields;
import sudoku.boardtext.internal.dialect.Roles;

/**
 * What the choice of roles needs to know of one record in the head. Fields go by their index.
 *
 * @param values how each field starts
 * @param boards the fields that hold a board, whole or damaged
 * @param whole how many of those are whole
 * @param hasBlank whether one of them could be a puzzle
 * @param links the fields that hold a variant's link or document
 * @param attempts in grading, the fields that could be the attempt
 */
record Sample(
        long line,
        List<FieldName> names,
        List<String> values,
        List<Integer> boards,
        int whole,
        boolean hasBlank,
        List<Integer> links,
        List<Integer> attempts) {

    /** Enough of a value to tell a count from an answer. */
    private static final int VALUE_START = 30;

    static Sample of(long line, Fields fields, List<Integer> boards, Dialect dialect) {
        List<String> values = new ArrayList<>();
        List<Integer> links = new ArrayList<>();
        List<Integer> attempts = new ArrayList<>();
        for (int i = 0; i < fields.count(); i++) {
            String text = fields.value(i).plain();
            values.add(text.substring(0, Math.min(text.length(), VALUE_START)));
            if (fields.isLink(i)) {
                links.add(i);
            }
            if (dialect.notation().freeText()
                    && fields.mayBeAttempt(i, dialect.roles().keeps(i, fields.names()))) {
                attempts.add(i);
            }
        }
        int whole = 0;
        boolean hasBlank = false;
        for (int index : boards) {
            if (fields.scan(index) instanceof Scan.Cells cells) {
                whole++;
                hasBlank |= cells.hasBlank();
            }
        }
        return new Sample(line, fields.names(), values, boards, whole, hasBlank, links, attempts);
    }

    /** Whether its puzzle is a link or a document, so that its boards say nothing of the other records' size. */
    static boolean hasOwnSize(Fields fields, Roles roles) {
        Roles.Field named = roles.puzzle();
        if (named != null) {
            return fields.isLink(named.indexIn(fields.names()));
        }
        boolean link = false;
        for (int i = 0; i < fields.count(); i++) {
            if (fields.name(i).role() == FieldName.Role.PUZZLE) {
                if (fields.isBoard(i)) {
                    return false;
                }
                link |= fields.isLink(i);
            }
        }
        return link;
    }

    boolean hasBoardOrLink() {
        return !boards.isEmpty() || !links.isEmpty();
    }
}
