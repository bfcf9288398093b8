package sudoku.adapters.format.read;

import java.io.IOException;
import java.util.List;
import java.util.Set;

/** The one place that chooses a mechanism, from the head of an input and never from its name. */
final class Layouts {
    /** These lines nearly always decide. The rest of the head is looked at only if they are not just boards. */
    private static final int SAMPLE_LINES = 12;

    private static final int ENOUGH_CELLS = 400;

    private Layouts() {}

    /**
     * The mechanism for an input. Whole heads of prose before the first board are used up.
     *
     * @throws InputException if there is no board, or the options do not fit the records
     */
    static Mechanism choose(Lines lines, CheckOptions options) throws IOException {
        while (true) {
            lines.readHead(() -> settles(lines, options));
            if (JsonStart.in(lines.headText(), options)) {
                return new JsonSource(lines, options);
            }
            if (!lines.hasLine()) {
                throw noBoard();
            }
            List<Line> sample = lines.headLines(SAMPLE_LINES);
            int titles = JsonStart.titlesAbove(sample, options);
            if (titles > 0) {
                lines.next(titles);
                return new JsonSource(lines, options);
            }
            Vote vote = vote(sample, options);
            if ((vote.records.cells() < ENOUGH_CELLS || !vote.rows.isEmpty()) && sample.size() == SAMPLE_LINES) {
                vote = vote(lines.headLines(Lines.HEAD_BYTES), options);
            }
            if (vote.records.cells() > vote.cellsInRows()) {
                return new RecordSource(lines, new RecordLayout(vote.records, options));
            }
            if (vote.cellsInRows() > 0) {
                return new GridSource(lines, vote.rows, options);
            }
            lines.next(Integer.MAX_VALUE);
        }
    }

    static InputException noBoard() {
        return new InputException("no board found");
    }

    /** A line that is a board by itself tells enough; rows, and 16 cells that may be one, wait for more. */
    private static boolean settles(Lines lines, CheckOptions options) {
        if (JsonStart.in(lines.headText(), options)) {
            return true;
        }
        Vote vote = vote(lines.headLines(SAMPLE_LINES), options);
        return vote.rows.isEmpty()
                && vote.records.fields.stream()
                        .flatMap(List::stream)
                        .anyMatch(field -> field.cells() > Tokens.WIDEST_ROW);
    }

    /** Each line counts once: for records if it holds a board, and otherwise for grids if it holds rows. */
    private static Vote vote(List<Line> sample, CheckOptions options) {
        if (sample.stream().anyMatch(line -> Literals.opensListOfCells(line.text()))) {
            List<Row> rows = rows(sample, options);
            if (!rows.isEmpty() && rows.stream().allMatch(Row::isWrappedBoard)) {
                return new Vote(RecordSample.best(List.of(), options), rows);
            }
        }
        RecordSample records = RecordSample.best(sample, options);
        Set<Long> taken = records.linesWithBoards();
        List<Line> others =
                sample.stream().filter(line -> !taken.contains(line.number())).toList();
        return new Vote(records, rows(others, options));
    }

    private static List<Row> rows(List<Line> lines, CheckOptions options) {
        return new RowScanner(Prose.before(options), options.sizes().get(0)).scan(lines, true);
    }

    private record Vote(RecordSample records, List<Row> rows) {
        /** Empty rows pad every kind of table, so they count only when there is nothing else. */
        long cellsInRows() {
            return rows.stream()
                    .filter(row -> !row.isEmpty() || records.cells() == 0)
                    .mapToLong(row -> row.tokens().size())
                    .sum();
        }
    }
}
