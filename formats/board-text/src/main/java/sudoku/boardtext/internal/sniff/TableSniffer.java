package sudoku.boardtext.internal.sniff;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import sudoku.boardtext.internal.dialect.Dialect;
import sudoku.boardtext.internal.dialect.Table;
import sudoku.boardtext.internal.text.Block;
import sudoku.boardtext.internal.text.Lines;

/** Decides how records are cut into fields. */
final class TableSniffer {
    private static final char[] DELIMITERS = {',', ';', '\t', '|', ':'};

    private TableSniffer() {}

    /** The best reading as records. */
    static Trial best(Lines lines, Excerpt excerpt, Dialect dialect) throws IOException {
        Block sample = lines.atHand(excerpt.end());
        List<Trial> tables = new ArrayList<>();
        for (char delimiter : DELIMITERS) {
            if (sample.count() > excerpt.from()
                    && sample.lines(excerpt.from(), sample.count()).contains(delimiter)) {
                Trial table = read(lines, excerpt, dialect.with(Table.of(delimiter)));
                if (table.named && table.isClear() && table.exactFields >= table.boards) {
                    return table;
                }
                tables.add(table);
            }
        }
        Trial best = read(lines, excerpt, dialect.with(Table.NONE));
        for (Trial table : tables) {
            best = beats(table, best) ? table : best;
        }
        return best;
    }

    /** A header that names roles decides, and then the boards. A delimiter wins a tie if most records have it. */
    private static boolean beats(Trial table, Trial other) {
        if (table.named != other.named) {
            return table.named;
        }
        if (table.score != other.score || table.exactFields != other.exactFields) {
            return table.score != other.score ? table.score > other.score : table.exactFields > other.exactFields;
        }
        if (table.dialect.table().delimiter() == ':'
                && other.records.stream().anyMatch(record -> !record.links().isEmpty())) {
            return false; // the colon of a link parts no fields
        }
        long cut = table.records.stream()
                .filter(record -> record.values().size() > 1)
                .count();
        return !other.dialect.table().hasDelimiter()
                && table.dialect.table().width() > 0
                && 2 * cut >= table.records.size();
    }

    /** Reads once to find the first board, and again if there is a header above it. */
    private static Trial read(Lines lines, Excerpt excerpt, Dialect dialect) throws IOException {
        Trial trial = Trial.of(excerpt.of(lines), dialect);
        HeaderFinder finder = new HeaderFinder(lines.atHand(excerpt.end()), dialect);
        Table table = finder.tableOf(trial.records);
        if (table.headerLine() > 0) {
            trial = Trial.of(excerpt.of(lines), dialect.with(table));
            trial.named = finder.namesRoles(table)
                    && (trial.exactFields > 0 || table.names().size() == table.width());
        }
        trial.dialect = dialect.with(table);
        return trial;
    }
}
