package sudoku.boardtext.internal.cells;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import sudoku.boardtext.internal.cells.Stretches.Stretch;
import sudoku.boardtext.internal.text.Separators;
import sudoku.boardtext.internal.text.Span;
import sudoku.domain.Board;

/** Finds what could be a row of a grid on a line of words: one word, or a word for each of its cells or boxes. */
final class RowsAmongWords {
    private static final Notation LARGEST = new Notation(Alphabet.ANY, "", false);
    private static final int WIDEST_BOX = 5;

    private RowsAmongWords() {}

    /** The likeliest row of each width, in this notation or in that of a larger board. */
    static Map<Integer, String> on(Span line, Notation notation) {
        Map<Integer, String> rows = new HashMap<>();
        for (Notation each : List.of(notation, LARGEST)) {
            int narrowest = each.equals(notation) ? Thresholds.SMALLEST_SIZE : 10;
            Stretches stretches = new Stretches(line, each);
            for (Stretch stretch = stretches.next(); stretch != null; stretch = stretches.next()) {
                if (stretch.text().length() >= narrowest) {
                    candidates(stretch.text(), each.alphabet())
                            .filter(row -> row.length() >= narrowest && fitsItsWidth(row))
                            .forEach(row -> rows.merge(row.length(), row, Measurements::likelierRow));
                }
            }
        }
        return rows;
    }

    /** Each with one character for a cell. */
    private static Stream<String> candidates(Span stretch, Alphabet alphabet) {
        List<String> words = Separators.words(Span.of(stretch.toString().replaceAll("(?<=\\|) +(?=\\|)", "_")));
        words.replaceAll(word -> Measurements.isFraction(Span.of(word), alphabet) ? "" : word);
        List<String> rows = new ArrayList<>(words);
        addRuns(words.stream().map(RowsAmongWords::asCell).toList(), 1, rows);
        for (int boxWidth = 2; boxWidth <= WIDEST_BOX; boxWidth++) {
            addRuns(words, boxWidth, rows);
        }
        return rows.stream();
    }

    /** Joins the words on end that have one length, also without the first or the last, which may be a label. */
    private static void addRuns(List<String> words, int length, List<String> rows) {
        for (int from = 0, to = 0; to <= words.size(); to++) {
            if (to == words.size() || words.get(to).length() != length) {
                String run = String.join("", words.subList(from, to));
                if (!run.isEmpty()) {
                    rows.addAll(List.of(run, run.substring(length), run.substring(0, run.length() - length)));
                }
                from = to + 1;
            }
        }
    }

    /** The one character for a word such as {@code 12} or {@code None}; any other word as it is. */
    private static String asCell(String word) {
        Span text = Span.of(word);
        int value = Alphabet.ANY.valueOf(text.bytes(), 0, text.to());
        return value < 0 || word.isEmpty() ? word : value == 0 ? "_" : Integer.toString(value, Board.MAX_SIZE + 1);
    }

    private static boolean fitsItsWidth(String row) {
        return row.length() <= Board.MAX_SIZE
                && row.chars().allMatch(c -> Alphabet.ANY.valueOf((byte) c) <= row.length());
    }
}
