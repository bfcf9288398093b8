package sudoku.adapters.format.read;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.application.Entry;

/** Where the boards stand in an input of records, and how to read one record. Immutable. */
final class RecordLayout {
    final Delimiter delimiter;
    final Notation notation;
    final Columns columns;

    private final Header header;

    /** How many fields most records with a board have. */
    private final int width;

    private final long firstBoardLine;

    RecordLayout(RecordSample sample, CheckOptions options) {
        delimiter = sample.delimiter;
        notation = Notation.of(sample.fields.stream().flatMap(List::stream).toList(), options);

        int first = 0;
        while (first < sample.records.size() - 1 && !startsBoards(sample.records.get(first))) {
            first++;
        }
        firstBoardLine = sample.records.get(first).number();
        List<Draft> example = typicalRecord(sample.fields.subList(first, sample.fields.size()), notation.size);
        width = example.size();
        header = Header.find(sample.records.subList(0, first), example, delimiter, notation, options);

        List<List<Draft>> records = new ArrayList<>();
        for (int i = first; i < sample.records.size(); i++) {
            List<Draft> fields = drafts(sample.records.get(i));
            if (!Columns.boardsIn(fields, notation.size).isEmpty() || i == first) {
                records.add(fields);
            }
        }
        columns = Columns.choose(header.names(), records, notation.size, options);
    }

    /** The entry for a record, or null if it is a header, a comment or prose. */
    @Nullable
    Entry read(Line record) {
        if (record.isComment() || record.number() == header.line()) {
            return null;
        }
        List<Draft> fields = drafts(record);
        List<Integer> boards = Columns.boardsIn(fields, notation.size);
        if (notation.prose.isRuler(record.text(), notation.size * notation.size)
                || (boards.isEmpty() && !isMeantAsRecord(record, fields))
                || (header.exists() && Header.namesIn(record, delimiter).equals(header.written()))) {
            return null;
        }
        // Outside a table, the words around a board come and go.
        boolean fixed = delimiter.isTable() && header.exists();
        return (fixed ? columns : columns.movedTo(boards)).read(record.number(), fields, notation);
    }

    private boolean isMeantAsRecord(Line record, List<Draft> fields) {
        if (record.number() < firstBoardLine && Prose.isLoneNumber(record.text(), notation.fewestCells() - 1)) {
            return false;
        }
        if (Tokens.words(record.text()).isEmpty() || isFrame(record, fields)) {
            return false;
        }
        boolean tableRow = fields.size() > 1 && delimiter.isTable() && delimiter != Delimiter.COLON;
        Draft board = Columns.field(fields, columns.board());
        if (tableRow
                && header.exists()
                && record.number() > header.line()
                && fields.size() == header.names().size()) {
            return true;
        }
        // With no header, a row shows itself by an id or a rating, or by the empty place of its board.
        boolean later = record.number() > firstBoardLine;
        boolean likeOthers = tableRow
                && fields.size() == width
                && record.number() > header.line()
                && (fields.stream().anyMatch(Draft::isScalar) || (later && board.isMissing()));
        return likeOthers
                || (later && board.cells() >= (board.text().startsWith(".") ? 2 : 5))
                || notation.hasManyCells(fields)
                || notation.prose.isCells(Literals.withoutComment(record.text()));
    }

    private boolean isFrame(Line record, List<Draft> fields) {
        return notation.prose.isDrawn(record.text()) && fields.stream().noneMatch(Draft::meantAsCells);
    }

    private List<Draft> drafts(Line record) {
        if (delimiter != Delimiter.NONE
                || header.names().size() != notation.size * notation.size + 1
                || record.isComment()) {
            return delimiter.drafts(record, notation.prose);
        }
        // The header shows which field is no cell: an index, or what follows a last delimiter.
        String extra = isIndex(header.names().get(0)) ? "^[^,;\t]*[,;\t]" : "[,;\t]$";
        return delimiter.drafts(record.text().replaceFirst(extra, ""), notation.prose);
    }

    private static boolean isIndex(String name) {
        return List.of("", "id", "index").contains(name);
    }

    private boolean startsBoards(Line record) {
        return !Columns.boardsIn(delimiter.drafts(record, notation.prose), notation.size)
                        .isEmpty()
                && !(delimiter == Delimiter.NONE && Margins.isHeader(Header.namesIn(record, delimiter), 0));
    }

    /** The first record with a board that has as many fields as most such have, or else the first of all. */
    private static List<Draft> typicalRecord(List<List<Draft>> records, int size) {
        List<List<Draft>> withBoards = records.stream()
                .filter(fields -> !Columns.boardsIn(fields, size).isEmpty())
                .toList();
        if (withBoards.isEmpty()) {
            return records.get(0);
        }
        List<Integer> widths = withBoards.stream().map(List::size).toList();
        return withBoards.get(widths.indexOf(Tokens.mostCommon(widths)));
    }
}
