package sudoku.boardtext;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import sudoku.boardtext.internal.cells.CellScanner;
import sudoku.boardtext.internal.cells.Measurements;
import sudoku.boardtext.internal.cells.Scan;
import sudoku.boardtext.internal.cells.Thresholds;
import sudoku.boardtext.internal.dialect.Fields;

/** Notices a board that no one field holds, because each of its rows or cells has a field of its own. */
final class SpreadBoards {
    private static final Pattern ROW_OF_4 = Pattern.compile("[0-4.]{4}");
    private static final Pattern ROW_OF_6 = Pattern.compile("[0-6.]{6}");
    private static final Pattern ROW_OF_9 = Pattern.compile("[0-9.]{9}");
    private static final Pattern CELL_OF_4 = Pattern.compile("[0-4.]?");

    /** A list that is written into a table without quotes leaves these on its fields. */
    private static final Pattern LIST_MARKS = Pattern.compile("[\\[\\](){}']");

    private SpreadBoards() {}

    static boolean areAmong(Fields fields, int size) {
        return fields.count() > Thresholds.SMALLEST_SIZE
                && !fields.areWords()
                && (hasRows(fields, size) || hasCells(fields, size));
    }

    /** Rows of another size could be years or ids, so they count only if there are just as many as a board has. */
    private static boolean hasRows(Fields fields, int size) {
        IntPredicate isRow = at -> fields.scan(at) instanceof Scan.Damaged row && row.cells() == size;
        return hasRun(fields, 0, size, Integer.MAX_VALUE, isRow)
                || hasRun(fields, 0, 4, 4, matching(fields, ROW_OF_4))
                || hasRun(fields, 0, 6, 6, matching(fields, ROW_OF_6))
                || hasRun(fields, 0, 9, 9, matching(fields, ROW_OF_9));
    }

    /** Named columns of small numbers are usually counts, so they must make one or two boards of the input's size. */
    private static boolean hasCells(Fields fields, int size) {
        int unnamed = fields.names().size();
        IntPredicate isCell = at -> CellScanner.isOneCell(text(fields, at));
        return hasRun(fields, 0, size * size, 3 * size * size, isCell)
                || hasRun(fields, unnamed, Thresholds.CELLS_AMONG_WORDS, Integer.MAX_VALUE, isCell)
                || hasRun(fields, unnamed, Thresholds.SMALLEST_BOARD, Integer.MAX_VALUE, matching(fields, CELL_OF_4));
    }

    /** Whether so many fields on end pass a test. */
    private static boolean hasRun(Fields fields, int from, int fewest, int most, IntPredicate test) {
        // Only every nth field needs a look, as such a run must hold one of them.
        for (int at = from + fewest - 1; at < fields.count(); at += fewest) {
            if (test.test(at)) {
                int start = at;
                while (start > from && test.test(start - 1)) {
                    start--;
                }
                while (at + 1 < fields.count() && test.test(at + 1)) {
                    at++;
                }
                List<String> run = IntStream.rangeClosed(start, at)
                        .mapToObj(index -> text(fields, index))
                        .toList();
                if (run.size() >= fewest && run.size() <= most && couldBeBoard(run)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Neither the empty columns that a spreadsheet leaves, nor ratings or years that are as long as rows. */
    private static boolean couldBeBoard(List<String> run) {
        return run.stream().filter(text -> !text.isEmpty()).count() >= Thresholds.SMALLEST_SIZE
                && !Measurements.areNumbers(run);
    }

    private static IntPredicate matching(Fields fields, Pattern pattern) {
        return at -> pattern.matcher(text(fields, at)).matches();
    }

    private static String text(Fields fields, int index) {
        String text = fields.value(index).plain();
        return text.length() > Thresholds.WIDEST_ROW
                ? text
                : LIST_MARKS.matcher(text).replaceAll("");
    }
}
