package sudoku.adapters.format.internal.sniff;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import sudoku.adapters.format.internal.cells.CellScanner;
import sudoku.adapters.format.internal.cells.LineKind;
import sudoku.adapters.format.internal.cells.Margins;
import sudoku.adapters.format.internal.cells.Separators;
import sudoku.adapters.format.internal.dialect.Dialect;
import sudoku.adapters.format.internal.dialect.FieldName;
import sudoku.adapters.format.internal.dialect.Roles;
import sudoku.adapters.format.internal.dialect.SkipGuard;
import sudoku.adapters.format.internal.dialect.Table;
import sudoku.adapters.format.internal.records.FieldSplitter;
import sudoku.adapters.format.internal.sniff.Trial.Sample;
import sudoku.adapters.format.internal.text.Block;
import sudoku.adapters.format.internal.text.Lines;
import sudoku.adapters.format.internal.text.PlainText;
import sudoku.adapters.format.internal.text.Span;

/** Decides how records are cut into fields, and which line is their header. */
final class TableSniffer {
    private static final char[] DELIMITERS = {',', ';', '\t', '|', ':'};

    private TableSniffer() {}

    /** At least so many of the lines, if there are, and no cut through a quoted field where that can be helped. */
    static int linesOfWholeRecords(Block head, int wanted) {
        int lastEven = 0;
        boolean even = true;
        for (int at = 0; at < head.count() && lastEven < wanted; at++) {
            even ^= head.line(at).count('"') % 2 == 1;
            lastEven = even ? at + 1 : lastEven;
        }
        return lastEven >= wanted
                        || !(head.isLast() || head.count() > 2 * SkipGuard.LONGEST_RUN * wanted || lastEven == 0)
                ? lastEven
                : Math.min(head.count(), wanted);
    }

    /** The best reading as records. A delimiter wins a tie with bare words if most records have it. */
    static Trial best(Lines lines, int count, Dialect dialect) throws IOException {
        Block sample = lines.atHand(count);
        Trial best = read(lines, sample, dialect, Table.WORDS);
        for (char delimiter : DELIMITERS) {
            if (sample.count() > 0 && sample.lines(0, sample.count()).contains(delimiter)) {
                Trial other = read(lines, sample, dialect, delimiter);
                best = beats(other, best) ? other : best;
            }
        }
        return best;
    }

    private static boolean beats(Trial table, Trial other) {
        if (table.named != other.named) {
            return table.named;
        }
        if (table.score != other.score || table.exactFields != other.exactFields) {
            return table.score != other.score ? table.score > other.score : table.exactFields > other.exactFields;
        }
        long cut = table.records.stream()
                .filter(record -> record.values().size() > 1)
                .count();
        return !other.dialect.table().hasDelimiter() && table.boardLike && 2 * cut >= table.records.size();
    }

    /** Reads once to find the first board, and again if there is a header above it. */
    private static Trial read(Lines lines, Block sample, Dialect dialect, char delimiter) throws IOException {
        Trial bare = Trial.of(lines.sample(sample.count()), dialect.with(Table.of(delimiter)));
        FieldSplitter splitter = new FieldSplitter(delimiter);
        List<Sample> withBoards = new ArrayList<>();
        for (Sample record : bare.records) {
            // The names 0, 1, 2, … of a column for each cell look like a board.
            boolean numbers = record.whole() == 0
                    && withBoards.isEmpty()
                    && namesCells(splitter.names(sample.line((int) (record.line() - sample.number(0)))), dialect);
            if (!record.boards().isEmpty() && !numbers) {
                withBoards.add(record);
            }
        }
        Table table = withBoards.isEmpty()
                ? withoutBoards(sample, dialect, delimiter)
                : withHeader(sample, withBoards, dialect, delimiter);
        Trial trial = table.headerLine() == 0 ? bare : Trial.of(lines.sample(sample.count()), dialect.with(table));
        trial.dialect = dialect.with(table);
        trial.named = table.hasDelimiter()
                && table.names().size() > 1
                && table.width() > 1
                && table.names().stream().anyMatch(name -> tells(name, dialect))
                && (trial.exactFields > 0 || table.names().size() == table.width());
        return trial;
    }

    /** A model may fail at every puzzle that comes apart. Then only the header shows a table of its replies. */
    private static Table withoutBoards(Block sample, Dialect dialect, char delimiter) {
        List<FieldName> names = sample.count() > 1 ? new FieldSplitter(delimiter).names(sample.line(0)) : List.of();
        boolean replies = dialect.notation().freeText()
                && (delimiter != Table.WORDS || names.size() == 1)
                && names.stream()
                        .anyMatch(
                                name -> !name.text().contains(" ") && (name.namesAttempt() || isWanted(name, dialect)));
        return replies
                ? new Table(delimiter, names, sample.number(0), sample.number(0), names.size())
                : Table.of(delimiter);
    }

    /** The header is the nearest line above the boards that names a wanted field or a role, or else each field. */
    private static Table withHeader(Block sample, List<Sample> withBoards, Dialect dialect, char delimiter) {
        List<Integer> widths = new ArrayList<>();
        withBoards.forEach(record -> widths.add(record.values().size()));
        int width = Margins.mostCommon(widths);
        List<String> example = withBoards.get(widths.indexOf(width)).values();
        long first = withBoards.get(0).line();
        Table found = new Table(delimiter, List.of(), 0, first, width);
        CellScanner scanner = new CellScanner(dialect.notation());
        for (int at = (int) (first - sample.number(0)) - 1; at >= 0; at--) {
            Span line = sample.line(at);
            List<FieldName> names = padded(new FieldSplitter(delimiter).names(line), example);
            Table headed = new Table(delimiter, names, sample.number(at), first, width);
            if (delimiter == Table.WORDS && namesCells(names, dialect)) {
                boolean index = !Separators.isSeparator(line.bytes()[line.from()])
                        ? names.get(0).text().matches("id|index")
                        : true;
                int fields = scanner.width(line);
                return new Table(
                        delimiter,
                        Collections.nCopies(fields, FieldName.of(index ? "index" : "cell")),
                        sample.number(at),
                        first,
                        fields);
            }
            boolean numbered = Margins.countFrom(0, texts(names));
            boolean words = line.startsWith('#') || numbered || scanner.kindOf(PlainText.of(line)) == LineKind.WORDS;
            if (words && names.stream().anyMatch(name -> isWanted(name, dialect))) {
                return headed;
            }
            if (!words
                    || names.size() < width
                    || names.stream().filter(name -> !name.text().isEmpty()).count() < Math.min(width, 2)) {
                continue;
            }
            boolean tableRow = delimiter != Table.WORDS && !line.startsWith('#');
            boolean values =
                    !numbered && names.stream().anyMatch(name -> name.text().matches("-?[\\d.,]+"));
            if (!values
                    && names.stream().anyMatch(name -> tells(name, dialect))
                    && (names.size() == width || tableRow)) {
                return headed;
            }
            found = found.headerLine() == 0 && names.size() == width && tableRow && !values ? headed : found;
        }
        return found;
    }

    private static boolean namesCells(List<FieldName> names, Dialect dialect) {
        if (names.size() < dialect.notation().cells()) {
            return false;
        }
        List<String> texts = texts(names);
        return Margins.countFrom(0, texts)
                || Margins.countFrom(1, texts)
                || texts.stream().allMatch(text -> text.matches("\\p{L}.+"));
    }

    private static boolean tells(FieldName name, Dialect dialect) {
        return name.role() != FieldName.Role.NONE || isWanted(name, dialect);
    }

    private static boolean isWanted(FieldName name, Dialect dialect) {
        Roles.Field puzzle = dialect.roles().puzzle();
        return !name.text().isEmpty()
                && (name.text().equals(dialect.roles().board().name())
                        || (puzzle != null && name.text().equals(puzzle.name())));
    }

    /** A header may lack a name for what follows a last delimiter or, as R writes it, for the numbers of the rows. */
    private static List<FieldName> padded(List<FieldName> names, List<String> record) {
        boolean numbered = isNumber(record.get(0));
        if (names.size() != record.size() - 1
                || names.size() < 2
                || names.stream().allMatch(name -> name.role() == FieldName.Role.NONE)
                || !(numbered || record.get(record.size() - 1).isEmpty())) {
            return names;
        }
        // A name for the first number, such as id, shows that the missing one is the last.
        List<FieldName> padded = new ArrayList<>(names);
        padded.add(numbered && names.get(0).role() != FieldName.Role.NONE ? 0 : names.size(), FieldName.of(""));
        return padded;
    }

    private static boolean isNumber(String text) {
        return text.matches("-?\\d{1,8}([.,]\\d+)?") && text.length() < 10;
    }

    private static List<String> texts(List<FieldName> names) {
        return names.stream().map(FieldName::text).toList();
    }
}
