package sudoku.adapters.format.internal.write;

import com.fasterxml.jackson.core.io.SerializedString;

/** The fields of a JSON report. Clients depend on these names, in lower case. Each is encoded once. */
public enum Field {
    SOURCE,
    LINE,
    STATUS,
    PASSED,
    ERROR,
    VALID,
    SIZE,
    ROWS_VALID,
    COLUMNS_VALID,
    SQUARES_VALID,
    DIAGONALS_VALID,
    SOLUTIONS,
    AMBIGUOUS_CELLS,
    BOARD,
    CONFLICTS,
    UNIT,
    INDEX,
    VALUE,
    CELLS,
    CHANGED_GIVENS,
    GIVEN,
    FOUND,
    ROW,
    COLUMN,
    GRADE,
    KEEP,
    OPEN_CELLS,
    RIGHT_CELLS,
    WRONG_CELLS,
    FILLED,
    SHEET,
    GROUP,
    SUMMARY;

    @SuppressWarnings("ImmutableEnumChecker") // it only caches its own bytes
    final SerializedString encoded = new SerializedString(Faults.of(this));
}
