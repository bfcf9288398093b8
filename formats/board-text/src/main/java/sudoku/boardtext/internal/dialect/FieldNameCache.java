package sudoku.boardtext.internal.dialect;

import java.util.HashMap;
import java.util.Map;

/** For records that each name their own fields, and mostly as the one before did. For one thread. */
public final class FieldNameCache {
    /** Keys that never repeat, such as ids, must not fill the memory. */
    private static final int MOST_KEPT = 1000;

    private final Map<String, FieldName> names = new HashMap<>();

    public FieldName of(String written) {
        FieldName name = names.get(written);
        if (name == null) {
            name = FieldName.of(written);
            if (names.size() < MOST_KEPT) {
                names.put(written, name);
            }
        }
        return name;
    }
}
