package sudoku.adapters.format.read;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import sudoku.application.Entry;

/** Where the boards stand in an input of records, and how to read one record. Immutable. */
final class RecordLayout {
    final Delimiter delimiter;
    final Notation notation;
    final Columns columns;

    /** The names of the fields; empty if there is no header. */
    private final List<String> header;

    private final List<String> headerAsWritten;

    /** How many fields most records with a board have. */
    private final int width;

    private final long headerLine;
    private final long firstBoardLine;

    RecordLayout(RecordSample sample, CheckOptions options) {
        delimiter = sample.delimiter;
        notation = Notation.of(sample.fields.stream().flatMap(List::stream).toList(), options);

        int first = 0;
        while (first < sample.records.size() - 1 && !startsBoards(sample, first)) {
            first++;
        }
        firstBoardLine = sample.records.get(first).number();
        List<List<Draft>> withBoards = sample.fields.stream()
                .skip(first)
                .filter(fields -> !Columns.boardsIn(fields, notation.size).isEmpty())
                .toList();
        List<List<Draft>> typical = withBoards.isEmpty() ? List.of(sample.fields.get(first)) : withBoards;
        width = Tokens.mostCommon(typical.stream().map(List::size).toList());
        List<Draft> example = typical.stream()
                .filter(fields -> fields.size() == width)
                .findFirst()
                .orElseThrow();
        Line found = findHeader(sample.records.subList(0, first), example, options);
        headerAsWritten = found == null ? List.of() : names(found);
        header = padded(headerAsWritten, example);
        headerLine = found == null ? 0 : found.number();

        List<List<Draft>> records = new ArrayList<>();
        for (int i = first; i < sample.records.size(); i++) {
            List<Draft> fields = drafts(sample.records.get(i));
            if (!Columns.boardsIn(fields, notation.size).isEmpty() || i == first) {
                records.add(fields);
            }
        }
        columns = Columns.choose(header, records, notation.size, options);
    }

    /** The entry for a record, or null if it is a header, a comment or prose. */
    @Nullable
    Entry read(Line record) {
        if (record.isComment() || record.number() == headerLine) {
            return null;
        }
        List<Draft> fields = drafts(record);
        List<Integer> boards = Columns.boardsIn(fields, notation.size);
        if (notation.prose.isRuler(record.text(), notation.size * notation.size)
                || (boards.isEmpty() && !isMeantAsRecord(record, fields))
                || (!header.isEmpty() && names(record).equals(headerAsWritten))) {
            return null;
        }
        // Outside a table, the words around a board come and go.
        boolean fixed = delimiter.isTable() && !header.isEmpty();
        return (fixed ? columns : columns.movedTo(boards)).read(record.number(), fields, notation);
    }

    private boolean isMeantAsRecord(Line record, List<Draft> fields) {
        if (record.number() < firstBoardLine && Prose.isLoneNumber(record.text(), fewestCells() - 1)) {
            return false;
        }
        if (Tokens.words(record.text()).isEmpty() || isFrame(record, fields)) {
            return false;
        }
        boolean tableRow = fields.size() > 1 && delimiter.isTable() && delimiter != Delimiter.COLON;
        Draft board = Columns.field(fields, columns.board());
        if (tableRow && !header.isEmpty() && record.number() > headerLine && fields.size() == header.size()) {
            return true;
        }
        // With no header, a row shows itself by an id or a rating, or by the empty place of its board.
        boolean later = record.number() > firstBoardLine;
        boolean likeOthers = tableRow
                && fields.size() == width
                && record.number() > headerLine
                && (fields.stream().anyMatch(Draft::isScalar) || (later && board.isMissing()));
        return likeOthers
                || (later && board.cells() >= (board.text().startsWith(".") ? 2 : 5))
                || hasManyCells(fields)
                || notation.prose.isCells(Literals.withoutComment(record.text()));
    }

    /** A field of so many cells is meant as a board wherever it stands. */
    private int fewestCells() {
        return Math.min(12, notation.size * notation.size / 2 + 1);
    }

    private boolean hasManyCells(List<Draft> fields) {
        return fields.stream().anyMatch(field -> field.cells() >= fewestCells());
    }

    private boolean isFrame(Line record, List<Draft> fields) {
        return notation.prose.isDrawn(record.text()) && fields.stream().noneMatch(Draft::meantAsCells);
    }

    private List<Draft> drafts(Line record) {
        String text = record.text();
        if (delimiter == Delimiter.NONE && header.size() == notation.size * notation.size + 1) {
            // The header shows which field is no cell: an index, or what follows a last delimiter.
            text = isIndex(header.get(0)) ? text.replaceFirst("^[^,;\t]*[,;\t]", "") : text.replaceFirst("[,;\t]$", "");
        }
        return drafts(record, text);
    }

    private List<Draft> drafts(Line record, String text) {
        return record.isComment()
                ? List.of()
                : delimiter.fields(text).stream()
                        .map(field -> Draft.of(field, notation.prose))
                        .toList();
    }

    private static boolean isIndex(String name) {
        return List.of("", "id", "index").contains(name);
    }

    private boolean startsBoards(RecordSample sample, int index) {
        Line record = sample.records.get(index);
        return !Columns.boardsIn(drafts(record, record.text()), notation.size).isEmpty()
                && !(delimiter == Delimiter.NONE && Margins.isHeader(names(record), 0));
    }

    /** The nearest line above the boards that names the wanted field or a role, or else has a name for each field. */
    private @Nullable Line findHeader(List<Line> above, List<Draft> example, CheckOptions options) {
        String wanted = options.field != null ? options.field : options.puzzleField;
        Line fallback = null;
        for (int i = above.size() - 1; i >= 0; i--) {
            Line line = above.get(i);
            List<String> names = padded(names(line), example);
            long filled = names.stream().filter(name -> !name.isEmpty()).count();
            boolean plain = line.isComment() || !notation.prose.isCells(line.text()) || Margins.isHeader(names, 0);
            boolean namesCells = delimiter == Delimiter.NONE && names.size() >= notation.size * notation.size;
            if (plain
                    && (namesCells
                            || (wanted != null
                                    && !wanted.matches("\\d+")
                                    && names.contains(FieldNames.normal(wanted))))) {
                return line;
            }
            List<Draft> fields = drafts(line, line.text());
            if (hasManyCells(fields)
                    || names.size() < width
                    || filled < Math.min(width, 2)
                    || notation.prose.isDrawn(line.text())) {
                continue;
            }
            boolean fits = names.size() == width;
            if (names.stream().anyMatch(FieldNames::tells) && (fits || (delimiter.isTable() && !line.isComment()))) {
                return line;
            }
            boolean numbered = fields.stream().anyMatch(Draft::isScalar) && !Margins.isHeader(names, 0);
            if (fallback == null && fits && plain && !numbered && delimiter.isTable() && !line.isComment()) {
                fallback = line;
            }
        }
        return fallback;
    }

    /** A header may lack a name for what follows a last delimiter or, as R writes it, for the numbers of the rows. */
    private static List<String> padded(List<String> names, List<Draft> record) {
        boolean emptyEnd = record.size() > 1 && record.get(record.size() - 1).isMissing();
        if (names.size() != record.size() - 1
                || names.size() < 2
                || names.stream().noneMatch(FieldNames::tells)
                || !(emptyEnd || record.get(0).isScalar())) {
            return names;
        }
        // A name for the first number, such as id, shows that the missing one is the last.
        boolean unnamedFirst = record.get(0).isScalar() && FieldNames.tells(names.get(0));
        List<String> padded = new ArrayList<>(names);
        padded.add(unnamedFirst ? 0 : names.size(), "");
        return padded;
    }

    /** NumPy writes its header as a comment. */
    private List<String> names(Line line) {
        String text = line.text().startsWith("# ") ? line.text().substring(2) : line.text();
        List<String> names = delimiter == Delimiter.NONE ? Tokens.split(text) : delimiter.fields(text);
        return names.stream()
                .map(name -> Tokens.trim(name).toLowerCase(Locale.ROOT))
                .toList();
    }
}
