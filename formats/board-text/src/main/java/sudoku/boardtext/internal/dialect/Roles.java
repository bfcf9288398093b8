package sudoku.boardtext.internal.dialect;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import sudoku.boardtext.internal.text.Wording;

/**
 * Which field of a record is the board, and which its puzzle. Tables and JSON objects share it. Immutable.
 *
 * @param chosen whether the user named the board's field, so that boards in other fields are left alone
 * @param answers whether each board answers a puzzle, be it in a field or in another input
 * @param among how many fields a record has
 * @param kept the fields that are copied into each report
 * @param counts the fields that are named like a board but hold numbers, so that an empty one misses no board
 */
public record Roles(
        Field board,
        @Nullable Field puzzle,
        boolean chosen,
        boolean answers,
        int among,
        List<Field> kept,
        Set<String> counts,
        GivenRules given) {

    /** Data sets give these names to their answer key as often as to an attempt. */
    private static final Set<String> ANSWERS_OR_KEYS = Set.of("answer", "answers", "output", "outputs");

    /** Whether the board's field was taken by a name that an answer key may have. */
    public boolean mayBeKey() {
        return !chosen && ANSWERS_OR_KEYS.contains(board.name());
    }

    /** Whether a board or puzzle has a field of its own, as opposed to standing somewhere on a line. */
    public boolean usesFields() {
        return chosen || puzzle != null || !board.name().isEmpty();
    }

    /** Whether the field at an index is one that is kept. */
    public boolean keeps(int index, List<FieldName> names) {
        return kept.stream().anyMatch(field -> field.indexIn(names) == index);
    }

    /**
     * A field, which is found by its name if it has one.
     *
     * @param name in lower case, or ""
     * @param position from 0
     */
    public record Field(String name, int position) {
        /** Where it stands among these names, or −1. */
        public int indexIn(List<FieldName> names) {
            if (name.isEmpty()
                    || (position < names.size() && names.get(position).text().equals(name))) {
                return position;
            }
            for (int i = 0; i < names.size(); i++) {
                if (names.get(i).text().equals(name)) {
                    return i;
                }
            }
            return -1;
        }

        /** Why this field is not graded beside something else, in words. */
        public String whyNotGraded(String rival) {
            return describe() + " may be the answer key, as " + rival + " could be the attempt; name one with --field";
        }

        public String describe() {
            return name.isEmpty() ? "field " + (position + 1) : "the field " + Wording.quoteName(name);
        }
    }
}
