package sudoku.boardtext.internal.sniff;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import sudoku.boardtext.internal.cells.CellScanner;
import sudoku.boardtext.internal.cells.LineKind;
import sudoku.boardtext.internal.cells.Margins;
import sudoku.boardtext.internal.dialect.Dialect;
import sudoku.boardtext.internal.dialect.FieldName;
import sudoku.boardtext.internal.dialect.Roles;
import sudoku.boardtext.internal.dialect.Table;
import sudoku.boardtext.internal.records.FieldSplitter;
import sudoku.boardtext.internal.text.Block;
import sudoku.boardtext.internal.text.Lines;
import sudoku.boardtext.internal.text.PlainText;
import sudoku.boardtext.internal.text.Separators;
import sudoku.boardtext.internal.text.Span;

/** Finds the line of a sample that names the fields of its records. */
final class HeaderFinder {
    private final Block sample;
    private final Dialect dialect;
    private final char delimiter;
    private final FieldSplitter splitter;

    HeaderFinder(Block sample, Dialect dialect) {
        this.sample = sample;
        this.dialect = dialect;
        this.delimiter = dialect.table().delimiter();
        this.splitter = new FieldSplitter(delimiter);
    }

    /** The header is the nearest line above the boards that names a wanted field or a role, or else each field. */
    Table tableOf(List<Sample> records) {
        List<Sample> withBoards = new ArrayList<>();
        List<Integer> widths = new ArrayList<>();
        for (Sample record : records) {
            // The names 0, 1, 2, … of a column for each cell look like a damaged board.
            boolean names = record.whole() == 0 && withBoards.isEmpty() && namesCells(line(record.line()));
            if (record.hasBoardOrLink() && !names) {
                withBoards.add(record);
                widths.add(record.values().size());
            }
        }
        if (withBoards.isEmpty()) {
            return tableOfReplies();
        }
        List<String> example =
                withBoards.get(widths.indexOf(Margins.mostCommon(widths))).values();
        Table found = new Table(delimiter, List.of(), 0, withBoards.get(0).line(), example.size());
        for (long above = found.firstBoardLine() - 1; above >= sample.number(0); above--) {
            Span line = line(above);
            if (namesCells(line)) {
                return found.under(namesOfCells(line), above);
            }
            List<FieldName> names = padded(splitter.names(line), example);
            boolean tableRow = delimiter != Table.WORDS && !line.startsWith('#');
            if (!couldBeNames(line, names, example.size())) {
                continue;
            }
            if (names.stream().anyMatch(this::isWanted)
                    || (tellRoles(names) && (names.size() == example.size() || tableRow))) {
                return found.under(names, above);
            }
            if (found.headerLine() == 0 && names.size() == example.size() && tableRow) {
                found = found.under(names, above);
            }
        }
        return found;
    }

    /** Whether a header shows its delimiter to be right. Above lines of one field, it may be a title with a comma. */
    boolean namesRoles(Table table) {
        List<FieldName> names = table.names();
        boolean sentence = table.width() == 1
                && names.stream().anyMatch(name -> name.text().contains(" "));
        return table.hasDelimiter()
                && names.size() > 1
                && !sentence
                && (tellRoles(names) || names.stream().anyMatch(this::isWanted));
    }

    private boolean couldBeNames(Span line, List<FieldName> names, int width) {
        List<String> texts = FieldName.texts(names);
        if (Margins.countFrom(0, texts) || texts.equals(List.of("", "0"))) {
            return true; // as pandas names the columns of a table, and the one of a Series
        }
        boolean words = line.startsWith('#')
                || new CellScanner(dialect.notation()).kindOf(PlainText.of(line)) == LineKind.WORDS;
        boolean enough = names.size() >= width
                && texts.stream().filter(text -> !text.isEmpty()).count() >= Math.min(width, 2);
        return words
                && (names.stream().anyMatch(this::isWanted)
                        || (enough && texts.stream().noneMatch(HeaderFinder::isNumber)));
    }

    /** A model may fail at every puzzle of another input. Then only the header shows a table of its replies. */
    private Table tableOfReplies() {
        List<FieldName> names =
                sample.count() > 1 && dialect.notation().freeText() ? splitter.names(sample.line(0)) : List.of();
        boolean replies = (delimiter != Table.WORDS || names.size() == 1)
                && names.stream()
                        .anyMatch(name -> !name.text().contains(" ") && (name.namesAttempt() || isWanted(name)));
        return replies
                ? new Table(delimiter, names, sample.number(0), sample.number(0), names.size())
                : dialect.table();
    }

    private boolean namesCells(Span line) {
        if (delimiter != Table.WORDS
                || line.length() < 2 * dialect.notation().cells()
                || line.length() > Lines.HEAD_BYTES) {
            return false;
        }
        List<String> names = Separators.words(line);
        boolean named = Margins.countFrom(0, names)
                || Margins.countFrom(1, names)
                || names.stream().allMatch(name -> name.matches("\\p{L}.+"));
        return named && names.size() >= dialect.notation().cells();
    }

    /** Of the names of cells, it matters only how many there are, and whether the first one is an index. */
    private List<FieldName> namesOfCells(Span line) {
        List<String> names = new CellScanner(dialect.notation()).tokens(line);
        boolean index = names.get(0).toLowerCase(Locale.ROOT).matches("|id|index");
        return Collections.nCopies(names.size(), FieldName.of(index ? Table.INDEX : "cell"));
    }

    /** A header may lack a name for what follows a last delimiter or, as R writes it, for the numbers of the rows. */
    private static List<FieldName> padded(List<FieldName> names, List<String> record) {
        boolean numbered = isNumber(record.get(0)) && record.get(0).length() < 9;
        boolean oneShort = names.size() == record.size() - 1 && names.size() > 1 && tellRoles(names);
        if (!oneShort || !(numbered || record.get(record.size() - 1).isEmpty())) {
            return names;
        }
        // A name for the first number, such as id, shows that the missing one is the last.
        List<FieldName> padded = new ArrayList<>(names);
        padded.add(numbered && names.get(0).role() != FieldName.Role.NONE ? 0 : names.size(), FieldName.NONE);
        return padded;
    }

    private static boolean tellRoles(List<FieldName> names) {
        return names.stream().anyMatch(name -> name.role() != FieldName.Role.NONE);
    }

    private boolean isWanted(FieldName name) {
        Roles.Field puzzle = dialect.roles().puzzle();
        return !name.text().isEmpty()
                && (name.text().equals(dialect.roles().board().name())
                        || (puzzle != null && name.text().equals(puzzle.name())));
    }

    private static boolean isNumber(String text) {
        return text.matches("-?\\d[\\d.,]*");
    }

    private Span line(long number) {
        return sample.line((int) (number - sample.number(0)));
    }
}
