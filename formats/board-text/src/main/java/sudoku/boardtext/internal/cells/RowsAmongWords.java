package sudoku.boardtext.internal.cells;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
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
                            .filter(row ->
                                    row.length() >= Math.max(narrowest, highest(row)) && row.length() <= Board.MAX_SIZE)
                            .forEach(row -> rows.merge(row.length(), row, Measurements::likelierRow));
                }
            }
        }
        return rows;
    }

    /** A row of separate cells is given as blanks, since its digits make no number. */
    private static Stream<String> candidates(Span stretch, Alphabet alphabet) {
        String withoutTimes = stretch.toString().replaceAll("\\b\\d\\d:\\d\\d\\b", "minutes");
        List<String> words = Separators.words(Span.of(withoutTimes.replaceAll("(?<=\\|) +(?=\\|)", "_")));
        List<String> packed = words.stream()
                .map(word -> word.contains(".0") || Measurements.isFraction(Span.of(word), alphabet) ? "" : word)
                .toList();
        Stream<String> ofBoxes = IntStream.rangeClosed(2, WIDEST_BOX).boxed().flatMap(width -> runs(packed, width));
        Stream<String> ofCells = runs(words.stream().map(RowsAmongWords::asCell).toList(), 1)
                .filter(row -> highest(row) <= row.length() + 1) // in "row 3|4|…", a cell passes for the row's number
                .map(row -> "_".repeat(row.length()));
        return Stream.of(packed.stream(), ofBoxes, ofCells).flatMap(rows -> rows);
    }

    /** The words on end that have one length, joined; also without the first or the last, which may be a label. */
    private static Stream<String> runs(List<String> words, int length) {
        List<String> runs = new ArrayList<>();
        for (int from = 0, to = 0; to <= words.size(); to++) {
            if (to == words.size() || words.get(to).length() != length) {
                String run = String.join("", words.subList(from, to));
                if (!run.isEmpty()) {
                    runs.addAll(List.of(run, run.substring(length), run.substring(0, run.length() - length)));
                }
                from = to + 1;
            }
        }
        return runs.stream();
    }

    /** The one character for a word such as {@code 12} or {@code None}; any other word as it is. */
    private static String asCell(String word) {
        Span text = Span.of(word);
        int value = Alphabet.ANY.valueOf(text.bytes(), 0, text.to());
        return value < 0 ? word : Integer.toString(value, Board.MAX_SIZE + 1);
    }

    private static int highest(String row) {
        return row.chars().map(c -> Alphabet.ANY.valueOf((byte) c)).max().orElse(0);
    }
}
